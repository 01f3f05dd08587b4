import { defineGame, seat, z } from '../../dist/library/index.js';
import { dealt, deck, drew, mayPlay, played, seenBy, undealt, winnerOf } from './eights.js';

const card = z.string().length(2);
const cards = z.array(card);
const turn = { turn: seat.nullable(), deadline: z.number().nullable() };

export const eights = defineGame({
  name: 'eights',
  refusals: ['NOT_ALLOWED'],
  table: { min: 2, max: 2, join: 'anyone', open: ({ deadline }) => deadline === null },
  state: z.object({ hands: z.record(seat, cards), stock: cards, pile: cards, ...turn, won: z.array(seat) }),
  initial: undealt,
  commands: { deal: z.object({ seat }), play: z.object({ seat, card }), draw: z.object({ seat }) },
  events: { Dealt: z.object({ cards }), Played: z.object({ seat, card }), Drew: z.object({ seat }) },
  decide: {
    deal: (state, _command, { random, refuse }) =>
      state.turn
        ? refuse('NOT_ALLOWED', 'A hand is being played.')
        : { type: 'Dealt', cards: random.shuffle(deck) },
    play: (state, { seat, card }, { refuse }) =>
      mayPlay(state, seat, card)
        ? { type: 'Played', seat, card }
        : refuse('NOT_ALLOWED', 'That card does not fit.'),
    draw: (state, { seat }, { refuse }) =>
      state.turn === seat ? { type: 'Drew', seat } : refuse('NOT_ALLOWED', 'It is not your turn.'),
  },
  evolve: {
    Dealt: (state, { cards }, { at }) => dealt(state, ['P1', 'P2'], cards, at),
    Played: (state, { seat, card }, { at }) => played(state, seat, card, at),
    Drew: (state, { seat }, { at }) => drew(state, seat, at),
  },
  view: z.object({ hand: cards, counts: z.array(z.int()), top: card.nullable(), ...turn, over: z.boolean() }),
  show: seenBy,
  timers: {
    turn: { due: ({ deadline }) => deadline, fire: ({ turn }) => turn && { type: 'Drew', seat: turn } },
  },
  outcome: (state) => winnerOf(state) && { places: [[winnerOf(state)]] },
});
