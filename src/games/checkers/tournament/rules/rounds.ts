import type { Moment } from '#contract/kind.ts';
import { Refusal } from '#contract/refusal.ts';
import type { TournamentBoard } from '../../match/rules/arrangement.ts';
import type { CommandOf } from './commands.ts';
import type { Decision } from './events.ts';
import { refuse } from './refusals.ts';
import {
  editionOf,
  keptIn,
  matchAt,
  resultOf,
  type Board,
  type Pair,
  type State,
  type Tournament,
} from './tournament.ts';

const numbersWhere = (boards: readonly Board[] = [], holds: (board: Board) => unknown) =>
  boards.flatMap((board, index) => (holds(board) ? index + 1 : []));

/** A board that has been forfeited or ruled on needs none. */
export const needsMatch = ({ settings }: Tournament, board: Board) =>
  !settings.overTheBoard && !matchAt(board) && !resultOf(board);

export function startRound(
  tournament: Tournament,
  { round }: CommandOf<'startRound'>,
  { newId }: Moment,
): Decision {
  const { rounds } = tournament;
  if (rounds.length === 0) return refuse.notPaired();
  if ((round ?? rounds.length) !== rounds.length) return refuse.notLastPaired(rounds.length);
  const boards = numbersWhere(rounds.at(-1)?.boards, (board) => needsMatch(tournament, board));
  if (boards.length === 0) return null;
  return {
    type: 'RoundStarted',
    round: rounds.length,
    matches: boards.map((board) => ({ board, match: newId() })),
  };
}

export function matchesMade({ rounds }: Tournament, { round, matches }: CommandOf<'matchesMade'>): Decision {
  const boards = numbersWhere(
    rounds[round - 1]?.boards,
    ({ match, made }) => match && !made && matches.includes(match),
  );
  return boards.length > 0 ? { type: 'MatchesMade', round, boards } : null;
}

/** While a ruling or a forfeit stands, the board needs no other match, and nothing is recorded. */
export function calledOff({ rounds }: Tournament, { round, match }: CommandOf<'calledOff'>): Decision {
  const [board] = numbersWhere(
    rounds[round - 1]?.boards,
    (each) => matchAt(each) === match && !resultOf(each),
  );
  return board ? { type: 'BoardReopened', round, board } : null;
}

/**
 * A withdrawal's forfeit does not stand in the way, since a withdrawal is the usual reason to pair again. Nor does a board
 * that nobody opened, as all are in a round that was started by mistake.
 */
export function takeBackRound({ rounds }: Tournament, round: number): Decision {
  if (round > rounds.length) return refuse.noSuch('round', round);
  if (round < rounds.length) return refuse.notLastRound(rounds.length);
  const boards = numbersWhere(
    rounds[round - 1]?.boards,
    ({ ruled, played }) => ruled ?? (played && played !== 'BOTH_FORFEIT'),
  );
  if (boards.length === 0) return { type: 'RoundTakenBack', round };
  return refuse.roundHasResults(round, boards);
}

/** A match of a round that was taken back has no board, and one that agrees with a withdrawal has nothing new to say. */
export function report({ rounds }: Tournament, { round, match, result }: CommandOf<'report'>): Decision {
  const [board] = numbersWhere(
    rounds[round - 1]?.boards,
    (each) => each.match === match && !each.played && each.forfeited !== result,
  );
  return board ? { type: 'BoardPlayed', round, board, result } : null;
}

export type Meant = Pick<CommandOf<'rule'>, 'round' | 'board' | 'ifWhite' | 'ifBlack'>;

/** The board that a call names, if it is still as the caller saw it. */
export function boardMeant({ rounds }: Tournament, meant: Meant): Board | Refusal {
  const { round, board: number } = meant;
  const board = rounds[round - 1]?.boards[number - 1];
  if (!board) return round > rounds.length ? refuse.noSuch('round', round) : refuse.noSuch('board', number);
  const { ifWhite = board.white, ifBlack = board.black } = meant;
  return ifWhite === board.white && ifBlack === board.black ? board : refuse.otherBoard(round, number);
}

export function rule(tournament: Tournament, command: CommandOf<'rule' | 'clearBoardResult'>): Decision {
  const result = command.type === 'rule' ? command.result : undefined;
  const board = boardMeant(tournament, command);
  if (board instanceof Refusal) return board;
  return board.ruled === result
    ? null
    : { type: 'BoardRuled', round: command.round, board: command.board, result };
}

/** A board as its match knows it. */
export function boardOf(
  id: string,
  state: State,
  round: number,
  number: number,
  pair: Pair,
): TournamentBoard {
  const { white, black } = pair;
  const [whiteSince, blackSince] = [white, black].map((each) => keptIn(state)?.entrants[each - 1]?.since);
  return { tournament: id, edition: editionOf(state), round, number, white, black, whiteSince, blackSince };
}
