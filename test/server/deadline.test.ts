import { setTimeout as sleep } from 'node:timers/promises';
import { nobodyPays } from '../../src/engine/payer.ts';
import { Deadline } from '../../src/api/deadline.ts';
import { Engine } from '../../src/engine/engine.ts';
import { freshId, useServer } from '../support/server.ts';

describe("a call's steps", () => {
  beforeEach(() => jest.useFakeTimers());
  afterEach(() => jest.useRealTimers());

  /** Each list is of steps that wait side by side, and a lone number is a pause. Gives when and how the call ends. */
  async function ending(plan) {
    const [deadline, started] = [new Deadline(nobodyPays), Date.now()];
    const taking = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
    const call = async () => {
      for (const part of plan)
        await (Array.isArray(part) ? Promise.all(part.map((ms) => deadline.wait(taking(ms)))) : taking(part));
    };
    const ended = call().then(
      () => ['done', Date.now() - started],
      (error) => [error.refusal.code, Date.now() - started],
    );
    await jest.advanceTimersByTimeAsync(20_000);
    return ended;
  }

  test.each([
    ['share 3 s when they are slow', [[1000], [1000], [2900]], ['UNAVAILABLE', 3000]],
    ['go on for any time while they are quick', Array(100).fill([150]), ['done', 15_000]],
    ['may still be quick once the time is spent', [[2990], [100], [100]], ['done', 3190]],
    ['but not slow', [[2990], [100], [900]], ['UNAVAILABLE', 3290]],
    ['count once where they wait side by side', [[1000, 1000, 1000], [1900]], ['done', 2900]],
    ['are not charged for a wait long ago', [[2900], 6000, [2900]], ['done', 11_800]],
  ])('%s', async (_, plan, expected) => {
    expect(await ending(plan)).toEqual(expected);
  });
});

describe('on a slow database', () => {
  const server = useServer();
  afterEach(() => jest.restoreAllMocks());

  test('a call of two commands does not wait in full for each, and its repeat applies once', async () => {
    const { execute } = Engine.prototype;
    const delays = [2900, 1000];
    jest.spyOn(Engine.prototype, 'execute').mockImplementation(async function (...given) {
      const outcome = await execute.apply(this, given);
      // The feed of results gives commands too.
      if (given[0].name === 'bowling') await sleep(delays.shift() ?? 0);
      return outcome;
    });
    const alley = freshId();
    const ball = (id) =>
      `${id}: roll(alley: "${alley}", name: "Ana", pins: 1, requestId: "${id}") { scoreboard { version } }`;
    const call = `mutation { ${ball('a')} ${ball('b')} }`;
    expect((await server.refusal(call)).code).toBe('UNAVAILABLE');
    expect((await server.call(call)).b.scoreboard.version).toBe(2);
  });
});
