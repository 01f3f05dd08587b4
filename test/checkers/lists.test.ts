import { CreateMatchDocument, ListMatchesDocument } from '../generated/graphql.ts';
import { withDatabase } from '../support/database.ts';
import { startServer, useServer } from '../support/server.ts';

const server = useServer();
const filters = [null, 'FINISHED'].flatMap((status) =>
  [null, 'ana', 'Nobody'].flatMap((player) =>
    [null, true, false].map((imported) => ({ status, player, imported })),
  ),
);

test('every node has the same current match', async () => {
  const other = await startServer({ DATABASE_URL: server.databaseUrl });
  try {
    for (const [starter, reader] of [
      [server, other],
      [other, server],
    ]) {
      const id = (await starter.rest('GET', '/game/newgame')).body['ID partida'];
      expect((await reader.rest('GET', '/game')).body['ID partida']).toBe(id);
    }
  } finally {
    await other.stop();
  }
});

test('a page, and the current match, cost a few index keys however many matches there are', async () => {
  await server.rest('GET', '/game/newgame');
  const black = { name: 'Ana' };
  const fens = Array.from({ length: 90 }, (_, index) => (index % 3 === 0 ? 'B:W:Bc1' : null));
  await Promise.all(fens.map((fen) => server.call(CreateMatchDocument, { fen, black })));
  const after = (await server.call(ListMatchesDocument, { first: 45 })).matches.pageInfo.endCursor;

  const queries = await withDatabase(server.databaseUrl, async (database) => {
    await database.command({ profile: 2 });
    for (const filter of filters) {
      await server.call(ListMatchesDocument, { first: 2, ...filter });
      await server.call(ListMatchesDocument, { first: 2, ...filter, after });
    }
    await server.rest('GET', '/game');
    await database.command({ profile: 0 });
    return database
      .collection('system.profile')
      .find({ ns: /\.matches$/, 'command.sort.sortKey': -1 })
      .toArray();
  });
  expect(queries).toHaveLength(2 * filters.length + 1);
  const costly = queries.filter(
    (query) => query.hasSortStage || query.keysExamined > 8 || query.docsExamined > 8,
  );
  expect(
    costly.map(({ command, planSummary, keysExamined, hasSortStage }) =>
      JSON.stringify([command.filter, planSummary, keysExamined, hasSortStage]),
    ),
  ).toEqual([]);
});
