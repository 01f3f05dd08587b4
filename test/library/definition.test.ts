import { buildSchema, getNamedType } from 'graphql';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { settingsOf } from '../../src/config.ts';
import { createPlacar, defineGame, z } from '../../src/library/index.ts';
import { moduleOf } from '../../src/library/game/module.ts';
import { given } from '../../src/library/testing/index.ts';
import { modules } from '../../src/modules.ts';
import { duel, raceParts, tally, tallyParts } from './games.ts';

/** A start that got as far as its database would say so. */
const start = (options) => createPlacar({ port: 0, databaseUrl: 'no address', ...options });

const { commands, events, decide, evolve } = tallyParts;
const named = (values, typeName) => z.enum(values).meta({ typeName });

test.each([
  [{ name: 'My Game' }, 'name must be up to 32 lower-case letters'],
  [{ evolv: {} }, 'evolv is nothing that defineGame knows'],
  [{ initial: () => ({}) }, 'initial must be the first state itself'],
  [{ initial: {} }, 'initial does not fit the schema of the state (total: '],
  [{ initial: { ...tallyParts.initial, seen: new Set() } }, 'initial has an instance of Set at seen'],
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
  [
    { commands: { ...commands, add: z.object({ a: named(['A'], 'Same'), b: named(['B'], 'Same') }) } },
    'two schemas that differ are both called Same',
  ],
  [{ commands: { ...commands, add: z.object({ a: named(['A'], 'My Type') }) } }, '"My Type"'],
  [{ name: 'point' }, 'it needs a type called Point, and that name is taken'],
])('the mistake in %p is named at the start', async (change, words) => {
  await expect(start({ games: [defineGame({ ...tallyParts, ...change })] })).rejects.toThrow(words);
});

// A game's name is stored with its events, so it cannot give way to a new part of the schema or a new kind of stream.
test("since the release, Placar has taken no game's name but those in the changelog", async () => {
  const takenIn = (file) => {
    const schema = buildSchema(readFileSync(join(__dirname, file), 'utf8'));
    const roots = [schema.getQueryType(), schema.getSubscriptionType()];
    const names = [schema.getTypeMap(), ...roots.map((root) => root.getFields())].flatMap(Object.keys);
    return names.filter((name) => /^[A-Za-z][a-z\d]*$/.test(name)).map((name) => name.toLowerCase());
  };
  const released = takenIn('../fixtures/released.graphql');
  const taken = ['desk', 'ticket', 'reservation', 'reservations', 'import', 'imports'];
  // Once a process has served checkers, type-graphql keeps Person.matches, which leads to these. So changes.test.ts tries them in a new one.
  const underMatch = ['evaluation', 'judgement'];
  expect(new Set(takenIn('../../schema.graphql').filter((name) => !released.includes(name)))).toEqual(
    new Set([...taken, ...underMatch]),
  );
  const called = (names) => names.map((name) => defineGame({ ...tallyParts, name, listed: () => true }));
  for (const options of [
    { games: called(['deleted', 'screen', 'sharing']) },
    { games: called(taken), builtIn: [] },
  ])
    await expect(start(options)).rejects.toThrow('DATABASE_URL is not a MongoDB address');
  const kinds = modules.flatMap(({ kinds }) => kinds.map(({ kind }) => kind.name));
  expect(
    kinds
      .filter((name) => !name.includes('-'))
      .sort()
      .join(' '),
  ).toBe('bowling checkers erasure grant league lobby notice person rating result rpg tournament webhook');
});

const table = (change) => ({ table: { ...raceParts.table, ...change } });
const withCommand = (name, schema) => ({
  commands: { ...raceParts.commands, [name]: schema },
  decide: { ...raceParts.decide, [name]: () => null },
});

