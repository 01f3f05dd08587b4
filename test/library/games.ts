import { duel } from '../../examples/duel/src/duel.ts';
import { defineGame, instant, playerName, seat, z } from '../../src/library/index.ts';

export { duel };

const entry = z.object({ by: playerName, at: instant.optional(), note: z.string().nullable() });

/** A game with no secrets, whose commands misbehave on request. */
export const tallyParts = {
  name: 'tally',
  refusals: ['TOO_MUCH', 'NOT_YOUR_TURN'],
  state: z.object({ total: z.int(), entries: z.array(entry), extra: z.record(z.string(), z.unknown()) }),
  initial: { total: 0, entries: [], extra: {} },
  commands: {
    add: z.object({
      points: z.int().min(0).max(10),
      entries: z.array(entry).default([]),
      label: z.string().optional(),
    }),
    fail: z.object({ how: z.string() }),
  },
  events: {
    Added: z.object({
      total: z.int(),
      entries: z.array(entry),
      helpers: z.record(z.string(), playerName).optional(),
    }),
    Spoilt: z.object({ how: z.string() }),
  },
  decide: {
    add({ total }, { points, entries }, { refuse }) {
      if (total + points > 100) return refuse('TOO_MUCH', 'A tally stops at 100.', { total });
      const helpers = entries[0] && { first: entries[0].by };
      return points === 0 ? null : { type: 'Added', total: total + points, entries, helpers };
    },
    fail(state, { how }, { refuse }) {
      if (how === 'throw') throw new Error('The rules have a fault.');
      if (how === 'change in place') state.entries.push({ by: 'Ana', note: null });
      if (how === 'promise') return Promise.resolve(null);
      if (how === 'nothing') return undefined;
      if (how === 'unknown code') return refuse('NO_SUCH_CODE', '');
      if (how === 'unfit event') return { type: 'Added', total: 'many', entries: [] };
      return { type: 'Spoilt', how };
    },
  },
  evolve: {
    Added: (state, { total, entries }) => ({ ...state, total, entries: [...state.entries, ...entries] }),
    Spoilt(state, { how }) {
      if (how === 'evolve throws') throw new Error('The rules have a fault.');
      if (how === 'a Set in the state') return { ...state, seen: new Set() };
      return how === 'huge' ? { ...state, extra: { text: 'x'.repeat(1e6) } } : { ...state, total: 'none' };
    },
  },
  results: (_state, event) => event.entries?.map(({ by }) => ({ type: 'Counted', data: { who: [{ by }] } })),
};

export const tally = defineGame(tallyParts);

const secrets = z.record(z.string(), z.string());

/** A table at which each seat hides a word. After `begin` they take turns to step, and the first with two steps wins. */
export const raceParts = {
  name: 'race',
  refusals: ['NOT_YOUR_TURN'],
  table: { min: 2, max: 3, join: 'anyone', open: ({ order }) => order.length === 0, botPauseMs: 0 },
  state: z.object({
    secrets,
    order: z.array(seat),
    steps: z.int(),
    turnMs: z.int(),
    deadline: instant.nullable(),
    last: playerName.nullable(),
  }),
  initial: { secrets: {}, order: [], steps: 0, turnMs: 0, deadline: null, last: null },
  commands: {
    hide: z.object({ seat, word: z.string() }),
    begin: z.object({ seat, turnMs: z.int().default(3_600_000) }),
    step: z.object({ seat }),
    reset: z.object({}),
  },
  events: {
    Hid: z.object({ seat, word: z.string() }),
    Began: z.object({ order: z.array(seat), turnMs: z.int() }),
    Stepped: z.object({ name: playerName }),
  },
  decide: {
    hide: (_state, command) => ({ type: 'Hid', ...command }),
    begin: (_state, { turnMs }, { sitters }) => ({
      type: 'Began',
      order: sitters.map(({ seat }) => seat),
      turnMs,
    }),
    step: (state, { seat }, { refuse, sitters }) =>
      seat === turnIn(state) ? stepOf(state, sitters) : refuse('NOT_YOUR_TURN', 'Wait for your turn.'),
    reset: () => null,
  },
  evolve: {
    Hid: (state, { seat, word }) => ({ ...state, secrets: { ...state.secrets, [seat]: word } }),
    Began: (state, { order, turnMs }, { at }) => ({ ...state, order, turnMs, deadline: at + turnMs }),
    Stepped: (state, { name }, { at }) => ({
      ...state,
      steps: state.steps + 1,
      last: name,
      deadline: at + state.turnMs,
    }),
  },
  view: z.object({
    word: z.string().nullable(),
    turn: seat.nullable(),
    steps: z.int(),
    last: playerName.nullable(),
  }),
  show: (state, seat) => ({ ...state, word: state.secrets[seat] ?? null, turn: turnIn(state) }),
  publish: { Stepped: (event) => event },
  timers: { turn: { due: ({ deadline }) => deadline, fire: (state, { sitters }) => stepOf(state, sitters) } },
  bot: () => ['step'],
  outcome: ({ order, steps }) =>
    steps > order.length ? { places: [order.slice(0, 1), order.slice(1)] } : null,
  results: (_state, { type, name }) => (type === 'Stepped' ? { type: 'Stepped', data: { name } } : null),
};

const turnIn = ({ order, steps }) => order[steps % order.length] ?? null;

const stepOf = (state, sitters) => ({
  type: 'Stepped',
  name: sitters.find(({ seat }) => seat === turnIn(state)).name,
});

export const race = defineGame(raceParts);
