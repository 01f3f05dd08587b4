import { duel } from '../../examples/duel/src/duel.ts';
import { defineGame, instant, playerName, z } from '../../src/library/index.ts';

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
