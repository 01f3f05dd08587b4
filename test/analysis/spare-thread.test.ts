import { readdirSync } from 'node:fs';
import { constants, getPriority } from 'node:os';
import { Thread } from '../../src/engine/threads/thread.ts';
import { holdMs, SpareThread } from '../../src/games/checkers/analysis/spare-thread.ts';
import { effortAt } from '../../src/games/checkers/computer/levels.ts';
import { questionAbout } from '../../src/games/checkers/computer/question.ts';
import { SearchPool } from '../../src/games/checkers/computer/search-pool.ts';
import { newMatch } from '../computer/games.ts';
import { until } from '../support/until.ts';
import { skipFor } from '../support/wanting.ts';

const quick = questionAbout(newMatch('ENGLISH'), effortAt(1));
const endless = { ...questionAbout(newMatch('INTERNATIONAL'), effortAt(8)), ms: Infinity };
const { signal: never } = new AbortController();
const pool = new SearchPool(1);
const [onOneCore, onTwoCores] = [new SpareThread(pool, 1), new SpareThread(pool, 2)];
afterAll(() => [pool, onOneCore, onTwoCores].forEach((each) => each.rest()));

/** Starts a search that runs until the function that it gives is called. */
function forEver(search) {
  const stopping = new AbortController();
  const running = search(stopping.signal);
  return async () => {
    stopping.abort();
    await expect(running).rejects.toThrow();
  };
}

test.each([
  [1, 0, 0, 0],
  [1, 1, 0, 0],
  [1, 1, 1, Infinity],
  [2, 1, 1, 1000],
  [2, 1, 9, 1000],
  [8, 4, 9, 0],
])(
  'on %i cores, with %i searches running and %i for matches, it holds back for %d ms',
  (cores, running, matches, ms) => {
    expect(holdMs({ running, matches }, cores)).toBe(ms);
  },
);

test('a match and a hint get their answers while an analysis is in a search that never ends', async () => {
  const run = jest.spyOn(Thread.prototype, 'run');
  const stop = forEver((signal) => onOneCore.think('ana', endless, signal));
  await until(() => run.mock.calls.length === 1);
  expect(pool.load).toEqual({ running: 0, matches: 0 });
  for (const purpose of ['match', 'advice'])
    expect((await pool.think(purpose, quick)).move.side).toBe('BLACK');
  await stop();
});

test("with no core free, it starts no search until every match's has ended", async () => {
  const [first, second] = [1, 2].map(() => forEver((signal) => pool.think('match', endless, signal)));
  const [run, looks] = [jest.spyOn(Thread.prototype, 'run'), jest.spyOn(pool, 'load', 'get')];
  const thought = onOneCore.think('ana', quick, never);
  for (const stop of [first, second]) {
    looks.mockClear();
    await until(() => looks.mock.calls.length >= 3);
    expect(run).not.toHaveBeenCalledWith(quick, never);
    await stop();
  }
  await thought;
  expect(run).toHaveBeenCalledWith(quick, never);
});

test("with a core free, it goes on beside a match's search that never ends", async () => {
  const stop = forEver((signal) => pool.think('match', endless, signal));
  expect((await onTwoCores.think('ana', quick, never)).move.side).toBe('BLACK');
  await stop();
});

test('holders take turns, however many searches one has waiting', async () => {
  const served = [];
  const holders = ['desk', 'desk', 'desk', 'desk', 'ana', 'bia'];
  await Promise.all(
    holders.map((holder) => onTwoCores.think(holder, quick, never).then(() => served.push(holder))),
  );
  expect(served).toEqual(['desk', 'ana', 'bia', 'desk', 'desk', 'desk']);
});

test("an engine's search makes way when its turn comes, and holds up no other engine", async () => {
  const matches = { load: { running: 0, matches: 0 } };
  const [spare, served] = [new SpareThread(matches, 1), []];
  const search = (holder, engine, ended) =>
    spare.inTurn({ holder, engine }, async () => (served.push(`${holder} ${engine}`), ended), never);
  let end;
  const first = search('desk', 'Scan', new Promise((resolve) => (end = resolve)));
  const later = ['desk', 'desk', 'ana'].map((holder) => search(holder, 'Scan'));
  await search('bia', 'Other');

  let [looks, playing] = [0, 1];
  Object.defineProperty(matches, 'load', { get: () => (looks++, { running: playing, matches: playing }) });
  end();
  await first;
  await until(() => looks >= 3);
  expect(served).toEqual(['desk Scan', 'bia Other']);
  playing = 0;
  await Promise.all(later);
  expect(served.slice(2)).toEqual(['ana Scan', 'desk Scan', 'desk Scan']);
});

if (process.platform !== 'linux') skipFor('Linux', "an analysis's thread has the lowest priority");
else
  test('its thread has the lowest priority', async () => {
    await onTwoCores.think('ana', quick, never);
    const priorities = readdirSync('/proc/self/task').map((thread) => getPriority(Number(thread)));
    expect(priorities).toContain(constants.priority.PRIORITY_LOW);
  });
