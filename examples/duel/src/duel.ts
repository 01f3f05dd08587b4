import { defineGame, instant, playerName, z } from 'placar';

const seat = z.enum(['LEFT', 'RIGHT']).meta({ typeName: 'DuelFirstSeat' });
const hand = z.enum(['ROCK', 'PAPER', 'SCISSORS']).meta({ typeName: 'DuelFirstHand' });
const beats = { ROCK: 'SCISSORS', PAPER: 'ROCK', SCISSORS: 'PAPER' };

const table = z.object({
  first: z.object({ seat, name: playerName, hand: hand.nullable() }).nullable(),
  deadline: instant.nullable(),
  over: z.boolean(),
  winner: playerName.nullable(),
});

/** Rock, paper, scissors. The first hand stays secret until the other seat answers, or its time is up. */
export const duel = defineGame({
  name: 'duel',
  seats: seat.options,
  refusals: ['ALREADY_PLAYED', 'DUEL_OVER'],

  state: table,
  initial: { first: null, deadline: null, over: false, winner: null },

  commands: {
    play: z.object({ seat, name: playerName, hand, seconds: z.int().min(1).max(3600).default(60) }),
  },
  events: {
    Opened: z.object({ seat, name: playerName, hand, deadline: instant }),
    Ended: z.object({ answer: hand.nullable(), winner: playerName.nullable() }),
  },

  decide: {
    play({ first, over, deadline }, { seat, name, hand, seconds }, { at, refuse }) {
      if (over || at >= (deadline ?? Infinity)) return refuse('DUEL_OVER', 'This duel is over.');
      if (!first) return { type: 'Opened', seat, name, hand, deadline: at + 1000 * seconds };
      if (first.seat === seat) return refuse('ALREADY_PLAYED', `${seat} has played already.`, { seat });
      const winner = hand === first.hand ? null : beats[hand] === first.hand ? name : first.name;
      return { type: 'Ended', answer: hand, winner };
    },
  },
  evolve: {
    Opened: (state, { deadline, ...first }) => ({ ...state, first, deadline }),
    Ended: (state, { winner }) => ({ ...state, deadline: null, over: true, winner }),
  },

  timers: {
    answer: {
      due: ({ deadline }) => deadline,
      fire: ({ first }) => ({ type: 'Ended', answer: null, winner: first?.name ?? null }),
    },
  },

  view: table,
  show({ first, ...state }, seat) {
    const open = state.over || first?.seat === seat;
    return { ...state, first: first && { ...first, hand: open ? first.hand : null } };
  },
  publish: { Opened: ({ seat, name }) => ({ seat, name }), Ended: (event) => event },

  listed: ({ first, over }) => first !== null && !over,
  results: (_state, event) =>
    event.type === 'Ended' ? { type: 'DuelEnded', data: { winner: event.winner } } : null,
});
