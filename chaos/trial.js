import { MongoClient } from 'mongodb';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { findMongod } from '../dist/database/embedded/find-mongod.js';
import { laneKind } from '../dist/games/bowling/lane/kind.js';
import { matchKind } from '../dist/games/checkers/match/kind.js';
import { arenaKind } from '../dist/games/rpg/arena/kind.js';
import { checkGame } from '../dist/library/game/check.js';
import { kindOf } from '../dist/library/game/kind.js';
import { check } from './check/check.js';
import { checkClub } from './check/club.js';
import { checkDesk } from './check/desk.js';
import { checkLeagues } from './check/leagues.js';
import { partsOf } from './check/parts.js';
import { checkResults } from './check/results.js';
import { checkTables } from './check/tables.js';
import { checkVisits } from './check/visits.js';
import { copyBuild } from './cluster/build-copy.js';
import { Node } from './cluster/node.js';
import { ReplicaSet } from './cluster/replica-set.js';
import { injectFaults, meanGapMs } from './faults.js';
import { chairs } from './play/chairs.js';
import { Crowd } from './play/crowd.js';
import { randomFor } from './random.js';
import { views } from './views.js';

const kinds = [laneKind, matchKind, arenaKind, kindOf(checkGame(chairs))];

/** Longer than the 5 s between a node's checks of its watched streams. */
const settleMs = 7000;

/** One run: a cluster in `folder`, play under faults, and the check. */
export class Trial {
  history = {
    faults: [],
    commands: [],
    replies: [],
    reads: [],
    screens: [],
    feeds: [],
    nights: { commands: [], served: [] },
    desk: { commands: [] },
    club: { commands: [], served: [] },
    tables: { commands: [] },
  };
  set = new ReplicaSet();
  nodes = [];

  constructor(folder, options) {
    Object.assign(this, { folder, options });
  }

  async run() {
    await this.#start();
    await this.#play();
    await Promise.all([this.set.whole(), ...this.nodes.map(({ up }) => up)]);
    await sleep(settleMs);
    this.history.nights.served = await this.crowd.standings();
    this.history.club.served = await this.crowd.ladders();
    this.crowd.close();
    const stored = await this.#stored();
    const parts = partsOf(stored);
    const violations = [
      ...check(this.history, parts.games, kinds),
      ...checkLeagues(this.history.nights, parts.leagues),
      ...checkDesk(this.history.desk, parts.desk),
      ...checkVisits(stored.journal),
      ...checkClub(this.history.club, parts.club),
      ...checkTables(this.history.tables, parts.tables),
      ...checkResults(this.history.feeds, { ...parts.results, journal: stored.journal }, kinds),
    ];
    for (const { name, deaths } of this.nodes) {
      if (deaths > 0) violations.push({ kind: 'node died', detail: `${name} ended by itself` });
    }
    return { stored, violations };
  }

  async stop() {
    this.crowd?.close();
    await Promise.all([...this.nodes.map((node) => node.stop()), this.set.stop()]);
  }

  async #start() {
    const { folder, options, set } = this;
    const cli = copyBuild(folder, options);
    await set.start(await findMongod({ mongod: process.env.PLACAR_MONGOD, report: console.error }), folder);
    await set.whole();
    this.database = (await MongoClient.connect(set.url(), { readConcernLevel: 'majority' })).db();
    for (let number = 1; number <= options.nodes; number++) {
      const node = new Node(`node-${number}`, cli, set.url(set.relays), join(folder, `node-${number}.log`));
      this.nodes.push(node);
      await node.relay.listen();
    }
    await Promise.all(this.nodes.map((node) => node.start()));
  }

  async #play() {
    const { history, options } = this;
    const { faults, commands } = history;
    const rate = options.commands / ((options.faults * meanGapMs) / 1000);
    this.crowd = new Crowd(this.nodes, history, { ...options, rate });
    const deadline = performance.now() + options.seconds * 1000;
    // The clients and all the relays are in this process, so its own pauses are part of every wait.
    const pauses = monitorEventLoopDelay({ resolution: 50 });
    pauses.enable();
    await injectFaults(this, randomFor(options.seed, 'faults'), {
      struck(kind) {
        const at = performance.now();
        faults.push({ kind, at });
        console.log(
          `${(at / 1000).toFixed(1)} s  fault ${faults.length}, ${commands.length} commands: ${kind}`,
        );
      },
      // Faults go on until the commands are in too.
      enough: () =>
        (faults.length >= options.faults && commands.length >= options.commands) ||
        performance.now() > deadline,
    });
    await this.crowd.finish();
    pauses.disable();
    history.longestPauseMs = pauses.max / 1e6;
  }

  async #stored() {
    const all = (collection) => this.database.collection(collection).find().toArray();
    const rows = {};
    for (const { collection } of Object.values(views)) rows[collection] = await all(collection);
    return { journal: await all('events'), rows, tasks: await all('tasks') };
  }
}
