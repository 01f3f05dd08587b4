import { once } from 'node:events';
import { createServer } from 'node:http';
import type { Logger } from 'pino';
import { Catalogue } from '#api/catalogue.ts';
import type { Module } from '#api/module.ts';
import { startPlacar } from '#app.ts';
import type { Config } from '#config.ts';
import { exitBehind } from '#database/embedded/exit-cause.ts';
import { checkGamePages } from '#server/game-pages/check.ts';
import { checkExposure } from '#server/gate/exposure.ts';
import { buildSchema } from '#server/graphql/schema.ts';
import type { InProcess, OwnRoutes } from '#server/in-process.ts';
import { listen } from '#server/listen.ts';
import { createLog } from '#server/log.ts';
import { secretsOf } from '#server/operating/log-text.ts';
import { within } from '#server/operating/within.ts';
import { explained } from './failure.ts';
import { openDatabase, type RunningDatabase } from './open-database.ts';

export interface Launched {
  readonly port: number;
  readonly inProcess: InProcess;
  readonly log: Logger;
  /** Undefined unless the database is the embedded one. */
  readonly mongod: RunningDatabase['mongod'];
  /** Resolves, with what to tell the operator, if the server can serve nothing more. It is then to be stopped. */
  readonly failed: Promise<string>;
  readonly stop: () => Promise<void>;
}

/** Starts a server with its database. It leaves the process alone: signals and ending are the caller's. */
export async function launch(
  modules: readonly Module[],
  config: Config,
  { stopWithinMs, routes }: { stopWithinMs?: number; routes?: OwnRoutes } = {},
): Promise<Launched> {
  const log = createLog(config.logLevel, secretsOf(config));
  await checkBeforehand(modules, config);
  const database = await openDatabase(config);
  const stopDatabase = async () => {
    await (stopWithinMs ? within(stopWithinMs, database.stop()) : database.stop());
  };
  try {
    const placar = await startPlacar(modules, config, database.url, log, routes);
    let stopping: Promise<void> | undefined;
    return {
      port: placar.port,
      inProcess: placar.inProcess,
      log,
      mongod: database.mongod,
      failed: Promise.race([placar.failed, database.exited]),
      stop: () => (stopping ??= placar.stop().finally(stopDatabase)),
    };
  } catch (error) {
    log.debug({ err: error }, 'the server failed');
    const cause = await exitBehind(error, database.exited);
    await stopDatabase();
    throw explained('start', cause);
  }
}

/** Mistakes and a taken port are reported before a database is installed and started for nothing. */
async function checkBeforehand(modules: readonly Module[], config: Config): Promise<void> {
  checkExposure(config);
  const catalogue = new Catalogue(modules, config.games);
  for (const module of catalogue.served) module.checkSettings?.(config.ofModules[module.name] as never);
  checkGamePages(catalogue.served, catalogue.all);
  if (catalogue.served.some(({ fields }) => fields)) buildSchema(catalogue, config);
  const trial = createServer();
  await listen(trial, config.host, config.port);
  await once(trial.close(), 'close');
}
