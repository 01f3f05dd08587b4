// Runs the built Placar, as shipped but for the rate limit, on a temporary database.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { startEmbeddedDatabase } from '../dist/database/embedded/mongod.js';

export const bin = fileURLToPath(new URL('../bin/placar.js', import.meta.url));

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

export async function post(url, query) {
  const headers = { 'content-type': 'application/json' };
  const { data, errors } = await (
    await fetch(`${url}/graphql`, { method: 'POST', headers, body: JSON.stringify({ query }) })
  ).json();
  if (errors) throw new Error(errors[0].message);
  return data;
}

export async function withDatabase(use) {
  const dataDir = mkdtempSync(join(tmpdir(), 'placar-bench-'));
  const database = await startEmbeddedDatabase({
    dataDir,
    mongod: process.env.PLACAR_MONGOD,
    report: console.error,
  });
  try {
    return await use(database.url);
  } finally {
    await database.stop();
    rmSync(dataDir, { recursive: true, force: true });
  }
}

/** Starts a server that prints its address once it listens. */
export async function startServer(args, environment) {
  const child = spawn(process.execPath, args, {
    env: { ...process.env, ...environment },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const url = await new Promise((resolve, reject) => {
    child.stdout.on('data', (text) => /http:\/\/127\.0\.0\.1:\d+/.exec(text)?.forEach(resolve));
    exited.then(() => reject(new Error(`${args.join(' ')} ended before it listened.`)));
  });
  return { url, pid: child.pid, stop: () => child.kill() && exited };
}

export function startPlacar(databaseUrl, nodeFlags = [], program = bin, environment = {}) {
  return startServer([...nodeFlags, program, 'serve'], {
    NODE_ENV: 'production',
    PORT: '0',
    DATABASE_URL: databaseUrl,
    PLACAR_RATE_LIMIT: '0',
    ...environment,
  });
}

/** Another database on the same server. */
export const renamed = (databaseUrl, name) => databaseUrl.replace('/placar?', `/${name}?`);

export function withPlacar(use) {
  return withDatabase(async (databaseUrl) => {
    const server = await startPlacar(databaseUrl);
    try {
      return await use({ ...server, databaseUrl });
    } finally {
      await server.stop();
    }
  });
}

/** One figure from /metrics. */
export async function metric(url, name, key) {
  const reply = await fetch(`${url}/metrics`, { headers: key && { authorization: key } });
  return Number(new RegExp(`^\\w*${name} (.+)$`, 'm').exec(await reply.text())[1]);
}
