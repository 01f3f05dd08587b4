// What limits and reports cost: npm run bench:desk
import { MongoClient } from 'mongodb';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { addDays } from '../dist/contract/days.js';
import { timed } from './bad-days/scene.js';
import { checkedCaller } from './clients/placar.js';
import { median, post, renamed, startPlacar, withDatabase } from './placar.js';
import { figure, printTable, printTargets } from './report.js';
import { lanes, lastDay, players, seedStays, visitsADay } from './work/stays.js';

const year = 366;
const rounds = 15;
const times = (length, make) => Array.from({ length }, (_, index) => make(index));

const roll =
  'mutation ($alley: ID!, $name: String!, $id: ID) { roll(alley: $alley, name: $name, pins: 4, requestId: $id) { accepted } }';

/** Opens a lane, and gives a function that times its next ball. A game has 80. */
async function opened({ call }, limit) {
  const alley = randomUUID();
  await call(
    'mutation ($alley: ID!, $players: [BowlerInput!]!, $limit: PlayLimitInput) { openLane(alley: $alley, players: $players, limit: $limit) { id } }',
    { alley, players, limit },
  );
  let ball = 0;
  return () => timed(() => call(roll, { alley, name: `B${(ball++ >> 1) % 4}`, id: randomUUID() }));
}

/** The median milliseconds of a roll with no limit, and under each kind. The lanes take their balls in turn. */
async function rolls(caller) {
  const limits = [null, { minutes: 60 }, { games: 2 }];
  const balls = [];
  for (const limit of limits) balls.push(await opened(caller, limit));
  const taken = limits.map(() => []);
  for (let ball = 0; ball < 80; ball++)
    for (const lane of times(3, (index) => (ball + index) % 3)) taken[lane].push(await balls[lane]());
  return taken.map(median);
}

async function seed(databaseUrl, days) {
  const client = await MongoClient.connect(databaseUrl);
  await seedStays(client.db(), days);
  await client.close();
}

/** Asks for all that the page shows. */
async function report(url, days) {
  const figures = 'visits bowlers frames games minutes';
  const parts = ['leagues {', 'openPlay {', 'byLane { alley', 'byHour { hour', 'byDay { day'];
  const { venueReport } = await post(
    url,
    `{ venueReport(from: "${addDays(lastDay, 1 - days)}", to: "${lastDay}") { ${figures} ${parts.map((part) => `${part} ${figures} }`).join(' ')} } }`,
  );
  if (venueReport.visits !== days * lanes * visitsADay)
    throw new Error(`It has ${venueReport.visits} visits.`);
}

/** How long each roll takes, of those that are bowled one after another until `work` ends. */
async function rollsDuring(caller, work) {
  let working = true;
  const [taken, done] = [[], work().finally(() => (working = false))];
  for (let next; working; taken.push(await next())) if (taken.length % 80 === 0) next = await opened(caller);
  await done;
  return taken;
}

async function round(caller, urls) {
  const [plain, minutes, games] = await rolls(caller);
  const days = [[], []];
  for (let turn = 0; turn < 40; turn++) days[turn % 2].push(await timed(() => report(urls[turn % 2], 1)));
  let yearMs;
  const beside = await rollsDuring(caller, async () => (yearMs = await timed(() => report(urls[0], year))));
  const alone = await rollsDuring(caller, () => sleep(yearMs));
  const [oneYear, tenYears] = days.map(median);
  const [ordinary, longestAlone, longestBeside] = [median(alone), Math.max(...alone), Math.max(...beside)];
  return {
    ...{ plain, minutes, games, oneYear, tenYears, yearMs },
    ...{ ordinary, longestAlone, longestBeside, usualBeside: median(beside) },
  };
}

process.env.PLACAR_TIME_ZONE = 'UTC';
const all = await withDatabase(async (databaseUrl) => {
  const databases = [databaseUrl, renamed(databaseUrl, 'decade')];
  const servers = await Promise.all(databases.map((each) => startPlacar(each)));
  try {
    await Promise.all([seed(databases[0], year), seed(databases[1], 10 * year)]);
    // The database stores what it was given at its next checkpoint.
    await sleep(70_000);
    const urls = servers.map(({ url }) => url);
    const [caller, found] = [await checkedCaller(urls[0]), []];
    while (found.length <= rounds) found.push(await round(caller, urls));
    caller.close();
    // The first round only warms the servers up.
    return found.slice(1);
  } finally {
    await Promise.all(servers.map(({ stop }) => stop()));
  }
});

const of = (name) => figure(median(all.map((each) => each[name])));
const ratios = (one, other) => all.map((each) => each[one] / each[other]);
printTable(
  ['what', 'ms', 'beside', 'ms'],
  [
    ['A roll under a limit of minutes', of('minutes'), 'A plain roll', of('plain')],
    ['A roll under a limit of games', of('games'), 'A plain roll', of('plain')],
    ["A day's report among ten years", of('tenYears'), 'Among one', of('oneYear')],
    ["A year's report, beside rolls", of('yearMs'), '', ''],
    ['The median roll meanwhile', of('usualBeside'), 'With no report', of('ordinary')],
    ['The longest roll meanwhile', of('longestBeside'), 'With no report', of('longestAlone')],
  ],
);
printTable(
  ['the longest roll, to an ordinary one', 'in each round'],
  ['longestBeside', 'longestAlone'].map((name, index) => [
    index === 0 ? "Beside a year's report" : 'With no report',
    ratios(name, 'ordinary').map(figure).join(', '),
  ]),
);
printTargets([
  ['A roll under a limit of minutes, to a plain one', median(ratios('minutes', 'plain')), 'at most', 1.1],
  ['A roll under a limit of games, to a plain one', median(ratios('games', 'plain')), 'at most', 1.1],
  ["A day's report, at ten times the history", median(ratios('tenYears', 'oneYear')), 'at most', 1.5],
  [
    "The longest roll beside a year's report, to an ordinary one",
    median(ratios('longestBeside', 'ordinary')),
    'at most',
    10,
  ],
]);