test.each([
  [{ table: true }, 'table must be an object such as { min: 2, max: 4 }'],
  [table({ min: 0 }), 'table.min must be a whole number from 1 to 100'],
  [table({ max: 2.5 }), 'table.max must be a whole number from 1 to 100'],
  [table({ min: 4 }), 'table.min is more than table.max'],
  [table({ join: 'all' }), "table.join must be 'anyone' or 'link'"],
  [table({ idleSeconds: 0 }), 'table.idleSeconds must be a whole number from 1'],
  [table({ botPauseMs: 60_001 }), 'table.botPauseMs must be a whole number from 0 to 60000'],
  [table({ players: 2 }), 'table.players is nothing that defineGame knows'],
  [table({ open: true }), 'table.open must be a function'],
  [table({ open: () => false }), 'table.open() must give true for the initial state'],
  [table({ open: () => JSON.parse('') }), 'table.open() of the initial state throws: SyntaxError'],
  [{ table: undefined, seats: ['A'] }, 'bot needs a table'],
  [{ rated: 'yes' }, 'rated must be true or false'],
  [{ rated: true, outcome: undefined }, 'rated needs a table and an outcome'],
  [{ outcome: () => ({ places: [] }) }, 'outcome() must give null for the initial state'],
  [{ outcome: () => JSON.parse('') }, 'outcome() of the initial state throws: SyntaxError'],
  [{ seats: ['A', 'B', 'B'] }, 'seats must be a list of 3 different ids'],
  [{ seats: () => ['A', 'B', 'C'] }, 'seats must be a list of 3 different ids'],
  [withCommand('leave', z.object({})), "commands.leave is the table's own"],
  [withCommand('pass', z.object({ seat: z.enum(['P1']) })), 'commands.pass.seat does not take the seat P2'],
  [{ commands: { go: z.object({}) }, decide: { go: () => null } }, 'no command has a field called seat'],
  [
    {
      events: { ...raceParts.events, SeatLeft: z.object({}) },
      evolve: { ...raceParts.evolve, SeatLeft: String },
    },
    "events.SeatLeft is the table's own",
  ],
  [{ events: { ...raceParts.events, Hid: z.object({ $: z.int() }) } }, 'events.Hid has a field called $'],
  [{ view: z.object({ seating: z.int() }) }, 'view has a field called seating'],
  [{ view: z.object({ asJson: z.int() }) }, 'view has a field called asJson'],
  [{ upgrade: { hid: String } }, 'upgrade.hid must be named for an event'],
  [{ upgrade: { Hid: {} } }, 'upgrade.Hid must be a function'],
  [{ pages: './public' }, "pages must be a folder's URL"],
])('a mistake in a game with a table is named at the start: %#', async (change, words) => {
  await expect(start({ games: [defineGame({ ...raceParts, ...change })] })).rejects.toThrow(words);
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
  const source = (file) => readFileSync(join(__dirname, '../../src', file), 'utf8');
  const types = source('library/options.ts');
  expect(types).toContain('interface PlacarOptions extends Partial<GameSettings>');
  const [, inherited] = /type GameSettings = (.*);/.exec(source('modules.ts'));
  const others = modules.filter(({ name }) => !new RegExp(`\\b${name}Settings`, 'i').test(inherited));
  expect(Object.keys(settingsOf(others)).filter((name) => !types.includes(`readonly ${name}?:`))).toEqual([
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

  test('of the example takes no answer after the deadline, though the timer has yet to fire', () => {
    expect(
      given(duel, [opened], { now: 5000 }).when('play', answer).thenRefused('DUEL_OVER').results,
    ).toEqual([]);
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

describe('a state is the same before and after it is stored', () => {
  /** Its one event adds these fields to the state, and its command adds `sent` to that event. */
  const keeping = (fields, sent = undefined) =>
    defineGame({
      name: 'keep',
      state: z.object({ hand: z.object({ size: z.int() }).optional() }),
      initial: {},
      commands: { go: z.object({}) },
      events: { Went: z.object({ sent: z.unknown().optional() }) },
      decide: { go: () => ({ type: 'Went', sent }) },
      evolve: { Went: (state) => ({ ...state, ...fields() }) },
    });
  class Hand {
    size = 1;
  }
  const circle = { parts: [] };
  circle.parts.push(circle);

  test.each([
    [{ hand: new Hand() }, 'an instance of Hand at hand'],
    [{ hand: Object.freeze({ size: 1, cards: [new Hand()] }) }, 'an instance of Hand at hand.cards.0'],
    [{ seen: new Set([1]) }, 'an instance of Set at seen'],
    [{ seen: new Map() }, 'an instance of Map at seen'],
    [{ on: new Date(0) }, 'an instance of Date at on'],
    [{ pile: new (class Pile extends Array {})() }, 'an instance of Pile at pile'],
    [{ best: -Infinity }, '-Infinity at best'],
    [{ mean: NaN }, 'NaN at mean'],
    [{ count: 1n }, '1n at count'],
    [{ next: Math.max }, '[Function: max] at next'],
    [{ cells: Array(2) }, 'undefined at cells.0'],
    [{ tags: { [Symbol()]: 1 } }, 'a symbol for a key at tags'],
    [{ circle }, 'a part that contains itself at circle.parts.0'],
  ])('%# is an error at its first step, in a state or an event', (fields, words) => {
    const game = keeping(() => fields);
    expect(() => given(game).when('go')).toThrow(`The state from evolve.Went has ${words},`);
    expect(() => given(game, [{ type: 'Went', sent: 1 }])).toThrow(words);
    const inEvent = words.replace(' at ', ' at sent.');
    const sending = keeping(() => ({}), fields);
    expect(() => given(sending).when('go')).toThrow(`The Went from decide.go has ${inEvent},`);
    expect(() => given(sending, [{ type: 'Went', sent: fields }])).toThrow(inEvent);
  });

  test('what JSON would change in passing is changed at once', () => {
    const card = { rank: 8 };
    const fields = { top: card, pile: [card], none: undefined, zero: -0, bare: Object.create(null) };
    const { state } = given(keeping(() => fields, 1)).when('go');
    expect(state).toStrictEqual({ top: card, pile: [card], zero: 0, bare: {} });
    expect([state.pile.includes(state.top), 'toString' in state.bare]).toEqual([false, true]);
  });

  test('an evolve that a replay would not repeat is an error', () => {
    expect(() => given(keeping(() => ({ luck: Math.random() }), 1)).when('go')).toThrow(
      'two different states',
    );
  });
});

describe("a GraphQL type's name", () => {
  const seat = z.enum(['NORTH', 'SOUTH']);
  const card = z.object({ suit: z.enum(['CLUBS', 'HEARTS']) });

  /** The type of each field of the view, and of each argument of its one command. */
  function typesOf(game) {
    const { query, mutation } = moduleOf(game).fields(buildSchema('type PageInfo { endCursor: String }'));
    const { [game.name]: read } = query;
    const fields = Object.values(getNamedType(read.type).getFields()).map(({ name, type }) => [name, type]);
    const args = Object.entries(Object.values(mutation)[0].args).map(([name, { type }]) => [
      `$${name}`,
      type,
    ]);
    return Object.fromEntries([...fields, ...args].map(([name, type]) => [name, getNamedType(type)]));
  }
  const eights = (view, play) =>
    typesOf(
      defineGame({
        name: 'eights',
        state: z.object(view).partial(),
        initial: {},
        commands: { play: z.object(play) },
        events: {},
        decide: { play: () => null },
        evolve: {},
      }),
    );
  const namesIn = (types) => Object.fromEntries(Object.entries(types).map(([key, { name }]) => [key, name]));

  test.each([
    [{ turn: seat, top: card }],
    [{ you: seat, hand: z.array(card), turn: seat, top: card }],
    [{ top: card, turn: seat, active: seat }],
  ])('is from its own place, whatever else the game has: %#', (view) => {
    const types = eights(view, { next: seat, card });
    expect(namesIn(types)).toMatchObject({
      turn: 'EightsTurn',
      top: 'EightsTop',
      $next: 'EightsPlayNext',
      $card: 'EightsPlayCardInput',
    });
    expect(String(types.top.getFields().suit.type)).toBe('EightsTopSuit!');
  });

  test('can be given, and is then one type wherever it stands', () => {
    const [side, face] = [seat.meta({ typeName: 'Seat' }), card.meta({ typeName: 'Card' })];
    const types = eights(
      { you: side.describe('Yours').nullable(), turn: side, hand: z.array(face), top: face.describe('Up') },
      { next: side.default('NORTH'), card: face },
    );
    expect(namesIn(types)).toMatchObject({ turn: 'Seat', top: 'Card', $card: 'CardInput' });
    expect(new Set([types.you, types.turn, types.$next]).size).toBe(1);
    expect(types.hand).toBe(types.top);
    expect(getNamedType(types.$card.getFields().suit.type)).toBe(
      getNamedType(types.top.getFields().suit.type),
    );
  });

  test("in the example is what its clients' variables are declared with", () => {
    expect(namesIn(typesOf(duel))).toMatchObject({
      first: 'DuelFirst',
      $seat: 'DuelFirstSeat',
      $hand: 'DuelFirstHand',
    });
  });
});

test('each piece of code in the guide is in the template', () => {
  const squeezed = (file) => readFileSync(join(__dirname, '../..', file), 'utf8').replace(/\s+/g, '');
  const template = ['game.ts', 'game.test.ts', 'page/table.ts', 'page/board.tsx']
    .map((name) => squeezed(`template/src/${name}`))
    .join();
  const pieces = [...squeezed('docs/guides/game.md').matchAll(/```tsx?(.*?)```/g)].map(([, piece]) => piece);
  expect(pieces.length).toBeGreaterThan(10);
  expect(pieces.filter((piece) => !template.includes(piece))).toEqual([]);
});
