// Rolls on eight lanes, beside one client at the same address that does its worst.
import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { timed } from '../bad-days/scene.js';
import { operations } from '../clients/operations.js';
import { median, metric } from '../placar.js';
import { figure, printTable } from '../report.js';
import { asks } from './asks.js';
import { openLine, times } from './line.js';
import { createLeague, leagues, uploadScores } from './seed.js';

const [lanes, rollsASecond, quietSeconds, seconds] = [8, 30, 1.5, 10];
const stranger = fileURLToPath(new URL('stranger.js', import.meta.url));
const roll =
  'mutation ($alley: ID!, $name: String!, $requestId: ID) { roll(alley: $alley, name: $name, pins: 4, requestId: $requestId) { accepted } }';

/** A keypad, with a token where the server has a key, and a screen with none. */
async function openLane(url, address, desk) {
  const alley = randomUUID();
  const granted = desk && (await desk.call(`mutation { grant(game: BOWLING, id: "${alley}") { token } }`));
  const token = granted && JSON.parse(granted).payload.data.grant.token;
  const [keypad, screen] = await Promise.all([openLine(url, { address, token }), openLine(url, { address })]);
  const unshown = [];
  await new Promise((resolve) =>
    screen.send(operations.Lane, { alley }, (bytes) => {
      const version = Number(/"version":(\d+)/.exec(bytes.toString('latin1', 0, 400))?.[1]);
      while (unshown[0]?.version <= version) unshown.shift().shown();
      resolve();
    }),
  );
  let balls = 0;
  /** Gives the milliseconds to its answer, and to its screen. */
  async function bowl() {
    const [sentAt, name] = [performance.now(), `B${(balls++ >> 1) % 6}`];
    const shown = new Promise((resolve) => unshown.push({ version: balls, shown: resolve }));
    const answered = keypad.call(roll, { alley, name, requestId: randomUUID() });
    return Promise.all([answered, shown].map((each) => each.then(() => performance.now() - sentAt)));
  }
  return { alley, bowl, close: () => [keypad, screen].forEach(({ close }) => close()) };
}

/** Balls come at random moments, whether or not the last has been answered. */
async function rollsDuring(bowled, work) {
  let working = true;
  const [rolls, done] = [[], work.finally(() => (working = false))];
  while (working) {
    rolls.push(bowled[rolls.length % lanes].bowl());
    await sleep((2000 / rollsASecond) * Math.random());
  }
  const [outcome, ...taken] = await Promise.all([done, ...rolls]);
  const [answers, screens] = [0, 1].map((which) => taken.map((each) => each[which]));
  return { outcome, answer: median(answers), screen: median(screens), longest: Math.max(...answers) };
}

/** A list, statistics, events and a result of some size. Each takes turns with others of its kind. */
const reads = [
  '{ bowlingGames(first: 20) { nodes { id } } }',
  '{ bowlerStats(name: "Ana") { games } }',
  '{ events(game: LEAGUE, id: "season", first: 1) { type } }',
  '{ archive(first: 50) { nodes { id board white { name } black { name } } } }',
];

/** Someone at another address, who reads something twice a second. */
async function readsDuring(url, work) {
  const line = await openLine(url, { address: `10.1.${addresses >> 8}.${addresses & 255}` });
  let [working, refused] = [true, 0];
  const [taken, done] = [[], work.finally(() => (working = false))];
  const refusal = ({ message }) => {
    if (!/RATE_LIMITED|UNAVAILABLE/.test(message)) throw new Error(message);
    refused += 1;
  };
  for (; working; await sleep(500))
    taken.push(timed(() => line.call(reads[taken.length % reads.length]).catch(refusal)));
  const [outcome, ...ms] = await Promise.all([done, ...taken]);
  line.close();
  return { ...outcome, longestRead: Math.max(...ms), refused };
}

let addresses = 0;

/** Each trial has a new address, with all of its allowance unspent. */
async function trial(url, desk, work) {
  const address = `10.0.${++addresses >> 8}.${addresses & 255}`;
  const bowled = await Promise.all(times(lanes, () => openLane(url, address, desk)));
  const quiet = await rollsDuring(bowled, sleep(1000 * quietSeconds));
  const busy = await rollsDuring(bowled, readsDuring(url, work({ address, lane: bowled[0].alley })));
  for (const { close } of bowled) close();
  return { quiet, busy };
}

/** Until the server has finished what the last stranger left. */
async function calm(url, key) {
  const spent = () => metric(url, 'process_cpu_seconds_total', key);
  for (let [before, now] = [-1, await spent()]; now - before > 0.15; [before, now] = [now, await spent()])
    await sleep(1000);
}

export async function beside(start, { ids, keyed, only, connections }) {
  const key = keyed ? randomUUID() : undefined;
  const { url, stop } = await start(key && { PLACAR_API_KEY: key, PLACAR_PRIVATE_HISTORY: 'false' });
  try {
    const desk = key && (await openLine(url, { token: key }));
    await trial(url, desk, () => sleep(8000));
    const trials = [];
    for (const name of Object.keys(asks({})).filter((each) => only.test(each))) {
      console.error(name);
      const found = await trial(url, desk, async ({ address, lane }) => {
        const order = JSON.stringify({ url, name, ids: { ...ids, lane }, address, connections, seconds });
        return JSON.parse((await promisify(execFile)(process.execPath, [stranger, order])).stdout);
      });
      trials.push({ name, ...found });
      await calm(url, key);
    }
    if (!key && only.test('upload')) {
      const id = randomUUID();
      await createLeague(url, id, leagues.season);
      const found = await trial(url, desk, () =>
        uploadScores(
          url,
          id,
          leagues.season,
          times(leagues.season.weeks, (week) => week),
        ),
      );
      trials.push({ name: "the secretary's upload of 17,280 scores", ...found });
    }
    desk?.close();
    return report(trials);
  } finally {
    await stop();
  }
}

function report(trials) {
  const [answer, screen] = ['answer', 'screen'].map((what) => median(trials.map(({ quiet }) => quiet[what])));
  printTable(
    [
      'beside',
      'median roll, to a quiet one',
      'to its screen',
      'longest, ms',
      'answered',
      'limited',
      'other',
      "another's longest read, ms",
      'refused',
    ],
    trials.map(({ name, busy }) => [
      name,
      ...[busy.answer / answer, busy.screen / screen, busy.longest].map(figure),
      ...['answered', 'limited', 'other'].map((what) => busy.outcome[what] ?? ''),
      figure(busy.outcome.longestRead),
      busy.outcome.refused,
    ]),
  );
  console.log(`\nA quiet roll took ${figure(answer)} ms.`);
  for (const { name, busy } of trials)
    if (busy.outcome.example) console.log(`${name}: ${busy.outcome.example}`);
  const worst = Math.max(...trials.map(({ busy }) => busy.answer));
  const refused = trials.reduce((sum, { busy }) => sum + busy.outcome.refused, 0);
  return [
    ["the median roll beside the worst client, to a quiet server's", worst / answer, 'at most', 3],
    ["another address's reads that were refused meanwhile", refused, 'at most', 0],
  ];
}
