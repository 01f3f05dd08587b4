import { defineGame, seat, z } from '../../dist/library/index.js';

/** Those at the table come and go, and each hides a word. Whoever hides the eighth wins. */
export const chairs = defineGame({
  name: 'chairs',
  table: { min: 1, max: 3, join: 'anyone' },
  state: z.object({ words: z.record(z.string(), z.string()), hidden: z.int(), last: seat.nullable() }),
  initial: { words: {}, hidden: 0, last: null },
  commands: { hide: z.object({ seat, word: z.string() }) },
  events: { Hid: z.object({ seat, word: z.string() }) },
  decide: { hide: (_state, command) => ({ type: 'Hid', ...command }) },
  evolve: {
    Hid: ({ words, hidden }, { seat, word }) => ({
      words: { ...words, [seat]: word },
      hidden: hidden + 1,
      last: seat,
    }),
  },
  view: z.object({ word: z.string().nullable() }),
  show: ({ words }, seat) => ({ word: words[seat] ?? null }),
  outcome: ({ hidden, last }) => (hidden >= 8 ? { places: [[last]] } : null),
});
