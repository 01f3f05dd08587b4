import { networkInterfaces } from 'node:os';
import { resolve } from 'node:path';
import type { Module } from '#api/module.ts';
import type { Config } from '#config.ts';
import { modules as builtIn } from '#modules.ts';
import { isLoopback } from '#server/gate/exposure.ts';
import type { RunningDatabase } from './open-database.ts';

const everywhere = ['0.0.0.0', '::'];

const withPort = (host: string, port: number) => `${host.includes(':') ? `[${host}]` : host}:${port}`;

/** Where this machine reaches a server that listens on `host`. */
export const ownAddress = (host: string, port: number) =>
  withPort(everywhere.includes(host) ? '127.0.0.1' : host, port);

function forOtherDevices(
  { host, publicUrl, apiKey }: Config,
  port: number,
  interfaces = networkInterfaces(),
): string {
  if (publicUrl) return `${publicUrl}/`;
  if (isLoopback(host))
    return `to let them in, start with HOST=0.0.0.0${apiKey ? '' : ' and PLACAR_API_KEY'} (docs/guides/venue.md)`;
  const own = Object.values(interfaces)
    .flatMap((addresses) => addresses ?? [])
    .filter(({ internal, family }) => !internal && family === 'IPv4')
    .map(({ address }) => address);
  const hosts = everywhere.includes(host) ? own : [host];
  return hosts.map((each) => `http://${withPort(each, port)}/`).join('  ') || 'this machine is on no network';
}

/** What start-up prints. */
export function welcome(
  config: Config & { readonly embedded?: RunningDatabase['mongod']; readonly modules?: readonly Module[] },
  port: number,
  interfaces?: ReturnType<typeof networkInterfaces>,
): string {
  const { host, databaseUrl, dataDir, apiKey, load, games, embedded, modules = builtIn } = config;
  const address = ownAddress(host, port);
  const mongod = embedded ? `  MongoDB                 ${embedded.version}, from ${embedded.program}\n` : '';
  const loaded = load.length > 0 ? `  Your games              from ${load.join(', ')}\n` : '';
  const key = apiKey ? ' -H "Authorization: Bearer YOUR_KEY"' : '';
  const served = modules.filter(({ name }) => games.length === 0 || games.includes(name));
  const pages = served
    .filter(({ site }) => site?.folder !== undefined)
    .map(({ name }) => `  ${`Play ${name}`.padEnd(23)} http://${address}/${name}/\n`);
  const call = served.find(({ firstCall }) => firstCall)?.firstCall;
  const invitation = call ? `\n${call.invitation}:\n\n  curl http://${address}${call.curl}${key}\n` : '';
  return `
Placar is running.

${pages.join('')}  Screens                 http://${address}/
  TVs and phones          ${forOtherDevices(config, port, interfaces)}
  GraphQL and playground  http://${address}/graphql
  Subscriptions           ws://${address}/graphql
  REST                    http://${address}/game
  Data                    ${databaseUrl ? 'in the database at DATABASE_URL' : resolve(dataDir)}
${mongod}${loaded}${invitation}`;
}
