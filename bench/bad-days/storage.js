// Bad days of the journal and its tasks. Each gives its figures by name.
import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { entryId } from '../../dist/database/journal/stored-entry.js';
import { overSocket } from '../clients/placar.js';
import { median, metric, post, renamed } from '../placar.js';
import { seedLane } from '../work/journal.js';
import { Lane } from '../work/lane.js';
import { timed } from './scene.js';

const roll = (alley, requestId) =>
  `mutation { roll(alley: "${alley}", name: "Ana", pins: 1, requestId: "${requestId}") { accepted } }`;

/** Repeats a call for up to a minute, as a client does while it is UNAVAILABLE. */
async function persist(call) {
  for (const deadline = Date.now() + 60_000; ; await sleep(20)) {
    try {
      return await call();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

export async function openTransaction(scene) {
  const { url } = await scene.serve();
  await post(url, roll('1', 'first'));
  const session = scene.client.startSession();
  session.startTransaction();
  const key = { stream: 'bowling:1', version: 2 };
  await scene.database.collection('events').insertOne({ _id: entryId(key), ...key }, { session });
  return {
    's for a roll behind an open transaction':
      (await timed(() => persist(() => post(url, roll('1', 'second'))))) / 1000,
  };
}

export async function deadHolder(scene) {
  const { url } = await scene.serve();
  const waits = [];
  for (let death = 0; death < 3; death++) {
    const doomed = await scene.serve();
    const { id } = (
      await post(doomed.url, 'mutation { createMatch(variant: ENGLISH, black: { bot: 8 }) { id } }')
    ).createMatch;
    await sleep(300 * death);
    process.kill(doomed.pid, 'SIGKILL');
    const moved = async () => {
      if ((await post(url, `{ match(id: "${id}") { version } }`)).match.version < 2)
        throw new Error('The computer has not moved.');
    };
    waits.push(await timed(() => persist(moved)));
  }
  return {
    "s from a node's death to the move that it was searching for, with 1 s of search":
      Math.max(...waits) / 1000,
  };
}

export async function repeatedRequest(scene) {
  const { url } = await scene.serve();
  await post(url, roll('repeater', 'once'));
  const lanes = await Promise.all(
    Array.from({ length: 200 }, (_, number) => Lane.open(overSocket, url, { screens: 1, number })),
  );
  let playing = true;
  const play = Promise.all(
    lanes.map(async (lane, number) => {
      await sleep(10 * number);
      while (playing) await lane.play();
    }),
  );
  const sample = async (repeats) => {
    const totals = () =>
      Promise.all(['commit_group_size_sum', 'commit_group_size_count'].map((name) => metric(url, name)));
    const [before, started] = [await totals(), performance.now()];
    for (let second = 0; second < 3; second++)
      await Promise.all([sleep(1000), repeats && post(url, roll('repeater', 'once'))]);
    const [events, groups] = (await totals()).map((total, index) => total - before[index]);
    return { rate: events / (performance.now() - started), size: events / groups };
  };
  await sleep(6000);
  const ratios = { rate: [], size: [] };
  for (let round = 0; round < 5; round++) {
    const [calm, troubled] = [await sample(false), await sample(true)];
    for (const what of ['rate', 'size']) ratios[what].push(troubled[what] / calm[what]);
    await sleep(1000);
  }
  playing = false;
  await play;
  for (const lane of lanes) lane.close();
  return {
    'rolls on 200 lanes beside one repeat a second, to those without': median(ratios.rate),
    'the size of their groups, likewise': median(ratios.size),
  };
}

export async function oldRepeat(scene) {
  const { url } = await scene.serve();
  const times = [];
  for (const length of [11_000, 101_000]) {
    const arena = `a${length}`;
    await post(url, `mutation { createCharacter(arena: "${arena}", name: "Ana") { id } }`);
    const moves = Array.from({ length }, (_, n) => {
      const key = { stream: `rpg:${arena}`, version: n + 2 };
      const data = JSON.stringify({ character: `${arena}:1`, to: { x: n, y: 0 } });
      return {
        _id: entryId(key),
        ...key,
        at: new Date(),
        type: 'CharacterMoved',
        data,
        requestId: randomUUID(),
        writer: 'seed',
      };
    });
    await scene.database.collection('events').insertMany(moves);
    const create = `mutation { createCharacter(arena: "${arena}", key: "b", name: "Bo", requestId: "r") { id } }`;
    await persist(() => post(url, create));
    await post(url, `mutation { removeFromArena(arena: "${arena}", id: "b") { id } }`);
    await sleep(2500);
    const each = [];
    for (let turn = 0; turn < 9; turn++) each.push(await timed(() => post(url, create)));
    times.push(median(each));
  }
  return {
    "a removed character's call repeated after 100,000 events, to after 10,000": times[1] / times[0],
    'ms for that repeat': times[1],
  };
}

export async function longHistory(scene) {
  const figures = {};
  const file = join(scene.folder, 'backup.jsonl');
  for (const games of [4000, 40_000]) {
    const [from, to] = ['from', 'to'].map((name) => `${name}${games}`);
    const source = renamed(scene.serverUrl, from);
    writeFileSync(file, '{"format":"placar-journal","version":1}\n{"end":true,"events":0}\n');
    await scene.run(['import', file], source);
    // Four bowlers finish each of the script's games.
    const events = await seedLane(scene.client.db(from), '1', games / 4);
    for (const [args, url] of [
      [['export', file], source],
      [['import', file], renamed(scene.serverUrl, to)],
      [['rebuild'], source],
    ]) {
      const { status, seconds, megabytes, output } = await scene.run(args, url);
      if (status !== 0) throw new Error(`${args[0]} failed: ${output.slice(-300)}`);
      const what = `to ${args[0]} ${games.toLocaleString('en')} games on one lane (${events.toLocaleString('en')} events)`;
      Object.assign(figures, { [`s ${what}`]: seconds, [`MB ${what}`]: megabytes });
    }
    for (const name of [from, to]) {
      const count = await scene.client.db(name).collection('bowlingGames').countDocuments();
      if (count !== games) throw new Error(`${count} of ${games} games are in the history.`);
      await scene.client.db(name).dropDatabase();
    }
  }
  return figures;
}

export async function hugeGame(scene) {
  const file = join(scene.folder, 'huge.pdn');
  writeFileSync(file, `[Event "Huge"]\n\n${'1-5 5-1 '.repeat(6_250_000)}*\n`);
  const { seconds, megabytes, output } = await scene.run(['import-pdn', file]);
  if (!output.includes('may have 2000 moves')) throw new Error(output.slice(-300));
  return { 's to refuse one PDN game of 50 MB': seconds, 'MB to refuse it': megabytes };
}
