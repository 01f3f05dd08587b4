import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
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

test('connections that never stop hold work for 250 ms at most', async () => {
  const { started, arrive } = underArrivals();
  await arrive(5);
  jest.advanceTimersByTime(250);
  await arrive(2);
  expect(started).toEqual(['a', 'b']);
});

test('a crowd is let in before its requests start, and those who hang up at once are heard', async () => {
  const arrivals = new Arrivals();
  const server = createServer((request) => {
    void arrivals.after(() => request.on('data', (body) => server.emit('heard', String(body))));
  });
  arrivals.watch(server);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const log = [];
  const all = new Promise((resolve) => {
    const record = (what) => log.push(what) === 60 && resolve(log);
    server.on('connection', () => record('in')).on('heard', record);
  });
  for (let each = 0; each < 30; each++) {
    const request = 'POST / HTTP/1.1\r\nHost: here\r\nContent-Length: 4\r\n\r\nball';
    connect(server.address().port, '127.0.0.1').end(request).resume();
  }
  expect(await all).toEqual([...Array(30).fill('in'), ...Array(30).fill('ball')]);
  server.close();
});
