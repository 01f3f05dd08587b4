import { randomBytes } from 'node:crypto';
import { startPlacar } from '../../src/app.ts';
import { readConfig } from '../../src/config.ts';
import { modules } from '../../src/modules.ts';
import { createLog } from '../../src/server/log.ts';
import { Client } from './client.ts';
import { emptyDatabaseUrl } from './database.ts';

export const freshId = () => `t${randomBytes(6).toString('hex')}`;

/** A Placar in this process. `settings` are environment variables. */
export class TestServer extends Client {
  placar;
  port = 0;
  modules = modules;

  constructor(
    public settings = {},
    public log = createLog('error'),
  ) {
    super(() => {
      // Node would take the port 0 for 80, which is no test's to call.
      if (this.port === 0) throw new Error('This server has not started.');
      return `http://127.0.0.1:${this.port}`;
    });
    this.settings = { ...settings, DATABASE_URL: settings.DATABASE_URL ?? emptyDatabaseUrl() };
  }

  get databaseUrl() {
    return this.settings.DATABASE_URL;
  }

  async start() {
    const config = readConfig(
      {},
      { PORT: '0', PLACAR_RATE_LIMIT: '0', PLACAR_TIME_ZONE: 'UTC', ...this.settings },
      this.modules,
    );
    this.placar = await startPlacar(this.modules, config, this.databaseUrl, this.log);
    this.port = this.placar.port;
    return this;
  }

  async stop() {
    await this.closeSockets();
    await this.placar?.stop();
    this.placar = undefined;
  }

  async restart(settings = {}) {
    await this.stop();
    Object.assign(this.settings, settings);
    await this.start();
  }
}

export const startServer = (settings = {}) => new TestServer(settings).start();

/** A server for all the tests of a file or a `describe`, on a database of its own unless one is given. */
export function useServer(settings = {}, log = undefined) {
  const server = new TestServer(settings, log);
  beforeAll(() => server.start());
  afterEach(() => server.closeSockets());
  afterAll(() => server.stop());
  return server;
}
