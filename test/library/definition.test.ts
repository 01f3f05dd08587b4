import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { settingsOf } from '../../src/config.ts';
import { createPlacar, defineGame, z } from '../../src/library/index.ts';
import { given } from '../../src/library/testing/index.ts';
import { modules } from '../../src/modules.ts';
import { duel, tally, tallyParts } from './games.ts';

/** A start that got as far as its database would say so. */
const start = (options) => createPlacar({ port: 0, databaseUrl: 'no address', ...options });

const { commands, events, decide, evolve } = tallyParts;

test.each([
  [{ name: 'My Game' }, 'name must be up to 32 lower-case letters'],
  [{ evolv: {} }, 'evolv is nothing that defineGame knows'],
  [{ initial: () => ({}) }, 'initial must be the first state itself'],
  [{ initial: {} }, 'initial does not fit the schema of the state (total: '],
  [{ view: z.object({}), show: () => JSON.parse('') }, 'show() of the initial state throws: SyntaxError'],
  [{ commands: { ...commands, add: { points: z.int() } } }, 'commands.add must be a z.object'],
  [{ commands: { ...commands, undo: z.object({}) } }, 'commands.undo has no decide.undo'],
  [{ decide: { ...decide, undo: () => null } }, 'decide.undo is not among the commands'],
  [{ evolve: { Added: evolve.Added } }, 'events.Spoilt has no evolve.Spoilt'],
  [{ commands: { ...commands, add: z.object({ id: z.string() }) } }, 'commands.add has a field called id'],
  [{ commands: { ...commands, add: z.object({ seat: z.string() }) } }, 'the game has no seats'],
  [
    { seats: ['A'], commands: { ...commands, add: z.object({ seat: z.string().optional() }) } },
    'not optional',
  ],
  [{ events: { ...events, Added: z.object({ type: z.string() }) } }, 'events.Added has a field called type'],
  [{ events: { ...events, Added: z.object({ on: z.date() }) } }, 'events.Added must be plain JSON data'],
  [{ state: z.object({ version: z.int() }) }, 'state has a field called version'],
  [{ view: z.object({}) }, 'view and show go together'],
  [{ view: z.object({ a: z.int() }), show: () => ({}) }, 'show() does not fit the schema of the view'],
  [{ timers: { end: { at: () => 1, fire: () => null } } }, 'timers.end.due must be a function'],
  [{ refusals: ['too much'] }, 'refusals.0 must be a code such as'],
  [{ name: 'bowling' }, 'The module bowling is declared twice'],
  [{ name: 'match' }, 'the server has a query called match already'],
  [{ name: 'point' }, 'it needs a type called Point, and that name is taken'],
])('the mistake in %p is named at the start', async (change, words) => {
  await expect(start({ games: [defineGame({ ...tallyParts, ...change })] })).rejects.toThrow(words);
});

test.each([
  [{ games: [tallyParts] }, 'has to be made with defineGame'],
  [{ games: ['bowling'] }, 'with the option builtIn'],
  [{ builtIn: ['chess'] }, 'may have bowling, checkers, rpg'],
  [{ builtIn: [] }, 'no game to serve'],
  [{ datadir: 'data' }, 'no option "datadir"'],
  [{ port: -1 }, 'The option port must be a whole number'],
  [{ webhooks: ['http://127.0.0.1:1/'] }, 'needs a PLACAR_WEBHOOK_SECRET'],
  [{ games: [tally] }, 'is not a MongoDB address'],
])('the options %p are refused by name', async (options, words) => {
  await expect(start(options)).rejects.toThrow(words);
});

test('every setting is a typed option', () => {
  const types = readFileSync(join(__dirname, '../../src/library/options.ts'), 'utf8');
  expect(Object.keys(settingsOf(modules)).filter((name) => !types.includes(`readonly ${name}?:`))).toEqual([
    'load',
  ]);
});

describe('a scenario', () => {
  const opened = { type: 'Opened', seat: 'LEFT', name: 'Ana', hand: 'ROCK', deadline: 5000 };
  const answer = { seat: 'RIGHT', name: ' Bia ', hand: 'PAPER' };

  test('starts from its events, and keeps the results of its steps', () => {
    const game = given(duel, [opened], { now: 0 })
      .when('play', answer)
      .thenEvent({ type: 'Ended', winner: 'Bia' });
    expect(game.results).toEqual([{ type: 'DuelEnded', data: { id: 'test', winner: 'Bia' } }]);
    expect(game.whenTimePasses(9000).thenNothing().now).toBe(9000);
  });

  test.each([
    [(game) => game.when('play', answer).thenEvent({ type: 'Ended', winner: 'Ana' }), /Ana/],
    [(game) => game.when('play', answer).thenNothing(), /Expected nothing, but got .*Ended/],
    [(game) => game.when('play', answer).thenRefused('DUEL_OVER'), /Expected the refusal DUEL_OVER/],
    [(game) => game.when('play', {}).thenEvent({ type: 'Ended' }), /got the refusal BAD_USER_INPUT/],
    [(game) => game.when('play', {}).when('play', answer), /Expect that with thenRefused/],
    [() => given(duel, [{ type: 'Opened' }]), /The given Opened is no event of duel \(seat/],
  ])('fails where it does not hold: %#', (steps, words) => {
    expect(() => steps(given(duel, [opened], { now: 0 }))).toThrow(words);
  });
});

test('each piece of code in the guide is in the example', () => {
  const squeezed = (file) => readFileSync(join(__dirname, '../..', file), 'utf8').replace(/\s+/g, '');
  const example = ['duel', 'server', 'duel.test']
    .map((name) => squeezed(`examples/duel/src/${name}.ts`))
    .join();
  const pieces = [...squeezed('docs/guides/game.md').matchAll(/```ts(.*?)```/g)].map(([, piece]) => piece);
  expect(pieces.length).toBeGreaterThan(10);
  expect(pieces.filter((piece) => !example.includes(piece))).toEqual([]);
});
