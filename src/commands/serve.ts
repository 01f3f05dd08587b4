import { once } from 'node:events';
import { createServer } from 'node:http';
import { resolve } from 'node:path';
import { startPlacar } from '../app.ts';
import type { Config } from '../config.ts';
import { listen } from '../server/listen.ts';
import { createLog } from '../server/log.ts';
import { StartupError } from '../startup-error.ts';
import { openDatabase } from './open-database.ts';

export async function serve(config: Config): Promise<void> {
  await checkPort(config);
  const database = await openDatabase(config);
  try {
    const placar = await startPlacar(config, database.url, createLog(config.logLevel));
    const stopping = stopSignal();
    console.log(welcome(config, placar.port));
    const failure = await Promise.race([stopping, database.exited]);
    if (failure !== undefined) throw new StartupError(failure);
    await placar.stop();
  } finally {
    await database.stop();
  }
  process.exit(0);
}

/** A taken port is reported before a database is installed and started for nothing. */
async function checkPort({ host, port }: Config): Promise<void> {
  const trial = createServer();
  await listen(trial, host, port);
  await once(trial.close(), 'close');
}

/** npm passes on the Ctrl-C that the terminal has already sent, so a second signal must do no harm. */
function stopSignal(): Promise<undefined> {
  return new Promise((resolve) => {
    for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP']) process.on(signal, () => resolve(undefined));
  });
}

function welcome({ host, databaseUrl, dataDir }: Config, port: number): string {
  const reachable = ['0.0.0.0', '::'].includes(host) ? '127.0.0.1' : host;
  const address = `${reachable.includes(':') ? `[${reachable}]` : reachable}:${port}`;
  return `
Placar is running.

  GraphQL and playground  http://${address}/graphql
  Subscriptions           ws://${address}/graphql
  REST                    http://${address}/game
  Data                    ${databaseUrl ? 'in the database at DATABASE_URL' : resolve(dataDir)}

Bowl a first ball:

  curl http://${address}/game/1/score -d '{"name":"Ana","pins":7}'
`;
}
