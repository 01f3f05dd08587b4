// Twenty-one with dice. Everyone starts with three secret dice, and in turn rolls one more or stops.
// The highest total wins, unless it is over 21.
import { defineGame, instant, seat, z, type Frozen } from 'placar';

const goal = 21;
const turnMs = 30_000;

const hand = z.object({ seat, dice: z.array(z.int()), stopped: z.boolean() });
const turn = z.object({ seat, deadline: instant }).nullable();
const state = z.object({ hands: z.array(hand), turn });
type State = Frozen<z.infer<typeof state>>;

const sum = (dice: readonly number[]) => dice.reduce((total, die) => total + die, 0);
const score = (dice: readonly number[]) => (sum(dice) > goal ? 0 : sum(dice));
const isOver = ({ hands, turn }: State) => hands.length > 0 && !turn;

/** The event of the turn that is being taken. It says who is next, which is nobody once all have stopped. */
function played({ hands, turn }: State, die: number | null, at: number) {
  const index = hands.findIndex(({ seat }) => seat === turn?.seat);
  const { seat, dice } = hands[index];
  const stopped = die === null || sum(dice) + die >= goal;
  const next = [...hands.slice(index + 1), ...hands.slice(0, index), { seat, stopped }].find(
    (each) => !each.stopped,
  );
  const after = next ? { seat: next.seat, deadline: at + turnMs } : null;
  return { type: 'Played', seat, die, stopped, turn: after } as const;
}

export const game = defineGame({
  name: 'mygame',
  pages: new URL('../public', import.meta.url),
  table: { min: 2, max: 6, join: 'anyone', open: ({ hands }) => hands.length === 0 },

  state,
  initial: { hands: [], turn: null },
  commands: { start: z.object({ seat }), roll: z.object({ seat }), stop: z.object({ seat }) },
  events: {
    Started: z.object({ hands: z.array(hand), turn }),
    Played: z.object({ seat, die: z.int().nullable(), stopped: z.boolean(), turn }),
  },
  refusals: ['NOT_YOUR_TURN'],

  decide: {
    start(state, _command, { at, random, sitters }) {
      if (state.hands.length > 0) return null;
      const hands = sitters.map(({ seat }) => ({
        seat,
        dice: [random.die(), random.die(), random.die()],
        stopped: false,
      }));
      return { type: 'Started', hands, turn: { seat: random.pick(sitters).seat, deadline: at + turnMs } };
    },
    roll(state, { seat }, { at, random, refuse }) {
      if (state.turn?.seat !== seat) return refuse('NOT_YOUR_TURN', 'It is not your turn.');
      return played(state, random.die(), at);
    },
    stop(state, { seat }, { at, refuse }) {
      if (state.turn?.seat !== seat) return refuse('NOT_YOUR_TURN', 'It is not your turn.');
      return played(state, null, at);
    },
  },
  evolve: {
    Started: (_state, { hands, turn }) => ({ hands, turn }),
    Played: ({ hands }, { seat, die, stopped, turn }) => ({
      hands: hands.map((each) =>
        each.seat === seat ? { seat, dice: die ? [...each.dice, die] : each.dice, stopped } : each,
      ),
      turn,
    }),
  },

  // A die that you may not see is null.
  view: z.object({ hands: z.array(hand.extend({ dice: z.array(z.int().nullable()) })), turn }),
  show: (state, seat) => ({
    hands: state.hands.map((each) =>
      each.seat === seat || isOver(state) ? each : { ...each, dice: each.dice.map(() => null) },
    ),
    turn: state.turn,
  }),

  timers: {
    turn: { due: ({ turn }) => turn?.deadline, fire: (state, { at }) => played(state, null, at) },
  },

  bot({ hands, turn }, { seat, sitters }) {
    // Where there is a human, it is for them to start.
    if (hands.length === 0) return sitters.every(({ bot }) => bot) ? ['start'] : null;
    if (turn?.seat !== seat) return null;
    const mine = hands.find((each) => each.seat === seat)?.dice.filter((die) => die !== null) ?? [];
    return sum(mine) < goal - 3 ? ['roll'] : ['stop'];
  },

  outcome(state) {
    if (!isOver(state)) return null;
    const scores = [...new Set(state.hands.map(({ dice }) => score(dice)))].sort((a, b) => b - a);
    const seatsWith = (points: number) =>
      state.hands.filter(({ dice }) => score(dice) === points).map(({ seat }) => seat);
    return { places: scores.map(seatsWith) };
  },
});
