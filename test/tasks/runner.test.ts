import { createIndexes } from '../../src/database/collections.ts';
import { connect } from '../../src/database/connect.ts';
import { PrismaJournal } from '../../src/database/journal/prisma-journal.ts';
import { recordFormat } from '../../src/database/storage-format.ts';
import { MongoTasks } from '../../src/database/task-store.ts';
import { Engine } from '../../src/engine/engine.ts';
import { TaskRunner } from '../../src/engine/tasks/task-runner.ts';
import { taskRequestId } from '../../src/engine/tasks/task.ts';
import { unavailable } from '../../src/engine/unavailable.ts';
import { emptyDatabaseUrl } from '../support/database.ts';
import { documentsIn } from '../support/journal.ts';
import { runPlacar } from '../support/process.ts';
import { until } from '../support/until.ts';
import { account, outbox, payments } from './post.ts';

let url, database, nodes, skipped;
/** Game time, which a test may move on. */
const time = { now: () => Date.now() + skipped };

beforeEach(async () => {
  [nodes, skipped] = [[], 0];
  database = await connect((url = emptyDatabaseUrl()));
  await Promise.all([createIndexes(database.prisma, []), recordFormat(database.driver.db())]);
});
afterEach(async () => {
  for (const { runner, engine } of nodes) await Promise.all([runner.stop(), engine.close()]);
  await database.close();
});

/** `before` is as for `payments`. With null, the node serves no tasks. */
function node(before = undefined, patience = {}, handler = {}) {
  const observer = { command() {}, committed() {}, trouble() {}, taskFailed: jest.fn() };
  const store = new MongoTasks(database.driver.db());
  const quick = { longestTryMs: 10_000, firstWaitMs: 1, mostFailures: 3, ...patience };
  const runner = new TaskRunner(store, time.now, observer, quick);
  const journal = new PrismaJournal(database.prisma, database);
  const engine = new Engine(journal, observer, { time, runner });
  runner.start(before === null ? [] : [{ ...payments(engine, before), ...handler }]);
  nodes.push({ runner, engine });
  return {
    ...{ store, runner, journal, observer },
    send: (key, amount, { inMs, from = 'main' } = {}) =>
      engine.execute(outbox, from, { type: 'send', key, to: 'ana', amount, inMs }),
    balance: async () => (await engine.read(account, 'ana')).state,
  };
}

const stored = () => documentsIn(url, 'tasks');
const allDone = () => until(async () => (await stored()).length === 0);
const never = () => new Promise(() => {});

test('the node that stores a task does it without claiming it, and the task is then deleted', async () => {
  const { send, balance, store } = node();
  jest.spyOn(store, 'claim').mockResolvedValue([]);
  await send('a', 5);
  await allDone();
  expect(await balance()).toBe(5);
});

test('a task is stored with its event or not at all', async () => {
  const { send, journal } = node(null);
  const append = jest.spyOn(journal, 'append');
  await send('a', 5);
  expect(append.mock.calls).toMatchObject([[[{ type: 'Sent' }], [{ table: 'Task', id: 'outbox:main/a' }]]]);
});

test('tasks wait for a node that serves their type, which takes them in batches', async () => {
  const { send } = node(null);
  await Promise.all(Array.from({ length: 250 }, (_, index) => send(`k${index}`, 1)));
  expect((await stored()).filter(({ holder }) => !holder)).toHaveLength(250);
  const sizes = [];
  const { balance, store } = node((tasks) => void sizes.push(tasks.length));
  const claim = jest.spyOn(store, 'claim');
  await allDone();
  expect(await balance()).toBe(250);
  // A slow database cuts a claim short, so only what the runner asks for is certain.
  expect(Math.max(...claim.mock.calls.map(([, count]) => count))).toBe(100);
  const claims = await Promise.all(claim.mock.results.map(({ value }) => value));
  expect(sizes[0]).toBe(claims.find(({ length }) => length > 0).length);
  expect(Math.max(...sizes)).toBeGreaterThan(1);
});

test('a task waits until it is due, and a later event replaces or cancels it', async () => {
  const { send, balance } = node();
  const inMs = 3_600_000;
  await send('replaced', 1, { inMs });
  await send('replaced', 10, { inMs });
  await send('cancelled', 100, { inMs });
  await send('cancelled', -1);
  await send('now', 1000);
  await until(async () => (await stored()).length === 1);
  expect(await balance()).toBe(1000);
  skipped = inMs;
  await allDone();
  expect(await balance()).toBe(1010);
});

test('a task that is replaced while it is being done does not take its successor with it', async () => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const [busy, other] = [node(() => held), node(null)];
  await busy.send('a', 1);
  await other.send('a', 10, { inMs: 3_600_000 });
  const settle = jest.spyOn(busy.store, 'settle');
  release();
  await until(() => settle.mock.results[0]?.value.then(() => true));
  expect(await stored()).toMatchObject([{ version: 2 }]);
});

test('a task whose node died after its effect is done again, and applies once', async () => {
  const dying = node();
  jest.spyOn(dying.store, 'settle').mockImplementation(never);
  await dying.send('a', 5);
  await until(async () => (await dying.balance()) === 5);
  await dying.runner.stop();
  const tries = jest.fn();
  const { balance } = node(tries);
  await allDone();
  expect([await balance(), tries.mock.calls.length]).toEqual([5, 1]);
});

