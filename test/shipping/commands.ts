import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { Client } from '../support/client.ts';

export const root = join(__dirname, '../..');

/** As a user's shell has it: nothing of the npm or Jest that runs these tests. */
export const environment = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(npm_|NODE_ENV$|JEST|INIT_CWD)/.test(name)),
  ),
  PATH: process.env.PATH.split(':')
    .filter((folder) => !folder.includes('node_modules'))
    .join(':'),
  npm_config_prefer_offline: 'true',
  npm_config_loglevel: 'error',
};

export async function sh(command, cwd, extra = {}) {
  return (
    await promisify(execFile)('sh', ['-ec', command], {
      cwd,
      env: { ...environment, ...extra },
      maxBuffer: 2 ** 26,
    })
  ).stdout;
}

/** Gives a way to make empty folders outside the checkout, which go when the file's tests end. */
export function useFolders() {
  const top = mkdtempSync(join(tmpdir(), 'placar-shipping-'));
  afterAll(() => rmSync(top, { recursive: true, force: true }));
  return () => mkdtempSync(join(top, 'folder-'));
}

/** Starts a server with a command, and waits for its address. */
export async function startServing([command, ...args], cwd, extra) {
  const child = spawn(command, args, { cwd, env: { ...environment, PORT: '0', ...extra }, detached: true });
  let [output, running] = ['', true];
  const closed = once(child, 'close').then(() => (running = false));
  const url = await new Promise<string>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
    child.stdout.on('data', (text) => /http:\/\/127\.0\.0\.1:\d+/.exec(text)?.forEach(resolve));
    closed.then(() => reject(new Error(output)));
  });
  /** Signals all that the command has started, or with `alone` only the command, as a service manager does. */
  async function stop({ alone = false } = {}) {
    if (running) process.kill(alone ? child.pid : -child.pid, 'SIGTERM');
    await closed;
  }
  return { url, output: () => output, stop };
}

/** Starts a server with a command, runs `use` on its address, and stops it. */
export async function whileServing(command, cwd, extra, use) {
  const { url, stop } = await startServing(command, cwd, { ...extra, PORT: '0' });
  try {
    await use(url);
  } finally {
    await stop();
  }
}

export async function expectPages(client, paths) {
  for (const path of paths) {
    const page = await client.rest('GET', path, undefined, { accept: 'text/html' });
    expect((await client.rest('GET', /\/assets\/[\w.-]+\.js/.exec(page.body)[0])).status).toBe(200);
  }
}

/** Starts a server with a command, plays each game and loads the pages, runs `also` on its port, and stops it. */
export const expectToServe = (command, cwd, extra, also = async (port) => port) =>
  whileServing(command, cwd, extra, async (url) => {
    const client = new Client(() => url, extra.PLACAR_API_KEY);
    const played = await client.call(`mutation {
      roll(alley: "1", name: "Ana", pins: 1) { accepted }
      createMatch(variant: ENGLISH, black: { bot: 1 }) { id }
      createCharacter(name: "Ana") { health }
    }`);
    expect(played).toMatchObject({ roll: { accepted: true }, createCharacter: { health: 1000 } });
    await client
      .follow(`subscription { match(id: "${played.createMatch.id}") { turn } }`)
      .until(({ match }) => match.turn === 'WHITE');
    await client.closeSockets();
    // Only the shipped tables know that this is a draw.
    const { position } = await client.call(
      '{ position(variant: ENGLISH, fen: "W:WK28,K32:BK1,K5") { evaluation(level: 4) { score depth } } }',
    );
    expect(position.evaluation).toEqual({ score: 0, depth: 63 });
    await expectPages(client, ['/lanes/1', '/graphql']);
    await also(new URL(url).port);
  });
