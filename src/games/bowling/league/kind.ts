import { deletedTable } from '#api/graphql/deleted.ts';
import { naturalOrder } from '#database/row-pages.ts';
import { defineTable, Removal } from '#database/table.ts';
import type { Step, StreamKind } from '#contract/kind.ts';
import { naturalKey } from '#contract/natural-order.ts';
import { erase } from './erase.ts';
import { publish } from './public-events.ts';
import { check, commands, type Command } from './rules/commands.ts';
import { decide } from './rules/decide.ts';
import { events, type Event } from './rules/events.ts';
import { evolve, initial } from './rules/evolve.ts';
import { keptIn, leagueId, type State } from './rules/league.ts';
import { decideTogether } from './rules/nights.ts';
import { tasks } from './tasks.ts';

export const leagueTable = defineTable('League', {
  indexes: { byId: { key: { archived: 1, sortKey: 1 } }, byPerson: { key: { people: 1 } } },
  order: naturalOrder,
  rows({ id, before: { league: was }, after: { league } }: Step<State, Event>) {
    if (!league) return was ? [new Removal(id)] : [];
    if (was?.settings === league.settings && was.bowlers === league.bowlers) return [];
    const people = league.bowlers.flatMap(({ person, removed }) => (removed ? [] : (person ?? [])));
    return [{ id, sortKey: naturalKey(id), archived: league.settings.archived ?? false, people }];
  },
});

/** With what is worked out from it. */
function weigh(state: State): number {
  const league = keptIn(state);
  if (!league) return 0;
  const { teamSize, games } = league.settings.terms;
  return (league.weeks.length * (league.teams.length * teamSize * games + league.bowlers.length)) / 4;
}

export const leagueKind: StreamKind<State, Command, Event> = {
  name: 'league',
  snapshotFormat: 2,
  events,
  streamId: leagueId,
  initial,
  check,
  commands,
  decide,
  decideTogether,
  evolve,
  publish,
  erase,
  tables: [leagueTable, deletedTable('league')],
  tasks,
  weigh,
};
