import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { PrismaClient } from '../../generated/prisma/index.js';
import { socketCaller } from '../clients/placar.js';
import { fits } from '../peers/eights.js';
import { median, post } from '../placar.js';
import { Lane } from './lane.js';

const range = (length) => Array.from({ length }, (_, index) => index);

/** Runs each step in its own loop, and gives how fast `count` rises once they are warm. */
async function rate(steps, count, { warmUp, seconds }) {
  let running = true;
  const loops = Promise.all(
    steps.map(async (step) => {
      while (running) await step();
    }),
  );
  await Promise.race([loops, sleep(1000 * warmUp)]);
  const [before, started] = [count(), performance.now()];
  await Promise.race([loops, sleep(1000 * seconds)]);
  const result = ((count() - before) * 1000) / (performance.now() - started);
  running = false;
  await loops;
  return result;
}

export async function deliveriesPerSecond(driver, url, timing, screens = 1000) {
  const lane = await Lane.open(driver, url, { screens });
  return rate([() => lane.play()], () => lane.deliveries, timing).finally(() => lane.close());
}

export async function openLanes(driver, url, count, screenUrl = url) {
  const lanes = await Promise.all(
    range(count).map((number) => Lane.open(driver, url, { screens: 1, number, screenUrl })),
  );
  // Lanes are at different frames, as in a venue, so games end all the time and not in one burst.
  await Promise.all(
    lanes.map(async (lane, number) => {
      for (let ball = 0; ball < number % 64; ball++) await lane.play();
    }),
  );
  return lanes;
}

export async function rollsPerSecond(driver, url, timing, screenUrl = url, count = 64) {
  const lanes = await openLanes(driver, url, count, screenUrl);
  const rolls = () => lanes.reduce((sum, lane) => sum + lane.rolls, 0);
  return rate(
    lanes.map((lane) => () => lane.play()),
    rolls,
    timing,
  ).finally(() => lanes.forEach((lane) => lane.close()));
}

/** Games end and are followed by new ones, which takes time and counts as no move. */
export async function movesPerSecond(sitDown, url, timing, count = 64) {
  const tables = [];
  while (tables.length < count) tables.push(await sitDown(url));
  let moves = 0;
  const steps = tables.map(({ seats, views, move, again }) => async () => {
    const index = Math.max(0, seats.indexOf(views[0].turn));
    const { over, turn, hand, top } = views[index];
    if (over) return again();
    const card = turn ? hand.find((each) => fits(each, top)) : undefined;
    await move(index, card ? 'play' : turn ? 'draw' : 'deal', card);
    if (card && views[1 - index].top !== card)
      throw new Error(`${card} was played, and the other seat sees ${views[1 - index].top}.`);
    moves += 1;
  });
  return rate(steps, () => moves, timing).finally(() => tables.forEach(({ close }) => close()));
}

export async function attacksPerSecond(url, timing) {
  const arena = randomUUID();
  const create = (n) =>
    n < 500
      ? `createCharacter(arena: "${arena}", key: "e${n}", name: "e${n}")`
      : `createThing(arena: "${arena}", key: "e${n}", name: "e${n}", health: 1000000)`;
  await Promise.all(
    range(20).map((batch) =>
      post(
        url,
        `mutation { ${range(50)
          .map((n) => `e${n}: ${create(50 * batch + n)} { id }`)
          .join(' ')} }`,
      ),
    ),
  );

  const attack =
    'mutation ($arena: ID!, $by: ID!, $on: ID!) { attack(arena: $arena, attacker: $by, target: $on, damage: 1) { damage } }';
  const clients = await Promise.all(range(64).map(() => socketCaller(url)));
  let attacks = 0;
  const steps = clients.map(({ call }, n) => async () => {
    const reply = await call(attack, { arena, by: `e${7 * n}`, on: `e${500 + ((attacks * 13) % 500)}` });
    if (!reply.includes('"damage":1')) throw new Error(reply);
    attacks += 1;
  });
  return rate(steps, () => attacks, timing).finally(() => clients.forEach(({ close }) => close()));
}

async function medianOf(timed) {
  const times = [];
  for (let turn = 0; turn < 900; turn++) times.push(await timed());
  return median(times.slice(600));
}

/** Median milliseconds from one client's roll to its one screen. */
export async function latency(driver, url, screenUrl = url) {
  const lane = await Lane.open(driver, url, { screens: 1, screenUrl });
  return medianOf(() => lane.play()).finally(() => lane.close());
}

export async function bareCreateMany(datasourceUrl) {
  const prisma = new PrismaClient({ datasourceUrl });
  const stream = `bare:${randomUUID()}`;
  const data = JSON.stringify({ bowler: randomUUID(), name: 'Ana', frame: 1, ball: { pins: 7 } });
  let version = 0;
  return medianOf(async () => {
    const started = performance.now();
    const event = {
      id: `${stream}/${++version}`,
      stream,
      version,
      at: new Date(),
      type: 'Bare',
      data,
      requestId: randomUUID(),
      writer: 'bench',
    };
    await prisma.event.createMany({ data: [event] });
    return performance.now() - started;
  }).finally(() => prisma.$disconnect());
}
