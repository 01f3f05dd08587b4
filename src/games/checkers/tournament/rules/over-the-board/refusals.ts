import { quote } from '#contract/fields.ts';
import { bad, overLimit, stale, type RefusalTable } from '#contract/refusal.ts';
import type { Side } from '../../../match/rules/side.ts';
import type { Flaw } from '../../../pdn/problems.ts';
import type { PlayedResult } from '../tournament.ts';

export const refuseMoves = {
  onScreens: () =>
    bad('tournament', 'on-screens').saying('Moves are entered only in a tournament over the board.'),
  notPlayed: (round: number, board: number) =>
    stale('not-played', { round, board }).saying(
      `Board ${board} of round ${round} has no result yet, or was forfeited. Its moves are entered after its result.`,
    ),
  otherMoves: (round: number, board: number) =>
    stale('other-moves', { round, board }).saying(
      `Other moves have been entered for board ${board} of round ${round} since.`,
    ),
  tooOften: (limit: number) =>
    overLimit('entered-often', { limit }).saying(
      `A board's players may enter its moves ${limit} times. The organiser still can.`,
    ),
  tooLong: (limit: number) =>
    overLimit('moves-too-long', { field: 'moves', limit }).saying(`moves may have ${limit} characters.`),
  none: () => bad('moves', 'no-moves').saying('moves has no move.'),
  /** `number` and `side` are of the move at which the reading stopped. `problem` and `about` are as an import gives them. */
  unread: (number: number, side: Side, { reason, details, line, message }: Flaw) =>
    bad('moves', 'unread-move', { number, side, line, problem: reason, about: details }).saying(
      reason === 'BAD_MOVE' ? message : `At ${side}'s move ${number}: ${message}`,
    ),
  goesOn: (line: number) =>
    bad('moves', 'after-the-end', { line }).saying(
      `The game ends, and line ${line} has more moves or another game. Give one game.`,
    ),
  otherRules: (value: string) =>
    bad('moves', 'other-rules', { value }).saying(
      `The game's tags name the rules ${quote(value)}, which are not the tournament's.`,
    ),
  setUp: () =>
    bad('moves', 'set-up').saying(
      "A tournament's game begins from the starting position, and the FEN tag has another.",
    ),
  otherResult: (written: PlayedResult, result: PlayedResult) =>
    bad('moves', 'other-result', { written, result }).saying(
      `The text gives the result ${written}, but the board has ${result}. Mend one of them.`,
    ),
  wonOnBoard: (winner: Side, result: PlayedResult) =>
    bad('moves', 'won-on-board', { winner, result }).saying(
      `${winner} has won after these moves, but the board has the result ${result}. Mend one of them.`,
    ),
} satisfies RefusalTable;
