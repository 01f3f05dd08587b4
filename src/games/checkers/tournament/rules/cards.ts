import { sides, type Side } from '../../match/rules/side.ts';
import {
  draw,
  entrantOf,
  isForfeit,
  isSwiss,
  pointsFrom,
  resultOf,
  win,
  type Tournament,
} from './tournament.ts';

export const outcomeKinds = ['PLAYED', 'FORFEIT', 'PENDING', 'BYE', 'MISSED'] as const;

/** What one round was for one entrant. */
export interface Outcome {
  readonly kind: (typeof outcomeKinds)[number];
  readonly points: number;
  readonly opponent?: number;
  readonly side?: Side;
  /** A game with no result yet, or a bye of either kind while any game of that round has none. */
  readonly open?: boolean;
  /** It is an early leaver's, or against one, and so counts for nobody. */
  readonly annulled?: boolean;
}

/** An entrant's line of the cross table, a round at a time. */
export type Card = readonly Outcome[];

function scoredCards(tournament: Tournament): Card[] {
  const byRound = tournament.rounds.map(({ boards, bye }, index) => {
    const open = !boards.every(resultOf);
    const outcomes = new Map<number | undefined, Outcome>([
      [bye, { kind: 'BYE', points: isSwiss(tournament) && !open ? win : 0, open }],
    ]);
    for (const board of boards) {
      const result = resultOf(board);
      const kind = !result ? 'PENDING' : isForfeit(result) ? 'FORFEIT' : 'PLAYED';
      for (const side of sides) {
        const [own, opponent] = side === 'WHITE' ? [board.white, board.black] : [board.black, board.white];
        outcomes.set(own, {
          kind,
          points: result ? pointsFrom(result, side) : 0,
          opponent,
          side,
          open: !result,
        });
      }
    }
    const missed = (entrant: number): Outcome =>
      tournament.entrants[entrant - 1]?.halfPointByes?.includes(index + 1)
        ? { kind: 'MISSED', points: open ? 0 : draw, open }
        : { kind: 'MISSED', points: 0 };
    return (entrant: number) => outcomes.get(entrant) ?? missed(entrant);
  });
  return tournament.entrants.map((_, index) => byRound.map((outcomeOf) => outcomeOf(index + 1)));
}

export const countOf = (card: Card, kind: Outcome['kind']) =>
  card.filter((each) => each.kind === kind).length;

/** Those who withdrew from a round robin with fewer than half of their games played, where its settings drop them. */
export function earlyLeavers(tournament: Tournament): number[] {
  const { settings, field } = tournament;
  if (!settings.dropEarlyLeavers || !field) return [];
  const games = (field.length - 1) * (settings.system === 'DOUBLE_ROUND_ROBIN' ? 2 : 1);
  return scoredCards(tournament).flatMap((card, index) => {
    // In an even field, a round without a game is one from before a late entrant came.
    const lost = field.length % 2 === 0 ? countOf(card, 'BYE') + countOf(card, 'MISSED') : 0;
    const early = 2 * countOf(card, 'PLAYED') < Math.max(1, games - lost);
    return entrantOf(tournament, index + 1)?.withdrawn && early ? index + 1 : [];
  });
}

/** In the order of the entrants' numbers, with those of removed ones. */
export function cardsOf(tournament: Tournament): Card[] {
  const leavers = new Set<number | undefined>(earlyLeavers(tournament));
  return scoredCards(tournament).map((card, index) =>
    card.map((each) =>
      leavers.has(index + 1) || leavers.has(each.opponent) ? { ...each, annulled: true } : each,
    ),
  );
}

export const sum = (numbers: readonly number[]) => numbers.reduce((total, each) => total + each, 0);

export const pointsOn = (card: Card = []) => sum(card.map(({ points, annulled }) => (annulled ? 0 : points)));
