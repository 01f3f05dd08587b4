import type { CommandOf } from './commands.ts';
import { refuseFullField } from './entries.ts';
import type { Decision, Event } from './events.ts';
import { refuse } from './refusals.ts';
import {
  having,
  isErased,
  isSwiss,
  resultOf,
  roundsInAll,
  roundsWith,
  stillIn,
  type BoardResult,
  type Entrant,
  type Pair,
  type Tournament,
} from './tournament.ts';

// Entrants who leave, come back or sit a round out.

/** The result of a board at which only these entrants are still in the tournament, unless both are. */
export function forfeitAt({ white, black }: Pair, remaining: readonly number[]): BoardResult | undefined {
  if (remaining.includes(white)) return remaining.includes(black) ? undefined : 'WHITE_BY_FORFEIT';
  return remaining.includes(black) ? 'BLACK_BY_FORFEIT' : 'BOTH_FORFEIT';
}

function lastBoardOf({ rounds }: Tournament, entrant: number) {
  const boards = rounds.at(-1)?.boards ?? [];
  const index = boards.findIndex(({ white, black }) => white === entrant || black === entrant);
  return { number: index + 1, board: boards[index] };
}

/** They forfeit a game that has been paired and has no result. */
export function withdraw(tournament: Tournament, entrant: number): Event {
  const { number, board } = lastBoardOf(tournament, entrant);
  if (!board || resultOf(board)) return { type: 'EntrantWithdrew', entrant };
  const remaining = stillIn(tournament).filter((each) => each !== entrant);
  return { type: 'EntrantWithdrew', entrant, board: number, forfeited: forfeitAt(board, remaining) };
}

/** A game of the round last paired that they forfeited can be played after all. One that had begun takes `replay`. */
export function readmit(
  tournament: Tournament,
  was: Entrant,
  { entrant, replay }: CommandOf<'readmit'>,
): Decision {
  const refusal = isErased(was) ? refuse.erased(entrant) : refuseFullField(tournament, entrant);
  if (refusal) return refusal;
  const { number, board } = lastBoardOf(tournament, entrant);
  const side = board?.white === entrant ? 'WHITE' : 'BLACK';
  const hadBegun = board?.match !== undefined && !board.calledOff;
  if (!board?.forfeited || (hadBegun && !replay) || board.forfeited.startsWith(side))
    return { type: 'EntrantReadmitted', entrant };
  return {
    type: 'EntrantReadmitted',
    entrant,
    board: number,
    forfeited: forfeitAt(board, [...stillIn(tournament), entrant]),
  };
}

export function sitOut(
  tournament: Tournament,
  { sitsOut = [], halfPointByes = [] }: Entrant,
  { entrant, round, out, points }: CommandOf<'sitOut'>,
): Decision {
  if (!isSwiss(tournament)) return refuse.roundRobinSitOut();
  if (round > roundsInAll(tournament)) return refuse.noSuch('round', round);
  const scores = points > 0;
  if (scores && !out) return refuse.pointsWhilePlaying();
  if (sitsOut.includes(round) === out && halfPointByes.includes(round) === scores) return null;
  if (round <= tournament.rounds.length && (!out || roundsWith(tournament, entrant).includes(round)))
    return refuse.roundPaired(round);
  const byes = having(halfPointByes, round, scores);
  return {
    type: 'SittingOutChanged',
    entrant,
    rounds: having(sitsOut, round, out),
    halfPointByes: byes.length > 0 ? byes : undefined,
  };
}
