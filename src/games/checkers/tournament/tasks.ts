import type { NamesErased } from '#contract/erasure.ts';
import type { Step, TaskChange } from '#contract/kind.ts';
import type { TournamentBoard } from '../match/rules/arrangement.ts';
import { aborted, lossOf, type End } from '../match/rules/ending.ts';
import type { Event } from './rules/events.ts';
import type { Board, BoardResult, State } from './rules/tournament.ts';

/** Makes the matches that have been started and do not exist yet. */
export const matchesTask = 'checkers.matches';
export const callOffTask = 'checkers.call-off';

/** A task keeps no names, so an erasure has none to find in it. */
export interface CallOff {
  readonly match: string;
  readonly board: TournamentBoard;
  readonly end: End;
}

export const awaitsMatch = ({ match, made }: Board) => match !== undefined && !made;

const owesMatches = ({ tournament }: State) =>
  tournament?.rounds.some(({ boards }) => boards.some(awaitsMatch));

const endsByRuling: Record<BoardResult, End> = {
  WHITE_WON: lossOf('BLACK', 'ADJUDICATED'),
  BLACK_WON: lossOf('WHITE', 'ADJUDICATED'),
  DRAW: { result: 'DRAW', ending: 'ADJUDICATED' },
  WHITE_BY_FORFEIT: lossOf('BLACK', 'FORFEIT'),
  BLACK_BY_FORFEIT: lossOf('WHITE', 'FORFEIT'),
  BOTH_FORFEIT: { result: 'NO_RESULT', ending: 'ADJUDICATED' },
};

export function tasks({ id, before, after, event }: Step<State, Event | NamesErased>): TaskChange[] {
  const rounds = before.tournament?.rounds ?? [];
  const boards = rounds.at(-1)?.boards ?? [];
  const callOff = (round: number, number: number, end: End | undefined, keyPrefix = ''): TaskChange[] => {
    const found = rounds[round - 1]?.boards[number - 1];
    if (!found?.match) return [];
    const { match, white, black } = found;
    const data: CallOff | undefined = end && {
      match,
      board: { tournament: id, round, number, white, black },
      end,
    };
    return [{ key: keyPrefix + match, task: data ? { type: callOffTask, data } : null }];
  };
  const matches = () => ({ key: 'matches', task: owesMatches(after) ? { type: matchesTask } : null });

  if (event.type === 'RoundStarted' || event.type === 'MatchesMade') return [matches()];
  if (event.type === 'RoundTakenBack')
    return [matches(), ...boards.flatMap((_, index) => callOff(rounds.length, index + 1, aborted))];
  // A ruling that is taken back cancels its task, so that a rebuild does not end the match by it.
  if (event.type === 'BoardRuled')
    return callOff(event.round, event.board, event.result && endsByRuling[event.result], 'ruled ');
  if (event.type !== 'EntrantWithdrew' || !event.board) return [];
  const side = boards[event.board - 1]?.white === event.entrant ? 'WHITE' : 'BLACK';
  return callOff(rounds.length, event.board, lossOf(side, 'FORFEIT'));
}
