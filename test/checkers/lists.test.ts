import { CreateMatchDocument, ListMatchesDocument } from '../generated/graphql.ts';
import { withDatabase } from '../support/database.ts';
import { startServer, useServer } from '../support/server.ts';

const server = useServer();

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
  const fens = Array.from({ length: 90 }, (_, index) => (index % 3 === 0 ? 'B:W:Bc1' : null));
  await Promise.all(fens.map((fen) => server.call(CreateMatchDocument, { fen })));
  const after = (await server.call(ListMatchesDocument, { first: 45 })).matches.pageInfo.endCursor;

  const queries = await withDatabase(server.databaseUrl, async (database) => {
    await database.command({ profile: 2 });
    for (const status of [null, 'FINISHED']) {
      await server.call(ListMatchesDocument, { first: 2, status });
      await server.call(ListMatchesDocument, { first: 2, status, after });
    }
    await server.rest('GET', '/game');
    await database.command({ profile: 0 });
    return database.collection('system.profile').find({ 'command.aggregate': 'matches' }).toArray();
  });
  expect(queries).toHaveLength(5);
  const costly = queries.filter(
    (query) => query.hasSortStage || query.keysExamined > 5 || query.docsExamined > 5,
  );
  expect(
    costly.map(({ command, planSummary, keysExamined, hasSortStage }) =>
      JSON.stringify([command.pipeline, planSummary, keysExamined, hasSortStage]),
    ),
  ).toEqual([]);
});
