import 'reflect-metadata';
import type { Logger } from 'pino';
import { Catalogue, kindsOf, refuseTwins } from './api/catalogue.ts';
import type { Module } from './api/module.ts';
import { ReadTurns } from './api/read-limits.ts';
import type { Config } from './config.ts';
import { AbandonedTransactions } from './database/journal/abandoned-transactions.ts';
import { connect } from './database/connect.ts';
import { DatabaseClock } from './database/time/database-clock.ts';
import { JournalEraser } from './database/erasure/journal-eraser.ts';
import { JournalFollower } from './database/journal/journal-follower.ts';
import { prepareDatabase } from './database/prepare.ts';
import { Presence } from './database/presence.ts';
import { MongoTasks } from './database/task-store.ts';
import { Timekeeping } from './database/time/timekeeping.ts';
import { Engine } from './engine/engine.ts';
import { resultTask } from './contract/result.ts';
import { TaskRunner } from './engine/tasks/task-runner.ts';
import { grantTimes } from './people/grant/find.ts';
import { NoticeBoard } from './people/notices/board.ts';
import { EventStreams } from './server/event-streams.ts';
import { expressServer } from './server/express-server.ts';
import { Gate } from './server/gate/gate.ts';
import { startApollo } from './server/graphql/apollo.ts';
import { formatResult } from './server/graphql/errors.ts';
import { buildSchema } from './server/graphql/schema.ts';
import { httpApp } from './server/http-app.ts';
import { InProcess, type OwnRoutes } from './server/in-process.ts';
import { listen } from './server/listen.ts';
import { Backlog } from './server/load/backlog.ts';
import { watchDescriptors } from './server/operating/descriptors.ts';
import { Metrics } from './server/operating/metrics.ts';
import { observe, observeRefusals, unreadableLine } from './server/operating/observer.ts';
import { operatingRoutes } from './server/operating/routes.ts';
import { stopServer, type Opened } from './server/operating/stop.ts';
import { showTasks } from './server/operating/task-metrics.ts';
import { Traffic } from './server/operating/traffic.ts';
import { withSecurityHeaders } from './server/security-headers.ts';
import { Hub } from './server/sockets/hub.ts';
import { SocketServer } from './server/sockets/socket-server.ts';

const journalGone =
  'The journal has been dropped from the database, so this server stops. Restore a backup with `placar import`.';

const settingsOf = ({ name }: Module, config: Config) => config.ofModules[name] as never;

export interface Placar {
  readonly port: number;
  readonly inProcess: InProcess;
  /** Resolves, with what to tell the operator, if the server can serve nothing more. It is then to be stopped. */
  readonly failed: Promise<string>;
  stop(): Promise<void>;
}

