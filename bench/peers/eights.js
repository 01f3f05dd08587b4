// Crazy eights for two, as both Placar and boardgame.io run it. A game is three hands. Cards are such as 8H.

export const deck = [...'A23456789TJQK'].flatMap((rank) => [...'CDHS'].map((suit) => rank + suit));

const handsAGame = 3;
const turnMs = 60_000;

export const undealt = { hands: {}, stock: [], pile: [], turn: null, deadline: null, won: [] };

const other = ({ hands }, seat) => Object.keys(hands).find((each) => each !== seat);

export const fits = (card, top) => card[0] === '8' || card[0] === top[0] || card[1] === top[1];

export const dealt = (state, [first, second], cards, at) => ({
  ...state,
  hands: { [first]: cards.slice(0, 7), [second]: cards.slice(7, 14) },
  pile: cards.slice(14, 15),
  stock: cards.slice(15),
  turn: first,
  deadline: at + turnMs,
});

export const mayPlay = ({ turn, hands, pile }, seat, card) =>
  turn === seat && hands[seat].includes(card) && fits(card, pile.at(-1));

/** A hand goes to whoever has no cards left, or draws the last. */
function next(state, seat, at) {
  if (state.hands[seat].length > 0 && state.stock.length > 0)
    return { ...state, turn: other(state, seat), deadline: at + turnMs };
  return { ...state, turn: null, deadline: at + turnMs, won: [...state.won, seat] };
}

export function played(state, seat, card, at) {
  const hands = { ...state.hands, [seat]: state.hands[seat].filter((each) => each !== card) };
  return next({ ...state, hands, pile: [...state.pile, card] }, seat, at);
}

export function drew({ stock: [card, ...stock], ...state }, seat, at) {
  return next({ ...state, stock, hands: { ...state.hands, [seat]: [...state.hands[seat], card] } }, seat, at);
}

export const winnerOf = ({ won }) => (won.length < handsAGame ? undefined : won.toSorted()[1]);

export const seenBy = (state, seat) => ({
  hand: state.hands[seat] ?? [],
  counts: Object.values(state.hands).map(({ length }) => length),
  top: state.pile.at(-1) ?? null,
  turn: state.turn,
  deadline: state.deadline,
  over: winnerOf(state) !== undefined,
});
