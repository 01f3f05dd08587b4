import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { exitBehind } from '../../src/database/embedded/exit-cause.ts';
import { findMongod } from '../../src/database/embedded/find-mongod.ts';
import { startEmbeddedDatabase } from '../../src/database/embedded/mongod.ts';
import { freshDatabaseUrl } from '../support/database.ts';
import { scratchFolder } from './scratch.ts';

const report = () => {};
const realMongod = () => findMongod({ mongod: process.env.PLACAR_MONGOD, report });

function script(text) {
  const file = join(scratchFolder(), 'mongod');
  writeFileSync(file, `#!/bin/sh\n${text}\n`, { mode: 0o755 });
  return file;
}

/** The second of the two lines that a failed start gives. */
async function advice(mongod, dataDir = scratchFolder()) {
  const { message } = await startEmbeddedDatabase({ dataDir, mongod, report }).catch((error) => error);
  const lines = message.split('\n');
  expect(lines).toEqual([expect.stringContaining(join(dataDir, 'mongod.log')), expect.any(String)]);
  return lines[1];
}

// These take another mongod, a small disk or another user, so a script logs mongod's words for them.
test.each([
  [
    "Wrong mongod version: Invalid feature compatibility version value '8.3'; expected '7.0' or '7.3' or '8.0'.",
    /was made by MongoDB 8\.3, and .* cannot open it.*PLACAR_MONGOD/,
  ],
  [
    'pwrite: failed to write 4096 bytes at offset 0: No space left on device',
    /disk that holds .* is full. Free/,
  ],
  ['FileNotOpen: Failed to read metadata from db/storage.bson', /may not write to all of .*chown/],
  ['DBPathInUse: Unable to create/open the lock file: mongod.lock (Permission denied)', /chown/],
  ['Something new', /^Something new$/],
])('a mongod that logs "%s" is explained', async (msg, expected) => {
  const lines = [msg, 'Fatal assertion'].map((each) => JSON.stringify({ s: 'F', msg: each })).join('\n');
  const mongod = script(
    `[ "$1" = --version ] && echo 'db version v8.0.0' && exit\ncat <<END\n${lines}\nEND\nexit 14`,
  );
  expect(await advice(mongod)).toMatch(expected);
});

test('a full disk is named where mongod could log only half a line', async () => {
  const cut = '{"s":"E","c":"WT","msg":"WiredTiger error message","attr":{"error":28,"mess';
  const mongod = script(`[ "$1" = --version ] && echo 'db version v8.0.0' && exit\necho '${cut}'\nexit 100`);
  expect(await advice(mongod)).toMatch(/disk that holds .* is full/);
});

test('damaged files are told from other failures', async () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'db'));
  for (const name of ['WiredTiger', 'WiredTiger.turtle', 'WiredTiger.wt'])
    writeFileSync(join(folder, 'db', name), 'junk');
  expect(await advice(await realMongod(), folder)).toMatch(/damaged or missing.*placar import/);
});

test('a mongod that runs out of file descriptors says which limit to raise', async () => {
  expect(await advice(script(`ulimit -n 16; exec '${await realMongod()}' "$@"`))).toContain('ulimit -n');
});

test('a call that fails because mongod is dying gives the cause of its death', async () => {
  const cut = new Error('connection closed');
  const dying = new Promise((resolve) => setImmediate(resolve, 'The disk is full.'));
  expect(await exitBehind(cut, dying)).toHaveProperty('message', 'The disk is full.');
  expect(await exitBehind(cut, new Promise(() => {}))).toBe(cut);
});

describe('a server with few file descriptors', () => {
  const bin = join(__dirname, '../../bin/placar.js');
  const limitedTo = (files) => [
    '-c',
    `ulimit -n ${files}; exec "$@"`,
    'sh',
    process.execPath,
    bin,
    'serve',
    '--port',
    '0',
  ];
  const options = () => ({ env: { DATABASE_URL: freshDatabaseUrl() }, encoding: 'utf8' });

  test('says so in two lines if it cannot start', () => {
    const { status, stderr } = spawnSync('sh', limitedTo(24), options());
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^placar: .*EMFILE.*\n.*ulimit -n.*\n$/)]);
  });

  test('logs it when its clients have taken the last', async () => {
    const child = spawn('sh', limitedTo(400), options());
    const lineWith = async (stream, pattern) => {
      for await (const line of createInterface(stream)) if (pattern.test(line)) return pattern.exec(line);
      throw new Error(`The server ended without printing ${pattern}.`);
    };
    const clients = [];
    try {
      const [, port] = await lineWith(child.stdout, /127\.0\.0\.1:(\d+)/);
      while (clients.length < 400) clients.push(connect(Number(port), '127.0.0.1').on('error', () => {}));
      const [line] = await lineWith(child.stderr, /.*file descriptors.*/);
      expect(JSON.parse(line)).toMatchObject({ level: 'error', code: 'EMFILE' });
    } finally {
      for (const client of clients) client.destroy();
      if (child.kill()) await once(child, 'exit');
    }
  });
});
