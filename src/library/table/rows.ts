import type { Step, Typed } from '#contract/kind.ts';
import { newestFirst, timeKey } from '#database/row-pages.ts';
import { defineTable } from '#database/table.ts';
import { streamName } from '#engine/journal.ts';
import type { Checked } from '../game/check.ts';
import type { State } from '../game/state.ts';
import { statusOf } from './status.ts';

const peopleAt = ({ table }: State) => table?.sitters.flatMap(({ person }) => person ?? []) ?? [];

/** A row for each table. A move changes none, unless it closes the table or ends the game. */
export function gameTables(game: Checked) {
  return defineTable('GameTable', {
    shared: true,
    indexes: {
      byStatus: { key: { game: 1, listed: 1, status: 1, sortKey: 1 } },
      byNumber: { key: { game: 1, number: 1 } },
      byPerson: { key: { people: 1, sortKey: 1 }, partialFilterExpression: { people: { $exists: true } } },
    },
    order: newestFirst,
    rows({ id, before, after }: Step<State, Typed>) {
      if (!after.table) return [];
      const [status, people] = [statusOf(game, after), peopleAt(after)];
      if (before.table && status === statusOf(game, before) && people.join() === peopleAt(before).join())
        return [];
      const { number, openedAt } = after.table;
      return [
        {
          id: streamName(game.name, id),
          sortKey: timeKey(openedAt, id),
          game: game.name,
          status,
          listed: number !== undefined,
          number,
          people: people.length > 0 ? people : undefined,
        },
      ];
    },
  });
}
