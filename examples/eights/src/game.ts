// Crazy eights. In turn, play a card of the suit or the rank on the pile, or draw one. An eight goes on anything, and
// names the next suit. The first to have no card wins.
import { defineGame, instant, seat, z, type Frozen, type Moment } from 'placar';

const turnMs = 30_000;

const suit = z.enum(['CLUBS', 'DIAMONDS', 'HEARTS', 'SPADES']).meta({ typeName: 'EightsSuit' });
/** An ace is 1, and a king 13. */
const card = z.object({ rank: z.int().min(1).max(13), suit }).meta({ typeName: 'EightsCard' });
const hand = z.object({ seat, cards: z.array(card) });
const turn = z.object({ seat, deadline: instant }).nullable();
/** The pile's top card is its first. The stock is every card that is neither there nor in a hand. */
const state = z.object({ hands: z.array(hand), pile: z.array(card), suit: suit.nullable(), turn });
type Card = z.infer<typeof card>;
type State = Frozen<z.infer<typeof state>>;

const deck = suit.options.flatMap((suit) =>
  Array.from({ length: 13 }, (_, index) => ({ rank: index + 1, suit })),
);
const same = (a: Card, b: Card) => a.rank === b.rank && a.suit === b.suit;
const without = (cards: readonly Card[], gone: readonly Card[]) =>
  cards.filter((card) => !gone.some((each) => same(card, each)));
const fits = (card: Card, { pile, suit }: State) =>
  card.rank === 8 || card.suit === suit || card.rank === pile[0].rank;
const cardsOf = ({ hands }: State, seat?: string) => hands.find((each) => each.seat === seat)?.cards ?? [];
const holding = ({ hands }: State, seat: string, cards: readonly Card[]) =>
  hands.map((each) => (each.seat === seat ? { seat, cards } : each));
const penalty = (cards: readonly Card[]) =>
  cards.reduce((sum, { rank }) => sum + (rank === 8 ? 50 : Math.min(rank, 10)), 0);

function nextTurn({ hands, turn }: State, at: number) {
  const index = hands.findIndex(({ seat }) => seat === turn?.seat);
  return { seat: hands[(index + 1) % hands.length].seat, deadline: at + turnMs };
}

/** Once the stock has run out, the pile under its top card is the new stock. With no card there either, the player passes. */
function drew(state: State, seat: string, { at, random }: Pick<Moment, 'at' | 'random'>) {
  const stock = without(deck, [...state.pile, ...state.hands.flatMap(({ cards }) => cards)]);
  const reshuffled = stock.length === 0;
  const cards = random.shuffle(reshuffled ? state.pile.slice(1) : stock).slice(0, 1);
  return { type: 'Drew', seat, cards, reshuffled, turn: nextTurn(state, at) } as const;
}

