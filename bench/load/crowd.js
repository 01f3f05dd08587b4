// What a crowd in one arena is sent, and how soon.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { operations } from '../clients/operations.js';
import { median, post } from '../placar.js';
import { figure, printTable } from '../report.js';
import { openLine, times } from './line.js';

const [rounds, seconds, everyMs] = [3, 10, 500];

function versionIn(bytes, refused) {
  if (refused) throw new Error(`A player was sent ${bytes}`);
  const at = bytes.indexOf('"version":');
  return parseInt(bytes.toString('latin1', at + 10, at + 20));
}

/** One socket, as the page has: it follows the arena, and notes when each version came. */
async function join(url, arena, actor) {
  const [line, seen] = [await openLine(url), []];
  await new Promise((resolve) =>
    line.send(operations.ArenaChanges, { id: arena }, (...result) =>
      resolve(seen.push([versionIn(...result), performance.now()])),
    ),
  );
  line.bytes = 0;
  const act = async (name, variables) =>
    versionIn(await line.call(operations[name], { arena, actor, requestId: randomUUID(), ...variables }));
  return { line, seen, act };
}

/** Each player moves and attacks in turn, twice a second. */
async function play(url, count) {
  const arena = randomUUID();
  await post(
    url,
    `mutation { setArenaRules(arena: "${arena}", rules: { radius: 10, cooldownMs: 400 }) { id } }`,
  );
  const entered = [];
  while (entered.length < count) {
    const call = `enterArena(arena: "${arena}", name: "Player ${entered.length}", fighter: RANGED)`;
    entered.push(
      (await post(url, `mutation { ${call} { character { id position { x y } } } }`)).enterArena.character,
    );
  }
  const players = await Promise.all(entered.map(({ id }) => join(url, arena, id)));
  const start = performance.now();
  const actions = await Promise.all(
    players.flatMap((player, index) =>
      times((1000 * seconds) / everyMs, async (turn) => {
        // People keep no beat with each other: each acts at any moment of their half second.
        await sleep(Math.max(0, start + (turn + Math.random()) * everyMs - performance.now()));
        const sentAt = performance.now();
        const { x, y } = entered[index].position;
        const version = await (turn % 2
          ? player.act('Attack', { target: entered[(index + 1) % count].id, amount: 10 })
          : player.act('MoveCharacter', {
              to: { x: Math.round(1000 * (x + Math.random() - 0.5)) / 1000, y },
            }));
        return { player, sentAt, version };
      }),
    ),
  );
  await sleep(500);
  for (const { line } of players) line.close();
  const shownAfter = ({ sentAt, version }, { seen }) => seen.find(([each]) => each >= version)[1] - sentAt;
  const own = actions.map((action) => shownAfter(action, action.player)).sort((a, b) => a - b);
  const others = players.flatMap((player) => actions.map((action) => shownAfter(action, player)));
  const kilobytes = Math.max(...players.map(({ line }) => line.bytes)) / seconds / 1000;
  return [median(own), own[Math.floor(0.99 * own.length)], median(others), kilobytes];
}

export async function crowd(start) {
  const { url, stop } = await start();
  try {
    await play(url, 100);
    const [few, many] = [[], []];
    for (let round = 0; round < rounds; round++) {
      few.push(await play(url, 10));
      many.push(await play(url, 100));
    }
    const medians = (runs) => runs[0].map((_, column) => median(runs.map((run) => run[column])));
    printTable(
      [
        'players',
        'ms to their own screen',
        'its 99th percentile',
        'ms to the others',
        'kB a second to one phone',
      ],
      [
        [10, ...medians(few).map(figure)],
        [100, ...medians(many).map(figure)],
      ],
    );
    return [['kB a second to each phone in an arena of 100', medians(many).at(-1), 'at most', 20]];
  } finally {
    await stop();
  }
}
