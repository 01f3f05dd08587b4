import 'reflect-metadata';
import { createServer } from 'node:http';
import type { Logger } from 'pino';
import { Caller } from './api/caller.ts';
import type { GameModule } from './api/game-module.ts';
import type { Config } from './config.ts';
import { connect } from './database/connect.ts';
import { createIndexes } from './database/indexes.ts';
import { JournalFollower } from './database/journal-follower.ts';
import { PrismaJournal } from './database/prisma-journal.ts';
import { Engine } from './engine/engine.ts';
import type { Observer } from './engine/observer.ts';
import { bowling } from './games/bowling/module.ts';
import { checkers } from './games/checkers/module.ts';
import { rpg } from './games/rpg/module.ts';
import { startApollo } from './server/graphql/apollo.ts';
import { buildSchema } from './server/graphql/schema.ts';
import { httpApp } from './server/http-app.ts';
import { listen } from './server/listen.ts';
import { SocketServer } from './server/sockets/socket-server.ts';

/** Bowling comes first, so that POST /game/move/score is a roll. */
export const modules: readonly GameModule[] = [bowling, checkers, rpg];

export interface Placar {
  readonly port: number;
  stop(): Promise<void>;
}

/** Wires the parts together on a running database, and listens. */
export async function startPlacar(config: Config, databaseUrl: string, log: Logger): Promise<Placar> {
  const database = await connect(databaseUrl);
  const { prisma } = database;
  const tables = modules.flatMap((module) => module.tables);
  await createIndexes(prisma, tables);

  const observer: Observer = {
    command: () => undefined,
    committed: () => undefined,
    trouble: (doing, error) => log.warn({ err: error }, `the database failed while ${doing}`),
  };
  const journal = new PrismaJournal(prisma, tables);
  const engine = new Engine(journal, observer);
  const follower = new JournalFollower(database, journal.writer, engine.feed, observer);
  await follower.start();

  const caller = new Caller({ engine, prisma, games: modules.map(({ game }) => game) });
  const admit = () => caller;
  const schema = buildSchema(modules);
  const apollo = await startApollo(schema, log);
  const http = createServer(httpApp({ modules, apollo, admit, log }));
  const sockets = new SocketServer(http, schema, admit, log);

  async function stop(): Promise<void> {
    http.close();
    await engine.close();
    sockets.close();
    await Promise.all([apollo.stop(), follower.stop()]);
    await database.close();
    http.closeAllConnections();
    sockets.terminate();
  }

  try {
    return { port: await listen(http, config.host, config.port), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
