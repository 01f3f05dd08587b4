import { getPriority } from 'node:os';
import { dirname } from 'node:path';
import { ProcessPool } from '../../src/games/checkers/engines/process-pool.ts';
import { international, notation, parseFen } from '../../src/games/checkers/match/rules/index.ts';
import { until } from '../support/until.ts';
import { testEngine, testLimits } from './engines.ts';

const pools = [];
afterEach(() => Promise.all(pools.splice(0).map((pool) => pool.stop())));

const story = { variant: 'INTERNATIONAL', start: parseFen(international, 'W:W38,50:B32,22,1'), moves: [] };

function poolOf(modes, limits = {}, program = {}) {
  const engine = testEngine('E', ...modes);
  const reports = [];
  const pool = new ProcessPool(
    { ...engine.program, ...program },
    {
      size: 1,
      priority: 1,
      limits: { ...testLimits, ...limits },
      report: ({ why }, about) => reports.push({ why, ...about }),
    },
  );
  pools.push(pool);
  const search = (request = {}) =>
    pool.search({
      game: 'a',
      story,
      mode: 'think',
      ms: () => 20,
      signal: new AbortController().signal,
      ...request,
    });
  return { ...engine, pool, reports, search };
}

test('an engine starts when it is needed, in its own folder, at a low priority and with no secret', async () => {
  Object.assign(process.env, { PLACAR_API_KEY: 'secret', DATABASE_URL: 'secret', ANY_TOKEN: 'secret' });
  const { search, runs } = poolOf(['good']);
  expect(runs()).toEqual([]);
  for (const game of ['a', 'a', 'b']) await search({ game });
  const [{ cwd, env, priority, heard }, second] = runs();
  expect([cwd, priority, second]).toEqual([dirname(process.execPath), Math.max(1, getPriority()), undefined]);
  expect(env.PATH).toBe(process.env.PATH);
  expect(Object.values(env)).not.toContain('secret');
  const question = [expect.stringMatching(/^pos pos=Wb/), 'level move-time=0.020', 'go think'];
  expect(heard).toEqual(['hub', 'init', 'new-game', ...question, ...question, 'new-game', ...question]);
});

test.each(['good', 'babble'])(
  'one that is set to be %s gives its move, line, score and depth',
  async (mode) => {
    const { search, reports } = poolOf([mode]);
    const { move, line, score, depth } = await search();
    expect([notation(move), line.map(notation), score, depth]).toEqual(['38x27x18', ['38x27x18'], 100, 7]);
    expect(reports).toEqual([]);
  },
);

test('one that overruns its time is told to stop, and its move counts', async () => {
  const slowdown = jest.fn(() => Infinity);
  const { search, asked, runs, reports } = poolOf(['slow'], { slowdown });
  const answer = search();
  await asked();
  // One deadline passes at once, and the next never does.
  slowdown.mockReturnValueOnce(0);
  await answer;
  expect([runs()[0].heard.at(-1), reports]).toEqual(['stop', []]);
});

test.each([
  ['die', 'CRASHED', { stderr: 'out of cheese\n' }, {}],
  ['illegal', 'ILLEGAL_MOVE', { stdout: expect.stringContaining('done move=1-50') }, {}],
  ['flood', 'FLOODED', {}, {}],
  ['long-line', 'FLOODED', { stdout: 'x'.repeat(500) }, {}],
  ['hang', 'HUNG', {}, { graceMs: 1 }],
  ['mute', 'NOT_STARTED', {}, { startMs: 1 }],
])('one that is set to %s is ended, reported as %s and tried once more', async (mode, why, words, limits) => {
  const { search, reports, running } = poolOf([mode], limits);
  await expect(search()).rejects.toMatchObject({ why });
  expect(reports).toMatchObject([0, 1].map(() => ({ why, match: 'a', ...words })));
  expect(running()).toEqual([]);
});

test('a fresh process may answer where the first has failed', async () => {
  const { search, reports, runs, running } = poolOf(['illegal', 'good']);
  expect(notation((await search()).move)).toBe('38x27x18');
  expect([reports.length, running()]).toEqual([1, [runs()[1].pid]]);
});

test('a program that has gone since the start is reported', async () => {
  const { search } = poolOf([], {}, { program: '/no/such/engine' });
  await expect(search()).rejects.toMatchObject({ why: 'NOT_STARTED' });
});

test('no deadline comes nearer while the machine is too busy for the engine', async () => {
  let ticks = 0;
  const { search, release, reports, asked } = poolOf(['held'], {
    graceMs: 1,
    slowdown: () => (ticks++, Infinity),
  });
  const answer = search();
  await asked();
  ticks = 0;
  await until(() => ticks > 3);
  release();
  await answer;
  expect(reports).toEqual([]);
});

test('a search waits for a process, hurries a long one, and leaves when nobody wants it', async () => {
  const { search, runs, asked, searches } = poolOf(['slow']);
  const long = search({ ms: () => 600_000 });
  await asked();
  const [gone, short] = [new AbortController(), new AbortController()];
  const unwanted = search({ ms: () => 600_000, signal: gone.signal });
  gone.abort();
  await expect(unwanted).rejects.toMatchObject({ name: 'AbortError' });
  const next = search({ signal: short.signal });
  await long;
  await asked(2);
  short.abort();
  await next;
  expect([runs().length, searches().length]).toEqual([1, 2]);
});

test.each([
  ['think', ['0.200', '0.300', '0.600']],
  ['analyze', ['0.600', '0.600', '0.600']],
])('three that %s at once, each for 0.6 s, get %j', async (mode, seconds) => {
  const { search, runs } = poolOf(['good']);
  await Promise.all(seconds.map(() => search({ mode, ms: () => 600 })));
  expect(runs()[0].heard.flatMap((line) => line.split('move-time=').slice(1))).toEqual(seconds);
});

test('one that is idle is ended, and one that dies while idle is replaced without blame', async () => {
  const idle = poolOf(['good'], { idleMs: 1, quitMs: 600_000 });
  await idle.search();
  await until(() => idle.running().length === 0);
  expect(idle.runs()[0].heard.at(-1)).toBe('quit');

  const { search, runs, reports, pool } = poolOf(['good']);
  await search();
  process.kill(runs()[0].pid, 'SIGKILL');
  await pool.slots[0].process.ended;
  await search();
  expect([runs().length, reports]).toEqual([2, []]);
});

test('a stop ends one that ignores quit and SIGTERM, with what it has started, and blames nobody', async () => {
  const { search, asked, pool, running, reports, runs } = poolOf(['stubborn']);
  const outcome = search().catch((error) => error.name);
  await asked();
  expect(running()).toHaveLength(2);
  await pool.stop();
  expect(running()).not.toContain(runs()[0].pid);
  await until(() => running().length === 0);
  expect([await outcome, reports, runs().length]).toEqual(['AbortError', [], 1]);
});
