import { naturalOrder } from '../../src/database/row-pages.ts';
import { defineTable } from '../../src/database/table.ts';
import { taskRequestId } from '../../src/engine/tasks/task.ts';
import { modules } from '../../src/modules.ts';
import { exported, imported, kinds } from '../operating/backups.ts';
import { documentsIn } from '../support/journal.ts';
import { TestServer } from '../support/server.ts';
import { until } from '../support/until.ts';
import { account, outbox, post } from './post.ts';

const servers = [];
afterEach(() => Promise.all(servers.splice(0).map((server) => server.stop())));

function serve(settings = {}, module = post) {
  const server = Object.assign(new TestServer(settings), { modules: [...modules, module] });
  servers.push(server);
  return server.start();
}

const allDone = (server) => until(async () => (await documentsIn(server.databaseUrl, 'tasks')).length === 0);

test('a module brings several kinds of stream, its settings and its refusal codes', async () => {
  const server = await serve({ POST_PAYEE: 'bia' });
  await server.call('mutation { send(key: "a", amount: 5) }');
  await allDone(server);
  const names = 'enumValues { name }';
  const { games, codes, ...rest } = await server.call(`{ balance server { games }
    events(game: ACCOUNT, id: "bia") { type data }
    games: __type(name: "Game") { ${names} } codes: __type(name: "ErrorCode") { ${names} } }`);
  expect(rest).toEqual({
    balance: 5,
    server: { games: ['BOWLING', 'CHECKERS', 'RPG', 'POST'] },
    events: [{ type: 'Paid', data: { amount: 5 } }],
  });
  expect(games.enumValues.map(({ name }) => name).sort()).toEqual([
    'ACCOUNT',
    'BOWLING',
    'CHECKERS',
    'LEAGUE',
    'POST',
    'RPG',
    'TOURNAMENT',
  ]);
  expect(codes.enumValues).toContainEqual({ name: 'UNLUCKY' });
  expect((await server.refusal('mutation { pay(amount: 13, requestId: "r") }')).code).toBe('UNLUCKY');
});

test("a client cannot use a task's request id", async () => {
  const server = await serve();
  const id = taskRequestId({ id: 'outbox:main/a', version: 1 });
  expect(await server.refusal(`mutation { pay(amount: 1, requestId: "${id}") }`)).toMatchObject({
    code: 'BAD_USER_INPUT',
    details: { field: 'requestId' },
  });
});

test('an import owes the tasks that were not done, and applies none twice', async () => {
  const first = await serve();
  await first.call('mutation { send(key: "done", amount: 1) }');
  await allDone(first);
  await first.stop();
  const idle = await serve({ DATABASE_URL: first.databaseUrl }, { ...post, handlers: undefined });
  await idle.call('mutation { send(key: "owed", amount: 10) }');
  expect(await idle.call('{ balance }')).toEqual({ balance: 1 });

  const url = await imported(await exported(idle.databaseUrl), undefined, [...kinds, outbox, account]);
  const restored = await serve({ DATABASE_URL: url });
  await allDone(restored);
  expect(await restored.call('{ balance }')).toEqual({ balance: 11 });
});

test('a process that does not serve bowling still answers for PLACAR_LANES, and has every error code', async () => {
  const server = await serve({ PLACAR_GAMES: 'rpg', PLACAR_LANES: '1-2,vip' });
  const { server: info, __type } = await server.call(
    '{ server { lanes } __type(name: "ErrorCode") { enumValues { name } } }',
  );
  expect(info.lanes).toEqual(['1', '2', 'vip']);
  expect(__type.enumValues).toContainEqual({ name: 'TOO_MANY_PINS' });
});

const withKind = (changes) => ({ kinds: [{ ...post.kinds[0], kind: { ...outbox, ...changes } }] });
const withTable = (model, indexes = {}) =>
  withKind({ tables: [defineTable(model, { indexes, order: naturalOrder, rows: () => [] })] });

test.each([
  [withTable('Parcel'), /Parcel, but prisma\/ has no such model/],
  [withTable('Lane'), /Two tables .* lanes/],
  [withTable('Event'), /Two tables .* events/],
  [withKind({ name: 'rpg' }), /kind of stream rpg is declared twice/],
  [{ refusals: { DEAD: 422 } }, /refusal code DEAD is declared twice/],
  [{ handlers: () => [{ type: 'checkers.flag' }] }, /type of task checkers.flag is declared twice/],
])('mistake %# in a module is an error at start', async (changes, message) => {
  await expect(serve({}, { ...post, ...changes })).rejects.toThrow(message);
});

test('an index on a field that its model lacks is an error at start', async () => {
  const server = Object.assign(new TestServer(), {
    modules: [{ ...post, ...withTable('Lane', { bySort: { key: { sort: 1 } } }) }],
  });
  await expect(server.start()).rejects.toThrow(/index of Lane names sort/);
});
