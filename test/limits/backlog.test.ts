import { setImmediate as turn } from 'node:timers/promises';
import { Accounts, staff, strangers } from '../../src/server/load/accounts.ts';
import { Backlog } from '../../src/server/load/backlog.ts';
import { times } from './crowd.ts';

// Time passes only where a test or a job says so.
beforeEach(() => jest.useFakeTimers({ doNotFake: ['setImmediate', 'nextTick', 'queueMicrotask'] }));
// What a test has left waiting must not start, and move the next one's clock.
let state;
afterEach(async () => {
  state.stalled = true;
  await pass(4);
  jest.useRealTimers();
});

function node({ limit = 1000, ...load } = {}) {
  state = { stalled: false, hasCommands: false, playedLately: true, ...load };
  const accounts = new Accounts(new Backlog(state, () => {}), limit);
  const log = [];
  const ask = (tab, name, ms = 0, { patient = false } = {}) =>
    tab.take({
      since: performance.now(),
      start: () => log.push(name) && jest.advanceTimersByTime(ms),
      refuse: patient ? undefined : ({ details }) => log.push(`${name} ${details.reason}`),
    });
  const socket = (address = 'venue', party = strangers) => accounts.own(address, party, 'calls');
  const count = (name) => log.filter((each) => each === name).length;
  return { state, log, ask, socket, count };
}

async function pass(ms) {
  for (const until = performance.now() + ms; performance.now() < until; jest.advanceTimersByTime(2))
    await turn();
}

test('a call with the key starts at once, and one with any secret before a crowd of strangers', async () => {
  const { log, ask, socket } = node();
  times(3, () => ask(socket(), 'stranger'));
  ask(socket('venue', 'token 1'), 'keypad');
  ask(socket('venue', staff), 'desk');
  await pass(2);
  expect(log).toEqual(['keypad', 'desk', 'stranger', 'stranger', 'stranger']);
});

test('a burst after a quiet spell is started a part in each turn, in order, and none of it is refused', async () => {
  const { log, ask, socket } = node();
  await pass(5000);
  const tab = socket('venue', staff);
  times(1000, (n) => ask(tab, n, 1));
  expect(log).toHaveLength(256);
  await pass(20);
  await pass(20);
  await pass(20);
  expect(log).toEqual(times(1000, (n) => n));
});

test('a node that stays behind refuses what is old, takes what is new, and keeps subscriptions', async () => {
  const { state, log, ask, socket } = node({ stalled: true });
  const tab = socket('venue', staff);
  state.stalled = false;
  times(256, () => ask(tab, 'first'));
  log.length = 0;
  state.stalled = true;
  ask(tab, 'old');
  ask(tab, 'screen', 0, { patient: true });
  await pass(1950);
  ask(tab, 'new');
  expect(log).toEqual([]);
  await pass(100);
  expect(log).toEqual(['old busy']);
  state.stalled = false;
  await pass(4);
  expect(log).toEqual(['old busy', 'screen', 'new']);
});

test.each([
  ['one socket', 1],
  ['a hundred', 100],
])(
  'long calls on %s get about a seventh of the time, and hold up no small ones beside them',
  async (_, sockets) => {
    const { log, ask, socket, count } = node();
    const tabs = times(sockets, () => socket());
    for (let round = 0; round < 200 / sockets; round++)
      for (const tab of tabs) ask(tab, 'long', 50, { patient: true });
    await pass(6000);
    const before = count('long');
    await pass(10_000);
    expect((count('long') - before) * 50).toBeLessThan(3100);
    expect(count('long')).toBeGreaterThan(before);
    ask(socket('elsewhere'), 'other');
    await pass(60);
    expect(log).toContain('other');
  },
);

test('a phone that is in debt holds up no neighbour, and is refused once it has waited ten seconds', async () => {
  const { log, ask, socket } = node();
  const greedy = socket();
  ask(greedy, 'first', 2500);
  ask(greedy, 'second');
  await pass(2510);
  const neighbour = socket();
  ask(neighbour, 'neighbour', 5);
  ask(neighbour, 'again');
  await pass(12);
  expect([log, greedy.overdrawn, greedy.mustRest]).toEqual([['first', 'neighbour', 'again'], true, true]);
  await pass(8000);
  expect(log.at(-1)).toBe('second costly');
});

test('the calls of one connection go on after their reads in the order in which those ended', async () => {
  const [tab, order] = [node().socket(), []];
  const goOn = async (call) => {
    await tab.turn();
    order.push(call);
    jest.advanceTimersByTime(1);
  };
  const calls = [1, 2, 3, 4].map(goOn);
  await turn();
  await Promise.all([...calls, goOn(5), pass(20)]);
  expect(order).toEqual([1, 2, 3, 4, 5]);
});

test("a venue's 2,000 small calls all start, with no rest between them", async () => {
  const { ask, socket, count } = node();
  for (const tab of times(400, () => socket())) times(5, () => ask(tab, 'small', 1));
  await pass(6100);
  expect(count('small')).toBe(2000);
});

test.each([
  ['with no limit', { limit: 0 }],
  ['while nobody plays', { playedLately: false }],
])('time is not rationed %s', async (_, options) => {
  const { ask, socket, count } = node(options);
  const tab = socket();
  times(10, () => ask(tab, 'long', 500));
  await pass(5100);
  expect(count('long')).toBe(10);
});
