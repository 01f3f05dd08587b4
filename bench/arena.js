// How soon an action reaches the screens of a crowd in one arena: npm run bench:arena
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { parse, print, separateOperations } from 'graphql';
import { connect } from './clients/socket.js';
import { median, post, withPlacar } from './placar.js';
import { figure, printTable, printTargets } from './report.js';

const [rounds, seconds, everyMs] = [5, 10, 500];

const ofPages = ['arena', 'operations'].map((name) =>
  readFileSync(new URL(`../src/games/rpg/web/${name}.graphql`, import.meta.url), 'utf8'),
);
const operations = Object.fromEntries(
  Object.entries(separateOperations(parse(ofPages.join('\n')))).map(([name, document]) => [
    name,
    print(document),
  ]),
);

const versionIn = (bytes) => {
  const at = bytes.indexOf('"version":');
  if (at < 0) throw new Error(`A player was sent ${bytes}`);
  return parseInt(bytes.toString('latin1', at + 10, at + 20));
};

/** One socket, as the page has: it follows the arena, and notes when each version came. */
async function join(url, arena, actor) {
  const player = { actor, seen: [], bytes: 0 };
  const answers = new Map();
  const subscribe = (id, query, variables) =>
    JSON.stringify({ id, type: 'subscribe', payload: { query, variables } });
  const changes = Buffer.from('{"id":"changes"');
  player.socket = await connect(`${url}/graphql`, {
    protocol: 'graphql-transport-ws',
    hello: '{"type":"connection_init"}',
    greet(bytes, socket) {
      if (bytes.includes('connection_ack'))
        socket.send(subscribe('changes', operations.ArenaChanges, { id: arena }));
      return bytes.includes('arenaChanges');
    },
    receive(bytes) {
      if (changes.compare(bytes, 0, changes.length) === 0) {
        player.seen.push([versionIn(bytes), performance.now()]);
        player.bytes += bytes.length;
        return;
      }
      const { id, type } = JSON.parse(bytes);
      if (type !== 'complete') answers.get(id)(versionIn(bytes));
    },
  });
  player.act = (name, variables) =>
    new Promise((resolve) => {
      const requestId = randomUUID();
      answers.set(requestId, resolve);
      player.socket.send(subscribe(requestId, operations[name], { arena, actor, requestId, ...variables }));
    });
  return player;
}

/** Each player moves and attacks in turn, twice a second. Gives the time from every action to every screen. */
async function play(url, count) {
  const arena = randomUUID();
  await post(
    url,
    `mutation { setArenaRules(arena: "${arena}", rules: { radius: 10, cooldownMs: 500 }) { id } }`,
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
      Array.from({ length: (1000 * seconds) / everyMs }, async (_, turn) => {
        // People keep no beat with each other: each acts at any moment of their half second.
        await sleep(Math.max(0, start + (turn + Math.random()) * everyMs - performance.now()));
        const sentAt = performance.now();
        const { x, y } = entered[index].position;
        const version = await (turn % 2
          ? player.act('Attack', { target: entered[(index + 1) % count].id, amount: 10 })
          : player.act('MoveCharacter', { to: { x: x + (turn % 4 ? -0.5 : 0.5), y } }));
        return { sentAt, version };
      }),
    ),
  );
  await sleep(500);
  for (const { socket } of players) socket.terminate();
  actions.sort((a, b) => a.version - b.version);
  const times = players.flatMap(({ seen }) => {
    let next = 0;
    return actions.map(({ sentAt, version }) => {
      while (seen[next][0] < version) next += 1;
      return seen[next][1] - sentAt;
    });
  });
  times.sort((a, b) => a - b);
  return [median(times), times[Math.floor(0.99 * times.length)], players[0].bytes / seconds / 1000];
}

await withPlacar(async ({ url }) => {
  await play(url, 100);
  const [few, many] = [[], []];
  for (let round = 0; round < rounds; round++) {
    few.push(await play(url, 10));
    many.push(await play(url, 100));
  }
  const row = (name, runs) => [
    name,
    ...runs[0].map((_, column) => figure(median(runs.map((run) => run[column])))),
  ];
  printTable(
    ['players', 'median, ms', '99th percentile, ms', 'kB a second to one screen'],
    [row(10, few), row(100, many)],
  );
  const ratio = median(many.map(([ms], round) => ms / few[round][0]));
  printTargets([['From an action to the screens with 100 players, to that with 10', ratio, 'at most', 3]]);
});
