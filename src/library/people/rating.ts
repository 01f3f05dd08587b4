import { derivedId } from '#api/derived-id.ts';
import type { Step, TaskChange } from '#contract/kind.ts';
import type { Engine } from '#engine/engine.ts';
import { splitStreamName } from '#engine/journal.ts';
import type { TaskHandler } from '#engine/tasks/task.ts';
import { rate, type Finished } from '#people/ratings/rate.ts';
import type { Event, State } from '../game/state.ts';
import { placeOf } from './places.ts';

const ratingTask = 'own-games.rating';

const ladderStart = 'game:';

/** It is stored. No built-in game's ladder has a colon in it. */
export const ladderOf = (game: string) => ladderStart + game;

export const gameOfLadder = (ladder: string) =>
  ladder.startsWith(ladderStart) ? ladder.slice(ladderStart.length) : undefined;

/** Two games may each have a table with one code. */
export const receiptOf = (stream: string) => `table-${derivedId('rated table', stream)}`;

type Owed = Pick<Finished, 'playedAt' | 'players'>;

/** The task has the places as the table ended, so nothing that comes later changes what is rated. */
export function ratingChanges({ event, at, after }: Step<State, Event>): TaskChange[] {
  if (!event.$?.rated) return [];
  const players = (after.table?.sitters ?? []).flatMap((sitter) => {
    const [{ seat, person }, place] = [sitter, placeOf(after, sitter)];
    return person && place ? { seat, person, place } : [];
  });
  const data: Owed = { playedAt: at, players };
  return players.length > 1 ? [{ key: 'rating', task: { type: ratingTask, data } }] : [];
}

/** A rebuild or an import leaves each task again, and the table's receipt then makes it change nothing. */
export const ratingHandler = (engine: Engine): TaskHandler => ({
  type: ratingTask,
  mostAtOnce: 100,
  run: (tasks) =>
    tasks.map(async ({ stream, data }) => {
      const { kind: game, id } = splitStreamName(stream);
      const owed = JSON.parse(data) as Owed;
      await rate(engine, { ...owed, receipt: receiptOf(stream), game: id, ladder: ladderOf(game) });
      return 'done' as const;
    }),
});
