import { z } from 'zod';
import { defineGame, seat } from '../../src/library/game/definition.ts';

export const secret = 'never-in-a-page';

const words = z.array(z.string());

/** Anyone says a word at any time, and "won" ends it. Each seat has a secret. */
export const chat = defineGame({
  name: 'chat',
  refusals: ['RUDE'],
  table: { min: 1, max: 3, join: 'anyone', open: ({ said }) => said.length === 0 },
  state: z.object({ said: words, winner: z.string().nullable() }),
  initial: { said: [], winner: null },
  view: z.object({ said: words, hand: z.string().nullable() }),
  show: ({ said }, seat) => ({ said, hand: seat ? `${secret} ${seat}` : null }),
  commands: { say: z.object({ seat, word: z.string() }), pass: z.object({ seat }) },
  events: { Said: z.object({ seat, word: z.string() }) },
  decide: {
    say: (_state, { seat, word }, { refuse }) =>
      word === 'rude' ? refuse('RUDE', 'Not here.') : { type: 'Said', seat, word },
    pass: () => null,
  },
  evolve: {
    Said: ({ said }, { seat, word }) => ({ said: [...said, word], winner: word === 'won' ? seat : null }),
  },
  bot: () => null,
  outcome: ({ winner }) => (winner ? { places: [[winner]] } : null),
});

/** It has no table, and no view but its state. */
export const count = defineGame({
  name: 'count',
  seats: ['LEFT'],
  state: z.object({ total: z.int() }),
  initial: { total: 0 },
  commands: { add: z.object({ seat, points: z.int().default(1) }), reset: z.object({}) },
  events: { Set: z.object({ total: z.int() }) },
  decide: {
    add: ({ total }, { points }) => ({ type: 'Set', total: total + points }),
    reset: () => ({ type: 'Set', total: 0 }) as const,
  },
  evolve: { Set: (_state, { total }) => ({ total }) },
});
