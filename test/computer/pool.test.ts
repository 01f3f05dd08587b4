import { readdirSync } from 'node:fs';
import { constants, getPriority } from 'node:os';
import { pathToFileURL } from 'node:url';
import { effortAt } from '../../src/games/checkers/computer/levels.ts';
import { questionAbout } from '../../src/games/checkers/computer/question.ts';
import { SearchPool } from '../../src/games/checkers/computer/search-pool.ts';
import { skipFor } from '../support/wanting.ts';
import { newMatch } from './games.ts';

const quick = questionAbout(newMatch('ENGLISH'), effortAt(1));
const endless = { ...questionAbout(newMatch('ENGLISH'), effortAt(8)), ms: Infinity };
let pool;
beforeEach(() => (pool = new SearchPool(1)));
afterEach(() => pool.rest());

test('a full queue of advice refuses more, and takes turns with matches', async () => {
  const done = [];
  const ask = (purpose) => pool.think(purpose, quick).then(() => done.push(purpose));
  const accepted = Array.from({ length: 9 }, () => ask('advice'));
  const refused = ask('advice');
  accepted.push(ask('match'), ask('match'));
  await expect(refused).rejects.toMatchObject({ refusal: { code: 'RATE_LIMITED', details: { limit: 8 } } });
  await Promise.all(accepted);
  expect(done.slice(0, 5)).toEqual(['advice', 'match', 'advice', 'match', 'advice']);
});

test('an abandoned search frees its thread', async () => {
  const stopping = new AbortController();
  const abandoned = pool.think('match', endless, stopping.signal);
  const next = pool.think('match', quick);
  stopping.abort();
  await expect(abandoned).rejects.toThrow();
  expect((await next).move.side).toBe('BLACK');
});

test('a worker that throws or exits fails its own search only, and is replaced', async () => {
  pool = new SearchPool(1, pathToFileURL(`${__dirname}/failing-worker.js`));
  const results = await Promise.allSettled(
    [1, 3, 2, 4].map((seed) => pool.think('match', { ...quick, seed })),
  );
  expect(results.map(({ value, reason }) => value?.score ?? reason.message)).toEqual([
    'It broke.',
    3,
    'A thread ended early.',
    4,
  ]);
});

if (process.platform !== 'linux') skipFor('Linux', 'the worker lowers its own priority');
else
  test("the worker lowers its own priority, not the server's", async () => {
    const before = getPriority();
    await pool.think('advice', quick);
    expect(getPriority()).toBe(before);
    const priorities = readdirSync('/proc/self/task').map((thread) => getPriority(Number(thread)));
    expect(Math.max(...priorities)).toBeGreaterThanOrEqual(constants.priority.PRIORITY_BELOW_NORMAL);
  });
