import { imported } from '../operating/backups.ts';
import { Client } from '../support/client.ts';
import { exportOf } from '../support/journal.ts';
import { servePlacar, stopEveryPlacar } from '../support/process.ts';
import { aliases, times } from './crowd.ts';

const stream = (game, id, events) =>
  events.map(([type, data], index) => ({ game, id, version: index + 1, type, data }));
const position = { x: 0, y: 0 };
const character = (arena, n, name) => [
  'CharacterCreated',
  { id: `${arena}:${n + 1}`, key: `c${n}`, name, position, health: 1000, fighter: 'MELEE', level: 1 },
];
const guilded = stream('rpg', 'guilds', [
  ...times(1000, (n) => character('guilds', n, 'Ana')),
  ...times(50_000, (n) => [
    'GuildJoined',
    { character: `guilds:${Math.floor(n / 50) + 1}`, guild: `g${n % 50}` },
  ]),
]);
const named = stream(
  'rpg',
  'names',
  times(1000, (n) => character('names', n, '🎳'.repeat(60))),
);
const match = '00000000-0000-4000-8000-000000000000';
const tags = times(100, (n) => ({ name: `T${n}`, value: 'ж'.repeat(1000) }));
const tagged = stream('checkers', match, [['MatchCreated', { variant: 'ENGLISH', fen: 'B:W32:B1', tags }]]);
// A series as long as earlier releases let it grow.
const series = stream('bowling', '1', [
  [
    'LaneOpened',
    {
      party: 'party:p',
      alley: '1',
      scoring: 'TRADITIONAL',
      bowlers: times(24, (n) => ({ bowler: `b${n}`, profile: { name: `B${n}`, counts: true, handicap: 0 } })),
    },
  ],
  ...times(300, (n) => ['GameStarted', { gameNumber: n + 2, sheets: [] }]),
]);

let client;
beforeAll(async () => {
  const DATABASE_URL = await imported(exportOf([...guilded, ...named, ...tagged, ...series]));
  // The calls stand for those of many addresses.
  const { url } = await servePlacar([], {
    DATABASE_URL,
    PLACAR_RATE_LIMIT: '0',
    NODE_OPTIONS: '--max-old-space-size=512',
  });
  client = new Client(() => url);
});
afterEach(() => client.closeSockets());
afterAll(stopEveryPlacar);

const tooCostly = { code: 'LIMIT_EXCEEDED', details: { limit: 'resultCost' } };

test.each([
  ['pdn', `match(id: "${match}") { ${aliases(3000, 'pdn')} }`],
  ['tags', `match(id: "${match}") { ${aliases(1500, 'tags { value }')} }`],
  ['previousGames', `scoreboard(alley: "1") { players { ${aliases(3000, 'previousGames')} } }`],
  ['long names', `arena(id: "names") { characters { ${aliases(1000, 'name')} } }`],
  ["an event's data", `events(game: CHECKERS, id: "${match}") { ${aliases(3000, 'data')} }`],
])('thousands of aliases of %s are refused, in a query and a subscription alike', async (_, field) => {
  const refusals = await Promise.all(times(3, () => client.refusal(`{ ${field} }`)));
  expect(refusals).toMatchObject(Array(3).fill(tooCostly));
  await expect(client.follow(`subscription { ${field} }`).next()).rejects.toMatchObject(tooCostly);
});

test('a mutation whose text turns out too long says that its change was stored', async () => {
  const offer = `mutation { offerDraw(match: "${match}", side: BLACK) { ${aliases(3000, 'pdn')} } }`;
  expect(await client.refusal(offer)).toMatchObject({ ...tooCostly, details: { applied: true } });
  expect((await client.call(`{ match(id: "${match}") { drawOfferedBy } }`)).match.drawOfferedBy).toBe(
    'BLACK',
  );
});

test('fifty large results at once take turns, over HTTP and sockets, and a ball does not wait for them', async () => {
  const arena = '{ characters { id guilds { name } } }';
  const socket = (query) => client.follow(query).next();
  const ways = [
    () => client.call(`{ arena(id: "guilds") ${arena} }`),
    () => socket(`{ arena(id: "guilds") ${arena} }`),
    (n) => socket(`subscription s${n} { arena(id: "guilds") ${arena} }`),
    async () =>
      (await client.call(`mutation { heal(arena: "guilds", healer: "c0", amount: 1) { arena ${arena} } }`))
        .heal,
  ];
  let done = 0;
  const reads = times(50, async (n) => {
    const { characters } = (await ways[n % ways.length](n)).arena;
    done += 1;
    return characters.reduce((sum, { guilds }) => sum + guilds.length, 0);
  });
  await Promise.race(reads);
  await client.call('mutation { roll(alley: "2", name: "Ana", pins: 1) { accepted } }');
  expect(done).toBeLessThan(40);
  expect(await Promise.all(reads)).toEqual(Array(50).fill(50_000));
});

test('a series that an earlier release let grow still opens, and takes no more games', async () => {
  const { scoreboard } = await client.call('{ scoreboard(alley: "1") { players { previousGames } } }');
  expect(scoreboard.players[0].previousGames).toHaveLength(300);
  expect(await client.refusal('mutation { nextGame(alley: "1") { id } }')).toMatchObject({
    code: 'LIMIT_EXCEEDED',
    details: { reason: 'series-over', limit: 100 },
  });
});
