// The usual size beside ten times it: npm run bench:growth. It needs `ulimit -n` above 10,100.
import { MongoClient } from 'mongodb';
import { timed } from './bad-days/scene.js';
import { overSocket } from './clients/placar.js';
import { median, metric, post, renamed, startPlacar, withDatabase, withPlacar } from './placar.js';
import { figure, printTable, printTargets } from './report.js';
import { seedLane } from './work/journal.js';
import { Lane } from './work/lane.js';
import { newerLists } from './work/lists.js';
import { erasure, peopleSearches } from './work/people.js';
import { dueTasks } from './work/tasks.js';

async function medianOf(count, timedWork) {
  const times = [];
  for (let n = 0; n < count; n++) times.push(await timedWork(n));
  return median(times);
}

const screens = (count) =>
  withPlacar(async ({ url }) => {
    const resident = () => metric(url, 'process_resident_memory_bytes');
    const empty = await resident();
    const lane = await Lane.open(overSocket, url, { screens: count });
    const kilobytes = ((await resident()) - empty) / count / 1000;
    await medianOf(20, () => lane.play());
    const microseconds = ((await medianOf(50, () => lane.play())) * 1000) / count;
    lane.close();
    return { 'µs for each delivery': microseconds, 'kB for each idle screen': kilobytes };
  });

/** She has bowled every game on one lane in twenty, and is erased. */
const regular = 'Zuleika';

const read = (url, alley) =>
  timed(() => post(url, `{ scoreboard(alley: "${alley}") { players { total } } }`));

const lists = {
  scoreboards: '{ scoreboards { nodes { players { total } } } }',
  bowlingGames: '{ bowlingGames { nodes { bowler { total } } } }',
  "a lane's bowlingGames": '{ bowlingGames(alley: "7") { nodes { bowler { total } } } }',
  highScores: '{ highScores { id } }',
  matches: '{ matches { nodes { status } } }',
  arenas: '{ arenas { nodes { version } } }',
};

async function withEvents(databaseUrl) {
  const startUp = await medianOf(3, async () => {
    let server;
    const time = await timed(async () => (server = await startPlacar(databaseUrl)));
    await server.stop();
    return time;
  });
  const { url, stop } = await startPlacar(databaseUrl);
  const figures = { 'start-up': startUp, "a lane's first read": await medianOf(100, (n) => read(url, n)) };
  for (const [name, query] of Object.entries(lists))
    figures[name] = await medianOf(60, () => timed(() => post(url, query)));
  await stop();
  return figures;
}

/** The database refuses any query that would scan a collection. */
const events = () =>
  withDatabase(async (databaseUrl) => {
    const client = await MongoClient.connect(databaseUrl);
    const database = client.db();
    await database.admin().command({ setParameter: 1, notablescan: true });
    const first = await startPlacar(databaseUrl);
    for (let n = 0; n < 60; n++)
      await post(
        first.url,
        `mutation { createMatch { id } createCharacter(arena: "a${n}", name: "Ana") { id } }`,
      );
    await first.stop();

    const sizes = [];
    let [stored, lanes] = [0, 0];
    for (const size of [100_000, 1_000_000]) {
      for (; stored < size; lanes++)
        stored += await seedLane(database, String(lanes), 10, lanes % 20 === 0 ? { Ana: regular } : {});
      sizes.push(await withEvents(databaseUrl));
    }

    const erased = await erasure(databaseUrl, regular);
    const searches = await peopleSearches(client, (name) => renamed(databaseUrl, name), [10_000, 100_000]);

    const others = await newerLists((name) => renamed(databaseUrl, name), [500, 5000]);

    const pairs = 3;
    for (let n = 0; n < pairs; n++)
      await Promise.all([seedLane(database, `old${n}`, 1000), seedLane(database, `new${n}`, 0)]);
    const loads = { old: [], new: [] };
    for (let start = 0; start < 4; start++) {
      const { url, stop } = await startPlacar(databaseUrl);
      await medianOf(30, (n) => read(url, n));
      for (let n = 0; n < pairs; n++)
        for (const age of ['old', 'new']) loads[age].push(await read(url, age + n));
      await stop();
    }
    const tasks = await dueTasks(databaseUrl, [10_000, 100_000]);
    await client.close();
    return { sizes, tasks, erased, searches, others, old: median(loads.old), fresh: median(loads.new) };
  });

const [thousand, tenThousand] = [await screens(1000), await screens(10_000)];
const {
  sizes: [small, large],
  tasks: [few, many],
  searches: [town, city],
  others: [young, grown],
  erased,
  old,
  fresh,
} = await events();
const side = (one, other) => Object.keys(one).map((what) => [what, figure(one[what]), figure(other[what])]);
const ratios = (one, other, when, most) =>
  Object.keys(one).map((what) => [`${what}, ${when}`, other[what] / one[what], 'at most', most]);
printTable(['screens on one lane', '1,000', '10,000'], side(thousand, tenThousand));
printTable(['ms, by events stored', '100,000', '1,000,000'], side(small, large));
printTable(['ms, by tasks stored', '10,000', '100,000'], side(few, many));
printTable(['ms, by people stored', '10,000', '100,000'], side(town, city));
printTable(['ms, by how many of each are stored', '500', '5,000'], side(young, grown));
printTable(['ms', 'alone', 'beside an erasure'], side(erased.alone, erased.beside));
console.log(
  `\nThe erasure took ${figure(erased.seconds)} s, in ${figure(erased.megabytes)} MB resident at most.`,
);
printTable(['ms to load a lane', 'new', '1,000 past games'], [['first read', figure(fresh), figure(old)]]);
printTargets([
  [
    'time for each delivery, at ten times the screens',
    tenThousand['µs for each delivery'] / thousand['µs for each delivery'],
    'at most',
    1.5,
  ],
  ['kB for each of 10,000 idle screens', tenThousand['kB for each idle screen'], 'at most', 30],
  ...ratios(small, large, 'at ten times the events', 1.5),
  ...ratios(few, many, 'at ten times the tasks', 1.5),
  ...ratios(town, city, 'at ten times the people', 1.5),
  ...ratios(young, grown, 'at ten times as many', 1.5),
  ...ratios(erased.alone, erased.beside, 'beside an erasure', 2),
  ['a lane with 1,000 past games, to a new one', old / fresh, 'at most', 2],
]);
