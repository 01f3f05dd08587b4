import { existsSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Catalogue } from '#api/catalogue.ts';
import type { Demo } from '#api/module.ts';
import { createClient } from '#client/node.ts';
import type { Config } from '#config.ts';
import { serve } from '../serve.ts';
import { loadModules } from '../load-modules.ts';
import { ownAddress } from '../welcome.ts';
import type { Api } from './api.ts';

/** Serves from a database that ends with the process, and plays every game through the public API. */
export async function demo(config: Config): Promise<void> {
  const dataDir = mkdtempSync(join(tmpdir(), 'placar-demo-'));
  process.on('exit', () => discard(dataDir));

  const ofModules = { ...config.ofModules };
  const demos: Demo[] = [];
  for (const module of new Catalogue(await loadModules(config), config.games).served) {
    if (!module.demo) continue;
    const { demo: own } = await module.demo();
    demos.push(own);
    if (own.settings) ofModules[module.name] = own.settings;
  }
  // Its history is made up, and the addresses that it prints carry no token.
  const privateHistory = config.privateHistory ?? false;
  await serve(
    { ...config, databaseUrl: undefined, dataDir, ofModules, privateHistory, logLevel: 'warn' },
    (port) => {
      const origin = `http://${ownAddress(config.host, port)}`;
      const { query, mutate } = createClient({ url: origin, token: config.apiKey });
      const api: Api = (text, variables) => (text.startsWith('mutation') ? mutate : query)(text, variables);
      for (const play of demos.flatMap(({ players }) => players)) play(api);
      return welcome(config.publicUrl ?? origin, demos) + (config.apiKey ? keyNeeded : '');
    },
  );
}

/** After a Ctrl-C during start-up mongod is still making files, so its folder is first moved from under it. */
function discard(folder: string): void {
  if (!existsSync(folder)) return;
  renameSync(folder, `${folder}-ended`);
  rmSync(`${folder}-ended`, { recursive: true, force: true });
}

function welcome(origin: string, demos: readonly Demo[]): string {
  const lines = [
    { 'Everything in play': '/' },
    ...demos.map(({ links }) => links),
    { 'The API playground': '/graphql' },
  ]
    .flatMap((links) => Object.entries(links))
    .map(([what, path]) => `  ${what.padEnd(43)}  ${origin}${path}`);
  return `
The Placar demo is running. Open any of these:

${lines.join('\n')}

Ctrl-C stops it, and nothing is kept.
`;
}

const keyNeeded = 'PLACAR_API_KEY is set, so enter that key on the first page before you play.\n';
