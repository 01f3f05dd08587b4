import { once } from 'node:events';
import { chmodSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { MongoClient } from 'mongodb';
import { adminCommand } from '../../src/database/embedded/admin-command.ts';
import { openBoundedLog } from '../../src/database/embedded/bounded-log.ts';
import { askToShutDown } from '../../src/database/embedded/end-process.ts';
import { findMongod } from '../../src/database/embedded/find-mongod.ts';
import { readOwner, recordOwner } from '../../src/database/embedded/folder-owner.ts';
import { freePort } from '../../src/database/embedded/free-port.ts';
import { startMongoProcess } from '../../src/database/embedded/mongo-process.ts';
import { runningUrl, startEmbeddedDatabase } from '../../src/database/embedded/mongod.ts';
import { ensurePassword, passwordFile, readPassword } from '../../src/database/embedded/password.ts';
import { formReplicaSet } from '../../src/database/embedded/replica-set.ts';
import { scratchFolder } from './scratch.ts';

const started = [];
afterEach(() => Promise.all(started.splice(0).map((database) => database.stop())));

async function start(dataDir) {
  const database = await startEmbeddedDatabase({ dataDir, mongod: process.env.PLACAR_MONGOD, report() {} });
  started.push(database);
  return database;
}

async function withRolls({ url }, use) {
  const client = new MongoClient(url, { w: 'majority', readConcernLevel: 'majority' });
  return use(client.db().collection('rolls')).finally(() => client.close());
}

test('a killed mongod is reported, and its data comes back on another port despite reused pids', async () => {
  const folder = scratchFolder();
  const first = await start(folder);
  // A mongod is only shut down as the process that it says it is.
  await askToShutDown(process.pid, readOwner(folder).port, readPassword(folder));
  await withRolls(first, (rolls) => rolls.insertOne({ _id: 1, pins: 6 }));
  const { mongodPid, port } = readOwner(folder);
  process.kill(mongodPid, 'SIGKILL');
  expect(await first.exited).toContain('was ended by SIGKILL');

  recordOwner(folder, { serverPid: process.pid, mongodPid: process.pid, port });
  const squatter = createServer((socket) => socket.destroy()).unref();
  await once(squatter.listen(port, '127.0.0.1'), 'listening');
  const second = await start(folder);
  squatter.close();

  expect(new URL(second.url).port).not.toBe(String(port));
  expect(await withRolls(second, (rolls) => rolls.findOne({ _id: 1 }))).toEqual({ _id: 1, pins: 6 });
  await second.stop();
  expect(await Promise.race([second.exited, 'silent'])).toBe('silent');
});

test('a folder that had no password gains one that only its owner reads, and keeps its data', async () => {
  const [folder, port] = [scratchFolder(), await freePort()];
  mkdirSync(join(folder, 'db'));
  const open = await startMongoProcess({
    program: await findMongod({ mongod: process.env.PLACAR_MONGOD, report() {} }),
    port,
    args: ['--dbpath', join(folder, 'db'), '--replSet', 'placar'],
    logFile: join(folder, 'mongod.log'),
  });
  started.push(open);
  await formReplicaSet({ name: 'placar', ports: [port] });
  recordOwner(folder, { serverPid: process.pid, mongodPid: open.pid, port });
  const bare = { url: await runningUrl(folder) };
  await withRolls(bare, (rolls) => rolls.insertOne({ _id: 1 }));
  await open.stop();

  const { url, mongod } = await start(folder);
  expect([await runningUrl(folder), mongod.version]).toEqual([url, expect.stringMatching(/^\d+\.\d+\.\d+/)]);
  expect(await withRolls({ url }, (rolls) => rolls.findOne({ _id: 1 }))).toEqual({ _id: 1 });
  expect(statSync(passwordFile(folder)).mode & 0o777).toBe(0o600);
  const own = readOwner(folder).port;
  for (const command of [
    { find: 'rolls' },
    { createUser: 'first', pwd: 'first', roles: ['root'] },
    { shutdown: 1 },
  ])
    await expect(adminCommand(own, command)).rejects.toMatchObject({ codeName: 'Unauthorized' });
  await expect(adminCommand(own, { ping: 1 }, 'wrong')).rejects.toThrow('Authentication failed');
});

test('a password file that a full disk left empty is made again, and a copied one is closed to others', () => {
  const folder = scratchFolder();
  writeFileSync(passwordFile(folder), '');
  const password = ensurePassword(folder);
  chmodSync(passwordFile(folder), 0o644);
  expect([password.length, ensurePassword(folder), statSync(passwordFile(folder)).mode & 0o777]).toEqual([
    48,
    password,
    0o600,
  ]);
});

test('of two starts at once on one folder, one runs and the other is told why not', async () => {
  const folder = scratchFolder();
  const results = await Promise.allSettled([start(folder), start(folder)]);
  const refusals = results.filter(({ status }) => status === 'rejected').map(({ reason }) => reason.message);
  expect(refusals).toEqual([expect.stringContaining(`${folder} is in use by another Placar`)]);
});

test('a mongod whose server and watchdog are both gone is stopped by the next start, or named if it is frozen', async () => {
  const folder = scratchFolder();
  const orphan = await start(folder);
  recordOwner(folder, { ...readOwner(folder), serverPid: 2 ** 30 });
  const { mongodPid } = readOwner(folder);
  process.kill(mongodPid, 'SIGSTOP');
  await expect(start(folder)).rejects.toThrow(
    `frozen (process ${mongodPid}). End it with \`kill -9 ${mongodPid}\``,
  );
  process.kill(mongodPid, 'SIGCONT');
  await start(folder);
  expect(await orphan.exited).toContain('exited with code 0');
});

test('a data folder that cannot be made is named, with the setting to change', async () => {
  const file = join(scratchFolder(), 'a-file');
  writeFileSync(file, '');
  await expect(start(file)).rejects.toThrow(/cannot write to its data folder .*a-file.*PLACAR_DATA_DIR/);
});

test('a log past its limit moves aside', () => {
  const file = join(scratchFolder(), 'mongod.log');
  writeFileSync(file, Buffer.alloc(9 * 1024 * 1024));
  openBoundedLog(file).close();
  expect(readFileSync(file, 'utf8')).toBe('');
  expect(statSync(`${file}.1`).size).toBe(9 * 1024 * 1024);
});
