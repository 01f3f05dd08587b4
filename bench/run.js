// Placar beside its peers, one after another on the same work: npm run bench -- [--rounds 3] [--seconds 3] [--only NAME] [--rows rolls|many]
// With --beside FOLDER, the Placar that is built there runs too, and each row is compared with it.
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { bareWs, boardgame, colyseus } from './clients/peers.js';
import { overHttp, overRest, overSocket } from './clients/placar.js';
import { atBoardgame, atPlacar } from './clients/tables.js';
import { median, renamed, startPlacar, startServer, withDatabase } from './placar.js';
import { figure, printTable, printTargets } from './report.js';
import {
  attacksPerSecond,
  bareCreateMany,
  deliveriesPerSecond,
  latency,
  movesPerSecond,
  rollsPerSecond,
} from './work/measures.js';

const { values: flags } = parseArgs({
  options: {
    rounds: { type: 'string', default: '3' },
    seconds: { type: 'string', default: '3' },
    beside: { type: 'string' },
    only: { type: 'string', default: '' },
    rows: { type: 'string', default: '' },
  },
});
// V8 takes some seconds of load to compile a server's hot code, so every stretch of every server has the same before it.
const timing = { warmUp: 5, seconds: Number(flags.seconds) };

const peerFile = (file) => fileURLToPath(new URL(`peers/${file}`, import.meta.url));

const peer = (file, environment) =>
  startServer([peerFile(file)], {
    NODE_ENV: 'production',
    DATABASE_URL: '',
    ...environment,
  });

// Rolls come first: under 1,000 screens a server sees too few of them to warm up.
const common = (driver) => ({
  rolls: (url) => rollsPerSecond(driver, url, timing),
  deliveries: (url) => deliveriesPerSecond(driver, url, timing),
});

// In this time, each of these lanes plays about a whole game or more.
const onManyLanes = (driver) => ({
  many: (url) =>
    rollsPerSecond(driver, url, { ...timing, seconds: Math.max(10, 2 * timing.seconds) }, url, 512),
});

async function throughAnotherNode(url, other) {
  try {
    // The first node has had its warm-up, so this one gets the same.
    await rollsPerSecond(overSocket, url, { ...timing, seconds: 0 }, other.url);
    return await latency(overSocket, url, other.url);
  } finally {
    await other.stop();
  }
}

const placar = (start, more) => ({
  stored: 'yes',
  start,
  measures: {
    ...common(overSocket),
    ...more,
    ...onManyLanes(overSocket),
    rest: (url) => rollsPerSecond(overRest, url, timing),
    http: (url) => rollsPerSecond(overHttp, url, timing),
    attacks: (url) => attacksPerSecond(url, timing),
    latency: (url) => latency(overSocket, url),
    remote: async (url, databaseUrl) => throughAnotherNode(url, await start(databaseUrl)),
    createMany: (_url, databaseUrl) => bareCreateMany(databaseUrl),
  },
});

const servers = {
  'bare ws': { stored: 'no', start: () => peer('bare-ws.js'), measures: common(bareWs) },
  'the floor': {
    stored: 'yes',
    start: (DATABASE_URL) => peer('floor.js', { DATABASE_URL }),
    measures: { ...common(bareWs), ...onManyLanes(bareWs) },
  },
  'Colyseus, in memory': { stored: 'no', start: () => peer('colyseus.js'), measures: common(colyseus) },
  'Colyseus, storing each roll': {
    stored: 'yes',
    start: (DATABASE_URL) => peer('colyseus.js', { DATABASE_URL }),
    measures: common(colyseus),
  },
  'boardgame.io, in memory': {
    stored: 'no',
    start: () => peer('boardgame.js'),
    measures: { ...common(boardgame), moves: (url) => movesPerSecond(atBoardgame, url, timing) },
  },
  Placar: placar((url) => startPlacar(url, [], undefined, { PLACAR_LOAD: peerFile('eights-on-placar.js') }), {
    moves: (url) => movesPerSecond(atPlacar, url, timing),
  }),
  ...(flags.beside && {
    'The other Placar': placar((url) =>
      startPlacar(renamed(url, 'other'), [], resolve(flags.beside, 'bin/placar.js')),
    ),
  }),
};

