import { setImmediate as turn } from 'node:timers/promises';
import { Batcher } from '../../src/engine/batcher.ts';

/** A batcher whose calls end only when the test ends them. */
function held(capacity, crowd) {
  const calls = [];
  const ends = [];
  const batcher = new Batcher(
    (items) => {
      calls.push(items.join(''));
      return new Promise((resolve, reject) => ends.push({ resolve, reject }));
    },
    capacity,
    crowd,
  );
  const settled = async () => {
    for (let turns = 0; turns < 3; turns++) await turn();
    return calls;
  };
  const add = (items) => {
    for (const item of items) void batcher.add(item);
    return settled();
  };
  return { batcher, ends, add, settled };
}

beforeEach(() => jest.useFakeTimers({ doNotFake: ['setImmediate', 'nextTick'] }));
afterEach(() => jest.useRealTimers());

test('what arrives during a call goes into the next, up to its capacity', async () => {
  const { ends, add, settled } = held(3);
  await add('a');
  expect(await add('bcde')).toEqual(['a']);
  ends[0].resolve();
  expect(await settled()).toEqual(['a', 'bcd']);
  ends[1].resolve();
  expect(await settled()).toEqual(['a', 'bcd', 'e']);
});

test('a crowd gets a second call, and never a third', async () => {
  const { ends, add, settled } = held(100, 3);
  await add('a');
  expect(await add('bc')).toEqual(['a']);
  expect(await add('d')).toEqual(['a', 'bcd']);
  expect(await add('efg')).toEqual(['a', 'bcd']);
  ends[1].resolve();
  expect(await settled()).toEqual(['a', 'bcd', 'efg']);
});

test('a call that fails, or is stuck for a second, does not hold up the next', async () => {
  const { batcher, ends, add, settled } = held(100);
  const failing = batcher.add('a');
  await settled();
  await add('b');
  ends[0].reject(new Error('lost'));
  await expect(failing).rejects.toThrow('lost');
  await settled();
  expect(await add('c')).toEqual(['a', 'b']);
  jest.advanceTimersByTime(1000);
  expect(await settled()).toEqual(['a', 'b', 'c']);
});

test('with a gap, what comes soon after a call waits and goes together, and the first waits for nothing', async () => {
  jest.useFakeTimers();
  try {
    const calls = [];
    const batcher = new Batcher(
      async (items) => void calls.push(items),
      10,
      Infinity,
      () => 40,
    );
    for (const item of ['a', 'b', 'c']) {
      void batcher.add(item);
      await jest.advanceTimersByTimeAsync(15);
    }
    expect(calls).toEqual([['a'], ['b', 'c']]);
  } finally {
    jest.useRealTimers();
  }
});
