import { Client } from '../support/client.ts';
import { freshDatabaseUrl } from '../support/database.ts';
import { servePlacar, stopEveryPlacar } from '../support/process.ts';
import { startServer } from '../support/server.ts';

afterAll(stopEveryPlacar);

const games = {
  bowling: {
    write: 'roll(alley: "1", name: "Ana", pins: 7) { accepted }',
    type: 'Scoreboard',
    page: '/lanes/1',
    route: '/game/1/score',
  },
  checkers: { write: 'createMatch { id }', type: 'Match', page: '/matches/1', route: '/game/newgame' },
  rpg: { write: 'createCharacter(name: "Ana") { id }', type: 'Arena', page: '/arenas/main' },
};

test("RND04: three processes on one database each have only their own game's schema, routes and pages", async () => {
  const DATABASE_URL = freshDatabaseUrl();
  const names = Object.keys(games);
  const running = await Promise.all(
    names.map((name) => servePlacar(['--database-url', DATABASE_URL, '--games', name])),
  );
  const clients = running.map(({ url }) => new Client(() => url));
  for (const [index, client] of clients.entries())
    await client.call(`mutation { ${games[names[index]].write} }`);

  for (const [index, client] of clients.entries()) {
    const { server, __schema } = await client.call('{ server { games } __schema { types { name } } }');
    expect(server.games).toEqual([names[index].toUpperCase()]);
    for (const [name, { type, page, route }] of Object.entries(games)) {
      const own = name === names[index];
      const statuses = await Promise.all(
        [page, route ?? page].map(async (path) => (await client.rest('GET', path)).status),
      );
      expect([name, __schema.types.some((each) => each.name === type), statuses]).toEqual([
        name,
        own,
        own ? [200, 200] : [404, 404],
      ]);
    }
  }
  expect(Object.keys((await clients[2].rest('GET', '/openapi.json')).body.paths)).toEqual([
    '/people/{id}/data',
  ]);

  const whole = await startServer({ DATABASE_URL });
  const lists = await whole.call(
    '{ scoreboards { nodes { id } } matches { nodes { id } } arenas { nodes { id } } }',
  );
  await whole.stop();
  expect(Object.values(lists).map(({ nodes }) => nodes.length)).toEqual([1, 2, 1]);
});

test('a game that Placar does not have is named', async () => {
  await expect(startServer({ PLACAR_GAMES: 'bowling,chess' })).rejects.toThrow(
    /PLACAR_GAMES.*bowling, checkers, rpg.*chess/,
  );
});
