import { setImmediate as turn } from 'node:timers/promises';
import { Arrivals } from '../../src/server/operating/arrivals.ts';

beforeEach(() => jest.useFakeTimers({ doNotFake: ['setImmediate', 'nextTick'] }));
afterEach(() => jest.useRealTimers());

/** Work that was asked for just after a connection, and a way to bring one more in each turn. */
function underArrivals() {
  const arrivals = new Arrivals();
  const started = [];
  arrivals.note();
  const all = Promise.all(['a', 'b'].map((name) => arrivals.after(() => started.push(name))));
  const arrive = async (count) => {
    for (let each = 0; each < count; each++) {
      await turn();
      arrivals.note();
    }
  };
  return { started, all, arrive };
}

test('with nobody arriving, work starts at once', () => {
  expect(new Arrivals().after(() => 'started')).toBe('started');
});

test('work waits while every turn brings a connection, then starts in order', async () => {
  const { started, all, arrive } = underArrivals();
  await arrive(50);
  expect(started).toEqual([]);
  await all;
  expect(started).toEqual(['a', 'b']);
});

test('connections that never stop hold work for 100 ms at most', async () => {
  const { started, arrive } = underArrivals();
  await arrive(5);
  jest.advanceTimersByTime(100);
  await arrive(2);
  expect(started).toEqual(['a', 'b']);
});
