import * as op from '../generated/graphql.ts';
import { useServer } from '../support/server.ts';

const server = useServer();

async function pagesOf(first, after = null) {
  const { nodes, pageInfo } = (await server.call(op.ArenasDocument, { first, after })).arenas;
  const ids = nodes.map(({ id }) => id);
  return pageInfo.hasNextPage ? [ids, ...(await pagesOf(first, pageInfo.endCursor))] : [ids];
}

test('arenas are listed in natural order, page by page, while they hold something', async () => {
  expect(await pagesOf(2)).toEqual([[]]);
  for (const arena of ['pit10', 'pit2', 'Pit2', 'pit02', 'cave', 'cleared', 'drained']) {
    await server.call(op.CreateThingDocument, { arena, key: 'tree', health: 1 });
  }
  await server.call(op.ClearArenaDocument, { arena: 'cleared' });
  await server.call(op.RemoveFromArenaDocument, { arena: 'drained', id: 'tree' });
  expect(await pagesOf(2)).toEqual([['cave', 'Pit2'], ['pit02', 'pit2'], ['pit10']]);

  await server.call(op.CreateThingDocument, { arena: 'cleared', health: 1 });
  await server.restart();
  expect(await pagesOf(6)).toEqual([['cave', 'cleared', 'Pit2', 'pit02', 'pit2', 'pit10']]);
});

test.each([{ first: 0 }, { first: 201 }, { after: 'nonsense' }])(
  'the page %j is bad input',
  async (variables) => {
    expect((await server.refusal(op.ArenasDocument, variables)).code).toBe('BAD_USER_INPUT');
  },
);
