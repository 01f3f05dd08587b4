import type { Step, TaskChange } from '#contract/kind.ts';
import { flagFallsAt } from './rules/clock.ts';
import type { Event } from './rules/events.ts';
import { computerToAct, runningClock, type Match, type State } from './rules/match.ts';
import { playerOf } from './rules/side.ts';

export const flagTask = 'checkers.flag';
export const computerTask = 'checkers.computer';
export const resultTask = 'checkers.result';
export const ratingTask = 'checkers.rating';
export const rematchTask = 'checkers.rematch';

export const flagTime = (match: Match | null) =>
  match ? flagFallsAt(runningClock(match), match.position.turn) : undefined;

/** A `computerTask` has it where it is for an engine. */
export interface ForEngine {
  readonly engine?: string;
}

function computerTaskOf(match: Match | null) {
  const side = match && computerToAct(match);
  if (!side) return null;
  const { engine } = playerOf(match, side);
  return { type: computerTask, ...(engine && { data: { engine } satisfies ForEngine }) };
}

/** A rated match counts if both sides moved and it came to a result of its own. */
function awaitsRating({ rated, end, moves, calledOff, ratingChanges }: Match): boolean {
  return Boolean(
    rated && end && end.result !== 'NO_RESULT' && moves.length >= 2 && !calledOff && !ratingChanges,
  );
}

/** What a match owes to other streams, for as long as each condition holds. */
const debts = Object.entries<(match: Match) => boolean>({
  [resultTask]: ({ board, end, calledOff, entered }) =>
    board !== undefined && end !== null && !calledOff && !entered,
  [ratingTask]: awaitsRating,
  [rematchTask]: ({ rematch }) => rematch?.made === false,
});

export function tasks({ before: { match: was }, after: { match } }: Step<State, Event>): TaskChange[] {
  const changes: TaskChange[] = [];
  const dueAt = flagTime(match);
  if (dueAt !== flagTime(was))
    changes.push({ key: 'flag', task: dueAt === undefined ? null : { type: flagTask, dueAt } });
  // The computer answers one version, so every event that still awaits it leaves a new task.
  const task = computerTaskOf(match);
  if (task ?? computerTaskOf(was)) changes.push({ key: 'computer', task });
  for (const [type, owes] of debts)
    if (match && owes(match) !== (was !== null && owes(was)))
      changes.push({ key: type, task: owes(match) ? { type } : null });
  return changes;
}