const chosen = Object.keys(servers).filter((name) => new RegExp(flags.only, 'i').test(name));
const samples = new Map();
await withDatabase(async (databaseUrl) => {
  for (let round = 1; round <= Number(flags.rounds); round++) {
    for (const name of round % 2 ? chosen : chosen.toReversed()) {
      const server = await servers[name].start(databaseUrl);
      try {
        for (const [what, measure] of Object.entries(servers[name].measures)) {
          if (!new RegExp(flags.rows).test(what)) continue;
          const value = await measure(server.url, databaseUrl);
          samples.set(`${name} ${what}`, [...(samples.get(`${name} ${what}`) ?? []), value]);
          console.error(`round ${round}: ${name}, ${what}: ${figure(value)}`);
        }
      } finally {
        await server.stop();
      }
    }
  }
});

const of = (name, what) => median(samples.get(`${name} ${what}`) ?? [NaN]);
const ours = (what) => of('Placar', what);
const beside = (name, what) => ours(what) / of(name, what);

printTable(
  [
    'server',
    'stored before shown',
    'deliveries a second, 1,000 screens',
    'rolls a second, 64 lanes',
    '512 lanes',
    'moves a second, 64 tables',
  ],
  chosen.map((name) => [
    name,
    servers[name].stored,
    figure(of(name, 'deliveries')),
    figure(of(name, 'rolls')),
    servers[name].measures.many ? figure(of(name, 'many')) : '',
    servers[name].measures.moves ? figure(of(name, 'moves')) : '',
  ]),
);
printTable(
  ['Placar', 'median'],
  [
    ['rolls a second over REST', 'rest'],
    ['rolls a second over GraphQL on HTTP', 'http'],
    ['attacks a second in one arena', 'attacks'],
    ['ms from a roll to its screen', 'latency'],
    ['ms to a screen on another node', 'remote'],
    ['ms for a bare Prisma createMany', 'createMany'],
  ].map(([text, what]) => [text, figure(ours(what))]),
);
printTargets([
  ['rolls on 64 lanes, to the floor', beside('the floor', 'rolls'), 'at least', 0.55],
  ['rolls on 512 lanes, to the floor', beside('the floor', 'many'), 'at least', 0.55],
  ['deliveries, to the floor', beside('the floor', 'deliveries'), 'at least', 0.9],
  ['deliveries, to boardgame.io', beside('boardgame.io, in memory', 'deliveries'), 'at least', 2],
  ['deliveries, to Colyseus storing', beside('Colyseus, storing each roll', 'deliveries'), 'at least', 1],
  ['rolls, to Colyseus storing', beside('Colyseus, storing each roll', 'rolls'), 'at least', 1.8],
  ['rolls, to boardgame.io', beside('boardgame.io, in memory', 'rolls'), 'at least', 1.1],
  ['moves at a table, to rolls', ours('moves') / ours('rolls'), 'at least', 0.8],
  ['REST, to the socket', ours('rest') / ours('rolls'), 'at least', 0.7],
  ['GraphQL on HTTP, to the socket', ours('http') / ours('rolls'), 'at least', 0.5],
  ['attacks, to rolls', ours('attacks') / ours('rolls'), 'at least', 0.5],
  ['latency, to a bare createMany', ours('latency') / ours('createMany'), 'at most', 2],
  ["another node's latency, to the same node's", ours('remote') / ours('latency'), 'at most', 2],
]);
if (flags.beside) {
  const rows = ['rolls', 'deliveries', 'rest', 'http', 'attacks', 'latency', 'remote'];
  const isTime = (what) => ['latency', 'remote'].includes(what);
  printTargets(
    rows.map((what) => [
      `${what}, to the other Placar's ${figure(of('The other Placar', what))}`,
      beside('The other Placar', what),
      ...(isTime(what) ? ['at most', 1.1] : ['at least', 0.9]),
    ]),
  );
}
