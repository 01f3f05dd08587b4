import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { adminCommand } from '../../dist/database/embedded/admin-command.js';
import { freePort } from '../../dist/database/embedded/free-port.js';
import { EarlyExit, startMongoProcess } from '../../dist/database/embedded/mongo-process.js';
import { formReplicaSet } from '../../dist/database/embedded/replica-set.js';
import { Relay } from './relay.js';

const name = 'chaos';
/** MongoDB waits 10 s before an election, which would make each failover ten times as long. */
const settings = { electionTimeoutMillis: 1000, heartbeatIntervalMillis: 250, catchUpTimeoutMillis: 500 };
const exitPortTaken = 48;

class Member {
  #process;
  #stopped = false;
  /** Resolves once it answers. */
  up = Promise.resolve();

  constructor(program, folder, port) {
    mkdirSync(folder);
    this.port = port;
    const args = [
      ...['--dbpath', folder, '--replSet', name, '--wiredTigerCacheSizeGB', '0.25', '--oplogSize', '512'],
      ...[
        '--setParameter',
        'diagnosticDataCollectionEnabled=false',
        '--networkMessageCompressors',
        'disabled',
      ],
      // A restart replays the oplog from the last checkpoint.
      ...['--syncdelay', '10'],
    ];
    this.options = { program, port, args, logFile: `${folder}.log` };
  }

  async start() {
    while (!this.#stopped) {
      try {
        this.#process = await startMongoProcess(this.options);
        return;
      } catch (error) {
        // While it was down, the system may have lent its port to an outgoing connection.
        if (!(error instanceof EarlyExit && error.exitCode === exitPortTaken)) throw error;
        await sleep(200);
      }
    }
  }

  signal(signal) {
    if (this.#process) process.kill(this.#process.pid, signal);
  }

  async kill() {
    const exited = this.#process?.exited;
    this.signal('SIGKILL');
    this.#process = undefined;
    await exited;
  }

  /** Returns once it is dead. It comes back by itself. */
  async crash() {
    await this.kill();
    this.up = this.start();
  }

  async stop() {
    this.#stopped = true;
    await this.up.catch(() => {});
    await this.kill();
  }
}

/** Three members. Nodes reach each through a relay, and the members reach each other directly. */
export class ReplicaSet {
  members = [];
  relays = [];

  async start(program, folder) {
    for (const index of [1, 2, 3]) {
      const member = new Member(program, join(folder, `member-${index}`), await freePort());
      this.members.push(member);
      this.relays.push(await new Relay(member.port, (reply) => this.#advertiseRelays(reply)).listen());
      member.up = member.start();
    }
    await Promise.all(this.members.map(({ up }) => up));
    await formReplicaSet({ name, ports: this.members.map(({ port }) => port), config: { settings } });
  }

  url(servers = this.members) {
    return `mongodb://${servers.map(({ port }) => `127.0.0.1:${port}`).join()}/placar?replicaSet=${name}`;
  }

  /** Waits for one primary and two secondaries. */
  async whole() {
    await Promise.all(this.members.map(({ up }) => up));
    for (const deadline = Date.now() + 90_000; Date.now() < deadline; await sleep(100)) {
      const hellos = await Promise.all(
        this.members.map(({ port }) => adminCommand(port, { hello: 1 }).catch(() => ({}))),
      );
      const primary = this.members.find((_, index) => hellos[index].isWritablePrimary);
      const secondaries = this.members.filter((_, index) => hellos[index].secondary);
      if (primary && secondaries.length === 2) return { primary, secondaries };
    }
    throw new Error('The replica set did not become whole again in 90 s.');
  }

  async stop() {
    for (const relay of this.relays) relay.close();
    await Promise.all(this.members.map((member) => member.stop()));
  }

  /** A driver goes to the addresses that `hello` names. The system's ports all have five digits. */
  #advertiseRelays(reply) {
    if (!reply.includes('setName')) return;
    for (const { target, port } of this.relays) {
      const direct = `127.0.0.1:${target}`;
      for (let at = reply.indexOf(direct); at >= 0; at = reply.indexOf(direct, at + 1)) {
        reply.write(`127.0.0.1:${port}`, at);
      }
    }
  }
}
