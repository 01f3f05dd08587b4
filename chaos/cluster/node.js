import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createWriteStream } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { terminateWithThisProcess } from '../../dist/database/embedded/watchdog.js';
import { Relay } from './relay.js';

const triesToStart = 5;
const tableGame = fileURLToPath(new URL('../play/chairs.js', import.meta.url));

/** One `placar serve`. Clients reach it through a relay, whose port outlasts a restart. */
export class Node {
  relay = new Relay();
  /** Resolves once it listens. */
  up = Promise.resolve();
  /** How often it has ended, once listening, without being killed. */
  deaths = 0;
  #child;
  #exited;
  #stopped = false;

  constructor(name, cli, databaseUrl, logFile) {
    Object.assign(this, { name, cli, databaseUrl, logFile });
  }

  /** A start in the middle of a failover may fail, so it is tried again as a supervisor would. */
  async start() {
    for (let tries = 0; tries < triesToStart; tries++) {
      if (this.#stopped || (await this.#launch())) return;
    }
    throw new Error(`${this.name} did not start. Its log is ${this.logFile}`);
  }

  async kill() {
    this.#child?.kill('SIGKILL');
    await this.#exited;
  }

  async crash() {
    await this.kill();
    this.up = this.start();
  }

  async stop() {
    this.#stopped = true;
    this.relay.close();
    await this.kill();
  }

  /** Says whether it came to listen. */
  #launch() {
    const child = spawn(process.execPath, [this.cli, 'serve', '--load', tableGame], {
      env: { PATH: process.env.PATH, PORT: '0', DATABASE_URL: this.databaseUrl, PLACAR_RATE_LIMIT: '0' },
      detached: true,
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    const log = createWriteStream(this.logFile, { flags: 'a' });
    for (const output of [child.stdout, child.stderr]) output.pipe(log, { end: false });
    const dismissWatchdog = terminateWithThisProcess(child.pid);
    this.#child = child;
    return new Promise((resolve) => {
      let printed = '';
      const look = (text) => {
        const [, port] = /127\.0\.0\.1:(\d+)\/graphql/.exec((printed += text)) ?? [];
        if (!port) return;
        child.stdout.off('data', look);
        this.relay.target = Number(port);
        resolve(true);
      };
      child.stdout.on('data', look);
      this.#exited = once(child, 'close').then(() => {
        dismissWatchdog();
        log.end();
        if (this.relay.target && !child.killed) this.deaths += 1;
        this.relay.target = undefined;
        resolve(false);
      });
    });
  }
}
