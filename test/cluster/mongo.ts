import { MongoClient } from 'mongodb';
import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findMongod } from '../../src/database/embedded/find-mongod.ts';
import { freePort } from '../../src/database/embedded/free-port.ts';
import { startMongoProcess } from '../../src/database/embedded/mongo-process.ts';
import { formReplicaSet } from '../../src/database/embedded/replica-set.ts';
import { entryId } from '../../src/database/journal/stored-entry.ts';

/** Database servers of a test file's own. */
export class MongoServers {
  private started = [];

  async run(program, argsFor) {
    const folder = await mkdtemp(join(tmpdir(), 'placar-cluster-'));
    await mkdir(join(folder, 'db'));
    const args = [...argsFor(join(folder, 'db')), '--setParameter', 'diagnosticDataCollectionEnabled=false'];
    const server = await startMongoProcess({
      program,
      port: await freePort(),
      args,
      logFile: join(folder, 'log'),
    });
    this.started.push({ server, folder });
    return server;
  }

  async mongod(...args) {
    const program = await findMongod({ mongod: process.env.PLACAR_MONGOD, report: console.error });
    return this.run(program, (files) => ['--dbpath', files, '--wiredTigerCacheSizeGB', '0.25', ...args]);
  }

  /** A set of one member. `role` is `configsvr` or `shardsvr` in a sharded cluster. */
  async replicaSet(name, role = undefined) {
    const server = await this.mongod('--replSet', name, '--oplogSize', '64', ...(role ? [`--${role}`] : []));
    await formReplicaSet({ name, ports: [server.port], config: { configsvr: role === 'configsvr' } });
    return { ...server, address: `${name}/127.0.0.1:${server.port}` };
  }

  async remove() {
    for (const { server } of this.started) process.kill(server.pid, 'SIGKILL');
    for (const { server, folder } of this.started) {
      await server.exited;
      await rm(folder, { recursive: true, force: true });
    }
  }
}

/** Leaves open a transaction that holds a version of a stream, as a node that dies in a commit does. */
export async function abandonCommit(
  url,
  stream,
  { appName = `placar${new URL(url).pathname}`, version = 1 } = {},
) {
  const client = await MongoClient.connect(url, { appName });
  const session = client.startSession();
  session.startTransaction();
  const entry = { _id: entryId({ stream, version }), stream, version, requestId: 'abandoned' };
  await client.db().collection('events').insertOne(entry, { session });
  return { commit: () => session.commitTransaction(), close: () => client.close() };
}
