import type { NamesErased } from '../../../engine/erasure.ts';
import type { Step, TaskChange } from '../../../engine/kind.ts';
import type { TournamentBoard } from '../match/rules/arrangement.ts';
import { aborted, lossOf, type End } from '../match/rules/ending.ts';
import type { Event } from './rules/events.ts';
import type { Board, State } from './rules/tournament.ts';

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

export function tasks({ id, before, after, event }: Step<State, Event | NamesErased>): TaskChange[] {
  const rounds = before.tournament?.rounds ?? [];
  const boards = rounds.at(-1)?.boards ?? [];
  const callOff = (number: number, endOf: (board: Board) => End): TaskChange[] => {
    const found = boards[number - 1];
    if (!found?.match) return [];
    const { match, white, black } = found;
    const data: CallOff = {
      match,
      board: { tournament: id, round: rounds.length, number, white, black },
      end: endOf(found),
    };
    return [{ key: match, task: { type: callOffTask, data } }];
  };
  const matches = () => ({ key: 'matches', task: owesMatches(after) ? { type: matchesTask } : null });

  if (event.type === 'RoundStarted' || event.type === 'MatchesMade') return [matches()];
  if (event.type === 'RoundTakenBack')
    return [matches(), ...boards.flatMap((_, index) => callOff(index + 1, () => aborted))];
  if (event.type !== 'EntrantWithdrew' || !event.board) return [];
  return callOff(event.board, ({ white }) => lossOf(white === event.entrant ? 'WHITE' : 'BLACK', 'FORFEIT'));
}
