import type { NamesErased } from '#contract/erasure.ts';
import type { Step, TaskChange } from '#contract/kind.ts';
import type { TournamentBoard } from '../match/rules/arrangement.ts';
import { aborted, lossOf, type End } from '../match/rules/ending.ts';
import type { Event } from './rules/events.ts';
import { boardOf } from './rules/rounds.ts';
import { keptIn, matchAt, resultOf, type Board, type BoardResult, type State } from './rules/tournament.ts';

/** Makes the matches that have been started and do not exist yet. */
export const matchesTask = 'checkers.matches';
export const callOffTask = 'checkers.call-off';

/** A task keeps no names, so an erasure has none to find in it. */
export interface CallOff {
  readonly match: string;
  readonly board: TournamentBoard;
  /** Without one, the match is left as it is, and its board only learns what has become of it. */
  readonly end?: End | undefined;
}

export const awaitsMatch = ({ match, made }: Board) => match !== undefined && !made;

const owesMatches = ({ tournament }: State) =>
  tournament?.rounds.some(({ boards }) => boards.some(awaitsMatch));

export const endsByRuling: Record<BoardResult, End> = {
  WHITE_WON: lossOf('BLACK', 'ADJUDICATED'),
  BLACK_WON: lossOf('WHITE', 'ADJUDICATED'),
  DRAW: { result: 'DRAW', ending: 'ADJUDICATED' },
  WHITE_BY_FORFEIT: lossOf('BLACK', 'FORFEIT'),
  BLACK_BY_FORFEIT: lossOf('WHITE', 'FORFEIT'),
  BOTH_FORFEIT: { result: 'NO_RESULT', ending: 'ADJUDICATED' },
};

/** What a deletion does to the boards whose matches have no result. */
export const abortsIn = (id: string, state: State): CallOff[] =>
  keptIn(state)?.rounds.flatMap(({ boards }, round) =>
    boards.flatMap((board, index) => {
      const match = resultOf(board) ? undefined : matchAt(board);
      return match ? { match, board: boardOf(id, state, round + 1, index + 1, board), end: aborted } : [];
    }),
  ) ?? [];

const leave = (data: CallOff, keyPrefix = ''): TaskChange => ({
  key: keyPrefix + data.match,
  task: { type: callOffTask, data },
});

export function tasks({ id, before, after, event }: Step<State, Event | NamesErased>): TaskChange[] {
  const rounds = before.tournament?.rounds ?? [];
  const boards = rounds.at(-1)?.boards ?? [];
  const callOff = (round: number, number: number, end: End | undefined, keyPrefix = ''): TaskChange[] => {
    const found = rounds[round - 1]?.boards[number - 1];
    if (!found?.match) return [];
    return [leave({ match: found.match, board: boardOf(id, before, round, number, found), end }, keyPrefix)];
  };
  const matches = () => ({ key: 'matches', task: owesMatches(after) ? { type: matchesTask } : null });

  if (event.type === 'RoundStarted' || event.type === 'MatchesMade' || event.type === 'TournamentRestored')
    return [matches()];
  if (event.type === 'TournamentDeleted')
    return [matches(), ...abortsIn(id, after).map((each) => leave(each))];
  if (event.type === 'RoundTakenBack')
    return [matches(), ...boards.flatMap((_, index) => callOff(rounds.length, index + 1, aborted))];
  // A ruling or a forfeit that is taken back replaces its task, so that a rebuild does not end the match by it.
  if (event.type === 'BoardRuled')
    return callOff(event.round, event.board, event.result && endsByRuling[event.result], 'ruled ');
  if (event.type === 'EntrantReadmitted' && event.board && !event.forfeited)
    return callOff(rounds.length, event.board, undefined);
  if (event.type !== 'EntrantWithdrew' || !event.board) return [];
  const side = boards[event.board - 1]?.white === event.entrant ? 'WHITE' : 'BLACK';
  return callOff(rounds.length, event.board, lossOf(side, 'FORFEIT'));
}