test('a long task is left to the node that renews its lease, and handed back when that node stops', async () => {
  const slow = node(never);
  const renew = jest.spyOn(slow.store, 'renew');
  const tries = jest.fn();
  const { balance } = node(tries);
  await slow.send('a', 5);
  await until(() => renew.mock.calls.length >= 5);
  expect(tries).not.toHaveBeenCalled();
  await slow.runner.stop();
  await allDone();
  expect(await balance()).toBe(5);
});

test('three nodes that lose their first settlements apply each of many tasks once', async () => {
  const three = [node(), node(), node()];
  for (const { store } of three) {
    const settle = store.settle.bind(store);
    let calls = 0;
    store.settle = (...args) => (calls++ > 0 ? settle(...args) : Promise.reject(new Error('Cut')));
  }
  await Promise.all(
    Array.from({ length: 90 }, (_, n) =>
      three[n % 3].send(`k${n}`, 1, { from: `s${n % 9}`, inMs: n % 2 ? 200 : undefined }),
    ),
  );
  await allDone();
  expect(await three[0].balance()).toBe(90);
});

test.each([
  ['is refused', 13, undefined, /Not 13/],
  ['hangs', 1, never, /took over 50 ms/],
  ['throws', 1, () => JSON.parse('{'), /JSON/],
])('a task that %s backs off, and is then parked with its cause', async (_, amount, before, cause) => {
  const { send, store, observer } = node(before, { longestTryMs: before ? 50 : 10_000 });
  await send('a', amount);
  await until(async () => (await store.count(time.now())).get('post.pay').parked);
  expect(await stored()).toMatchObject([{ failures: 3, cause: expect.stringMatching(cause) }]);
  expect(observer.taskFailed.mock.calls.map(([, , parked]) => parked)).toEqual([false, false, true]);
  expect(await store.count(time.now())).toEqual(new Map([['post.pay', { due: 0, late: 0, parked: 1 }]]));
});

test('a handler may say which of its tasks can take any time', async () => {
  const unhurried = ({ id }) => id.endsWith('/slow');
  const { send, store, observer } = node(never, { longestTryMs: 20 }, { unhurried });
  await send('slow', 1);
  await send('usual', 1);
  await until(async () => (await store.count(time.now())).get('post.pay').parked);
  expect(observer.taskFailed.mock.calls.map(([task]) => unhurried(task))).toEqual([false, false, false]);
});

test('each failure doubles the wait', async () => {
  const { send } = node(undefined, { firstWaitMs: 1_000_000, mostFailures: 9 });
  await send('a', 13);
  for (const [failures, wait] of [
    [1, 1],
    [2, 2],
    [3, 4],
  ]) {
    const [{ readyAt }] = await until(async () => (await stored())[0].failures === failures && stored());
    expect(Math.round((readyAt - time.now()) / 1_000_000)).toBe(wait);
    skipped += wait * 1_000_000;
  }
});

test('a database that is away parks nothing', async () => {
  let tries = 0;
  const { send, balance, observer } = node(() => (++tries <= 4 ? Promise.reject(unavailable()) : undefined));
  await send('a', 5);
  await allDone();
  expect([await balance(), observer.taskFailed.mock.calls]).toEqual([5, []]);
});

test('tasks are counted as due, and after 5 s as late', async () => {
  const { send, store } = node(null);
  await Promise.all([send('a', 1), send('b', 1, { inMs: 58_000 }), send('c', 1, { inMs: 3_600_000 })]);
  expect((await store.count(time.now() + 60_000)).get('post.pay')).toEqual({ due: 2, late: 1, parked: 0 });
});

test.each([
  ['is put off is not late', 'dueAt', undefined],
  ['is left to other nodes is late', 'until', { due: 1, late: 1, parked: 0 }],
])('a task that %s', async (_, answer, counted) => {
  const then = time.now() + 3_600_000;
  const { send, store } = node(
    undefined,
    {},
    { run: (tasks) => tasks.map(async () => ({ [answer]: then })) },
  );
  await send('a', 1);
  await until(async () => (await stored())[0].readyAt.getTime() === then);
  // The count reads what a majority has, and this write waits for one.
  await send('b', 1, { inMs: 7_200_000 });
  expect((await store.count(time.now() + 60_000)).get('post.pay')).toEqual(counted);
});

test('placar tasks lists what is parked, and retries one or all', async () => {
  let broken = true;
  const { send, balance } = node(() =>
    broken ? Promise.reject(new Error('No\nledger \u001b[2J')) : undefined,
  );
  await Promise.all([send('a', 1), send('b', 10), send('c', 100)]);
  await until(async () => (await stored()).every(({ parkedAt }) => parkedAt));
  const tasks = async (...args) => {
    const placar = runPlacar(['tasks', ...args], { DATABASE_URL: url });
    return [await placar.exited, placar.output()];
  };
  const line = /^outbox:main\/b\tpost\.pay\t\S+Z\t3 failures\tNo\\u000aledger \\u001b\[2J$/m;
  expect(await tasks()).toEqual([0, expect.stringMatching(line)]);
  expect(await tasks('--retry', 'nothing')).toEqual([
    1,
    expect.stringContaining('No parked task has the id'),
  ]);

  broken = false;
  expect(await tasks('--retry', 'outbox:main/b')).toEqual([0, expect.stringContaining('1 parked task will')]);
  await until(async () => (await stored()).length === 2);
  expect(await balance()).toBe(10);
  await tasks('--retry');
  await allDone();
  expect([await balance(), await tasks()]).toEqual([111, [0, 'No task is parked.\n']]);
});

test("a task's request id, which is stored, stays as it is", () => {
  expect(taskRequestId({ id: 'a:b/c', version: 7 })).toBe(`task a:b/c 7 ${'.'.repeat(120)}`);
});