export const game = defineGame({
  name: 'eights',
  pages: new URL('../public', import.meta.url),
  table: { min: 2, max: 4, join: 'anyone', open: ({ hands }) => hands.length === 0 },
  rated: true,

  state,
  initial: { hands: [], pile: [], suit: null, turn: null },
  commands: {
    deal: z.object({ seat }),
    play: z.object({
      seat,
      card,
      suit: suit.optional().describe('The suit that an eight names. Left out, it is its own.'),
    }),
    draw: z.object({ seat }),
  },
  events: {
    Dealt: z.object({ hands: z.array(hand), top: card, turn }),
    Played: z.object({ seat, card, suit, turn }),
    Drew: z.object({ seat, cards: z.array(card), reshuffled: z.boolean(), turn }),
  },
  refusals: ['NOT_YOUR_TURN', 'NOT_YOUR_CARD', 'DOES_NOT_FIT'],

  decide: {
    deal(state, _command, { at, random, sitters }) {
      if (state.hands.length > 0) return null;
      const top = random.pick(deck.filter(({ rank }) => rank !== 8));
      const stock = random.shuffle(without(deck, [top]));
      const hands = sitters.map(({ seat }) => ({
        seat,
        cards: stock.splice(0, sitters.length === 2 ? 7 : 5),
      }));
      return { type: 'Dealt', hands, top, turn: { seat: random.pick(sitters).seat, deadline: at + turnMs } };
    },
    play(state, { seat, card, suit = card.suit }, { at, refuse }) {
      if (state.turn?.seat !== seat) return refuse('NOT_YOUR_TURN', 'It is not your turn.');
      const cards = cardsOf(state, seat);
      if (!cards.some((each) => same(each, card)))
        return refuse('NOT_YOUR_CARD', 'You do not have that card.');
      if (!fits(card, state)) return refuse('DOES_NOT_FIT', 'Play the same suit, the same rank or an eight.');
      const turn = cards.length > 1 ? nextTurn(state, at) : null;
      return { type: 'Played', seat, card, suit: card.rank === 8 ? suit : card.suit, turn };
    },
    draw(state, { seat }, moment) {
      if (state.turn?.seat !== seat) return moment.refuse('NOT_YOUR_TURN', 'It is not your turn.');
      return drew(state, seat, moment);
    },
  },
  evolve: {
    Dealt: (_state, { hands, top, turn }) => ({ hands, pile: [top], suit: top.suit, turn }),
    Played: (state, { seat, card, suit, turn }) => ({
      hands: holding(state, seat, without(cardsOf(state, seat), [card])),
      pile: [card, ...state.pile],
      suit,
      turn,
    }),
    Drew: (state, { seat, cards, reshuffled, turn }) => ({
      hands: holding(state, seat, [...cardsOf(state, seat), ...cards]),
      pile: reshuffled ? state.pile.slice(0, 1) : state.pile,
      suit: state.suit,
      turn,
    }),
  },

  view: z.object({
    hand: z.array(z.object({ card, fits: z.boolean() })).max(52),
    counts: z.array(z.object({ seat, cards: z.int() })).max(4),
    top: card.nullable(),
    suit: suit.nullable(),
    turn,
  }),
  show: (state, seat) => ({
    hand: deck
      .filter((card) => cardsOf(state, seat).some((each) => same(each, card)))
      .map((card) => ({ card, fits: fits(card, state) })),
    counts: state.hands.map(({ seat, cards }) => ({ seat, cards: cards.length })),
    top: state.pile[0] ?? null,
    suit: state.suit,
    turn: state.turn,
  }),
  publish: { Played: (event) => event, Drew: ({ seat }) => ({ seat }) },

  timers: {
    turn: {
      due: ({ turn }) => turn?.deadline,
      fire: (state, moment) => state.turn && drew(state, state.turn.seat, moment),
    },
  },

  // It keeps an eight for when nothing else fits, and then names the suit that it has most of.
  bot({ hand, top, turn }, { seat, sitters, random }) {
    if (!top) return sitters.every(({ bot }) => bot) ? ['deal'] : null;
    if (turn?.seat !== seat) return null;
    const plain = hand.filter(({ card, fits }) => fits && card.rank !== 8);
    if (plain.length > 0) return ['play', { card: random.pick(plain).card }];
    const eight = hand.find(({ fits }) => fits);
    const held = (suit: string) => hand.filter(({ card }) => card.suit === suit && card.rank !== 8).length;
    return eight
      ? ['play', { card: eight.card, suit: suit.options.toSorted((a, b) => held(b) - held(a))[0] }]
      : ['draw'];
  },

  // The others are placed by what they still hold: 50 for an eight, 10 for a face, and the rank of any other.
  outcome({ hands, turn }) {
    if (hands.length === 0 || turn) return null;
    const totals = [...new Set(hands.map(({ cards }) => penalty(cards)))].sort((a, b) => a - b);
    const seatsWith = (total: number) =>
      hands.filter(({ cards }) => penalty(cards) === total).map(({ seat }) => seat);
    return { places: totals.map(seatsWith) };
  },
});
