// Reads that are too heavy, beside a lane that is being bowled on. Each gives its figures by name.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { entryId } from '../../dist/database/journal/stored-entry.js';
import { median, metric, post } from '../placar.js';
import { rollsBeside, timed } from './scene.js';

const times = (length, make) => Array.from({ length }, (_, n) => make(n));
const aliases = (count, field) => times(count, (n) => `a${n}: ${field}`).join(' ');

/** Reads the reply and keeps none of it, so that this process is free to time the rolls. */
async function drain(url, options) {
  const reply = await fetch(url, options);
  let bytes = 0;
  for await (const { length } of reply.body) bytes += length;
  return bytes;
}

const ask = (url, query) =>
  drain(`${url}/graphql`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ query }),
  });

async function beside(url, what, work) {
  await rollsBeside(url, () => sleep(3000));
  const calm = median(await rollsBeside(url, () => sleep(2000)));
  let seconds;
  const rolls = await rollsBeside(url, async () => (seconds = (await timed(work)) / 1000));
  return {
    [`s for ${what}`]: seconds,
    [`the median roll beside ${what}, to one alone`]: median(rolls) / calm,
    [`ms for the longest roll beside ${what}`]: Math.max(...rolls),
  };
}

export async function scans(scene) {
  const { url } = await scene.serve();
  for (let ball = 0; ball < 20; ball++)
    await post(
      url,
      `mutation { roll(alley: "1", name: "Pro", ${ball % 2 ? 'pins: 1' : 'standing: [7, 10]'}) { accepted } }`,
    );
  const games = scene.database.collection('bowlingGames');
  const game = await games.findOne();
  await games.insertMany(
    times(49_999, (n) => ({ ...game, _id: `g${n}`, sortKey: `${String(n).padStart(15, '0')} g${n}` })),
  );
  const field = 'bowlerStats(name: "Pro") { games }';
  const alone = await timed(() => post(url, `{ ${field} }`));
  return {
    'ms for the statistics of 50,000 games': alone,
    ...(await beside(url, '60 aliases of them', () => ask(url, `{ ${aliases(60, field)} }`))),
    ...(await beside(url, '8 downloads of them', async () => {
      const sizes = await Promise.all(times(8, () => drain(`${url}/bowling/games.csv`)));
      if (Math.min(...sizes) < 5_000_000) throw new Error(`A download had ${Math.min(...sizes)} bytes.`);
    })),
  };
}

export async function largeResults(scene) {
  const { url } = await scene.serve();
  const position = { x: 0, y: 0 };
  const events = [
    ...times(1000, (n) => [
      'CharacterCreated',
      {
        id: `main:${n + 1}`,
        key: null,
        name: '🎳'.repeat(7),
        position,
        health: 1000,
        fighter: 'MELEE',
        level: 1,
      },
    ]),
    ...times(50_000, (n) => [
      'GuildJoined',
      { character: `main:${Math.floor(n / 50) + 1}`, guild: `g${n % 50}` },
    ]),
  ];
  await scene.database.collection('events').insertMany(
    events.map(([type, data], n) => {
      const key = { stream: 'rpg:main', version: n + 1 };
      return {
        _id: entryId(key),
        ...key,
        at: new Date(),
        type,
        data: JSON.stringify(data),
        requestId: randomUUID(),
      };
    }),
  );
  while (!(await post(url, '{ arena { version } }').catch(() => undefined)));
  const crowd = (count, query, least) => async () => {
    const sizes = await Promise.all(times(count, () => ask(url, query)));
    if (Math.min(...sizes) < least) throw new Error(`A reply had ${Math.min(...sizes)} bytes.`);
  };
  // The longest names and aliases that cost no more than short ones.
  const widest = times(1200, (n) => `${`a${n}`.padEnd(31, '_')}: name`).join(' ');
  return {
    ...(await beside(
      url,
      '50 reads of 1,000 characters in 50 guilds each',
      crowd(50, '{ arena { characters { name guilds { name } } } }', 500_000),
    )),
    ...(await beside(
      url,
      '4 results of the greatest size',
      crowd(4, `{ arena { characters { ${widest} } } }`, 50_000_000),
    )),
    ...(await beside(
      url,
      '2 results with the most objects',
      crowd(2, `{ arena { characters { ${aliases(12, 'guilds { name }')} } } }`, 5_000_000),
    )),
    'MB resident after them': (await metric(url, 'process_resident_memory_bytes')) / 2 ** 20,
  };
}