/** Wires the parts together on a running database, and listens. */
export async function startPlacar(
  modules: readonly Module[],
  config: Config,
  databaseUrl: string,
  log: Logger,
  routes?: OwnRoutes,
): Promise<Placar> {
  const catalogue = new Catalogue(modules, config.games);
  const offers = catalogue.served.flatMap((module) => module.offers?.(settingsOf(module, config)) ?? []);
  const database = await connect(databaseUrl);
  const opened: Opened = {
    database,
    presence: new Presence(database, offers),
    traffic: new Traffic(log),
    background: [],
  };
  const stop = () => stopServer(opened);
  try {
    const record = await prepareDatabase(database, kindsOf(modules), opened.presence, {
      say: (line) => log.info(line),
      unreadable: ({ stream, version, why }) => unreadableLine(log, stream, version, why),
    });
    const db = database.driver.db();
    for (const module of catalogue.served) await module.checkStored?.({ db, record, config, log });
    const core = await startCore(catalogue, config, opened, log);
    return { ...(await serve(core, catalogue, config, opened, log, routes)), failed: core.failed, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

/** The engine on its storage. Each part that will have to be closed is noted in `opened`. */
async function startCore({ served, all }: Catalogue, config: Config, opened: Opened, log: Logger) {
  const { database } = opened;
  const db = database.driver.db();
  const clock = await DatabaseClock.of(db);
  const metrics = new Metrics();
  const observer = observe(metrics, log, clock.now);
  const onWriteConflict = new AbandonedTransactions(database.driver, observer).suspect;
  const journal = database.newJournal(onWriteConflict);
  const tasks = new MongoTasks(db, onWriteConflict);
  const runner = new TaskRunner(tasks, clock.now, observer);
  const time = new Timekeeping(db, clock, kindsOf(served), {
    log,
    observer,
    outageEnded: () => runner.outageEnded(),
  });
  const engine = new Engine(journal, observer, { time, timeZone: config.timeZone, runner });
  const eraser = new JournalEraser({
    database,
    journal: database.newJournal(onWriteConflict),
    kinds: kindsOf(all),
    now: clock.now,
    busy: () => engine.inPlay,
  });
  const around = { engine, eraser, db, observer, log, metrics };
  const handlers = served.flatMap(
    (module) => module.handlers?.(engine, around, settingsOf(module, config)) ?? [],
  );
  const types = handlers.map(({ type }) => type);
  refuseTwins('type of task', types);
  showTasks(metrics, [...types, resultTask], () => tasks.count(clock.now()));

  let fail!: (why: string) => void;
  const failed = new Promise<string>((resolve) => (fail = resolve));
  const follower = new JournalFollower(database, engine.feed, observer, {
    writer: journal.writer,
    onGone() {
      engine.halt(journalGone);
      fail(journalGone);
    },
  });
  const notices = new NoticeBoard(engine, observer);
  Object.assign(opened, { engine, follower });
  opened.background.push(time, runner, notices);
  await follower.start();
  const begin = () => {
    time.start();
    runner.start(handlers);
    for (const module of served)
      opened.background.push(...(module.background?.(around, settingsOf(module, config)) ?? []));
  };
  return { engine, eraser, notices, follower, clock, metrics, failed, begin };
}

/** Puts HTTP and sockets in front of the engine. */
async function serve(
  { engine, eraser, notices, follower, clock, metrics, begin }: Awaited<ReturnType<typeof startCore>>,
  catalogue: Catalogue,
  config: Config,
  opened: Opened,
  log: Logger,
  routes: OwnRoutes | undefined,
): Promise<Pick<Placar, 'port' | 'inProcess'>> {
  const { database, presence, traffic } = opened;
  const { kinds, histories, served } = catalogue;
  if (config.apiKey !== undefined) await notices.start(() => grantTimes(database.rows, clock.now()));
  const turns = new ReadTurns(engine);
  const gate = new Gate(
    config,
    {
      engine,
      rows: database.rows,
      kinds,
      histories,
      eraser,
      turns,
      timeZone: config.timeZone,
      settings: config.ofModules,
    },
    notices,
    new Backlog(engine, observeRefusals(metrics, log)),
  );
  const schema = buildSchema(catalogue, config);
  const apollo = await startApollo(schema, log);
  opened.apollo = apollo;
  const hub = new Hub((result) => formatResult(result, log));
  const streams = new EventStreams(schema, hub, log);
  opened.background.push(streams);
  const operating = operatingRoutes({
    metrics,
    traffic,
    presence,
    follower,
    engine,
    clock,
    hub,
    sockets: () => sockets,
  });
  const inProcess = new InProcess(gate, apollo, traffic);
  const app = httpApp({
    operating,
    ownRoutes: routes?.(inProcess),
    modules: served,
    apollo,
    eventStreams: streams.serve,
    gate,
    origins: config.origins,
    timeZone: config.timeZone,
    site: config,
    log,
  });
  const http = expressServer(app, withSecurityHeaders(traffic.serve(app)));
  traffic.arrivals.watch(http);
  const sockets: SocketServer = new SocketServer(http, schema, hub, gate, log, traffic);
  Object.assign(opened, { http, sockets });
  const port = await listen(http, config.host, config.port);
  watchDescriptors(http, log);
  // An outage lasts until a node can take a command.
  begin();
  return { port, inProcess };
}
