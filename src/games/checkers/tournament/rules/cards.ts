import { sides, type Side } from '../../match/rules/side.ts';
import { isForfeit, isSwiss, pointsFrom, resultOf, win, type Tournament } from './tournament.ts';

export const outcomeKinds = ['PLAYED', 'FORFEIT', 'PENDING', 'BYE', 'MISSED'] as const;

/** What one round was for one entrant. */
export interface Outcome {
  readonly kind: (typeof outcomeKinds)[number];
  readonly points: number;
  readonly opponent?: number;
  readonly side?: Side;
}

/** An entrant's line of the cross table, a round at a time. */
export type Card = readonly Outcome[];

const missed: Outcome = { kind: 'MISSED', points: 0 };

/** In the order of the entrants' numbers. */
export function cardsOf(tournament: Tournament): Card[] {
  const byRound = tournament.rounds.map(({ boards, bye }) => {
    const outcomes = new Map<number | undefined, Outcome>([
      [bye, { kind: 'BYE', points: isSwiss(tournament) ? win : 0 }],
    ]);
    for (const board of boards) {
      const result = resultOf(board);
      const kind = !result ? 'PENDING' : isForfeit(result) ? 'FORFEIT' : 'PLAYED';
      for (const side of sides) {
        const [own, opponent] = side === 'WHITE' ? [board.white, board.black] : [board.black, board.white];
        outcomes.set(own, { kind, points: result ? pointsFrom(result, side) : 0, opponent, side });
      }
    }
    return outcomes;
  });
  return tournament.entrants.map((_, index) => byRound.map((outcomes) => outcomes.get(index + 1) ?? missed));
}

export const sum = (numbers: readonly number[]) => numbers.reduce((total, each) => total + each, 0);

export const pointsOn = (card: Card = []) => sum(card.map(({ points }) => points));
