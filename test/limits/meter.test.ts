import { nobodyPays } from '../../src/engine/payer.ts';
import { Meter } from '../../src/server/graphql/limits/meter.ts';
import { times } from './crowd.ts';

const started = [];
afterEach(async () => {
  for (const meter of started.splice(0).reverse()) meter.stop();
  await new Promise(setImmediate);
});

function charged(cost, applied = false, payer = nobodyPays) {
  const meter = new Meter(payer);
  started.push(meter);
  meter.charge(cost, applied);
  return meter;
}

const codeOf = (meter) => meter.finish({ data: {} }).errors?.[0].originalError.refusal.code;

test('a large result waits for the one before it, and smaller ones do not', async () => {
  const [first, second] = [charged(20_000), charged(20_000)];
  expect([first, second, charged(10_000), charged(10)].map(({ turn }) => Boolean(turn))).toEqual([
    false,
    true,
    false,
    false,
  ]);
  first.finish({});
  await second.turn;
  expect(codeOf(second)).toBeUndefined();
});

test('one that is given up while it waits passes its turn on', async () => {
  const [first, gone, third] = times(3, () => charged(20_000));
  gone.stop();
  first.finish({});
  await third.turn;
  expect(third.stopped).toBe(false);
});

test('beyond 64 that wait, a query is turned away and a mutation is told to repeat', () => {
  times(65, () => charged(20_000));
  expect([codeOf(charged(20_000)), codeOf(charged(20_000, true))]).toEqual(['RATE_LIMITED', 'UNAVAILABLE']);
});

test('large results that nobody reads keep new ones out until they are read', async () => {
  let read;
  const reading = new Promise((resolve) => (read = resolve));
  times(5, () => charged(1_200_000).finish({}, () => reading));
  expect(codeOf(charged(20_000))).toBe('RATE_LIMITED');
  read();
  await reading;
  expect(codeOf(charged(20_000))).toBeUndefined();
});

test("one account has only eight large reads waiting, and another's goes before most of them", async () => {
  const [greedy, other] = [{}, {}].map((account) => ({ ...nobodyPays, account, rationed: true }));
  const [first, second, third, ...rest] = times(10, () => charged(20_000, false, greedy));
  const modest = charged(20_000, false, other);
  expect(codeOf(rest.pop())).toBe('RATE_LIMITED');
  first.stop();
  await second.turn;
  second.stop();
  await modest.turn;
  expect(third.turn).toBeDefined();
});

test('a long list is let through a slice at a time, whole and in order', async () => {
  const list = times(100, (n) => n);
  const paced = charged(100_000).paced(list, 200);
  expect(paced.filter((item) => item instanceof Promise)).toHaveLength(90);
  expect(await Promise.all(paced)).toEqual(list);
});

test('results that wait for something slow step aside, as far as memory allows', async () => {
  const slow = times(6, () => charged(100_000));
  const next = charged(100_000);
  await next.turn;
  const last = charged(20_000);
  for (let turn = 0; turn < 10; turn++) await new Promise(setImmediate);
  expect(last.turn).toBeDefined();
  next.finish({});
  await last.turn;
  expect(slow.map(codeOf)).toEqual(Array(6).fill(undefined));
});
