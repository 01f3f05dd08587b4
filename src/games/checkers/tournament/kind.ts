import { deletedTable } from '#api/graphql/deleted.ts';
import { newestFirst, timeKey } from '#database/row-pages.ts';
import { defineTable, Removal } from '#database/table.ts';
import type { Step, StreamKind } from '#contract/kind.ts';
import { erase } from './erase.ts';
import { tasksOverTheBoard } from './over-the-board/tasks.ts';
import { publish } from './public-events.ts';
import { check, commands, tournamentId, type Command } from './rules/commands.ts';
import { decide } from './rules/decide.ts';
import { events, type Event } from './rules/events.ts';
import { evolve } from './rules/evolve.ts';
import { decideTogether } from './rules/over-the-board/entering.ts';
import { isFinished, keptIn, type State, type Tournament } from './rules/tournament.ts';
import { tasks } from './tasks.ts';

/** So long after its last change a finished tournament is still on the screens, and not yet history. */
const resultShownMs = 3600_000;

/** When a tournament becomes history. */
export const pastAt = (tournament: Tournament | null) =>
  tournament && isFinished(tournament) ? tournament.changedAt + resultShownMs : Number.MAX_SAFE_INTEGER;

const changesOfEntry = new Set<Event['type']>([
  'EntrantAdded',
  'EntrantChanged',
  'EntrantRemoved',
  'EntrantRestored',
]);

export const tournamentTable = defineTable('Tournament', {
  indexes: {
    byAge: { key: { sortKey: 1 } },
    byPerson: { key: { people: 1, sortKey: 1 } },
    byPast: { key: { pastAt: 1 } },
  },
  order: newestFirst,
  rows({ id, before, after: { tournament }, event }: Step<State, Event>) {
    if (!tournament) return before.tournament ? [new Removal(id)] : [];
    const entered = !before.tournament || changesOfEntry.has(event.type);
    if (!entered && pastAt(before.tournament) === pastAt(tournament)) return [];
    return [
      {
        id,
        sortKey: timeKey(tournament.createdAt, id),
        people: tournament.entrants.flatMap(({ person, removed }) => (removed ? [] : (person ?? []))),
        pastAt: pastAt(tournament),
      },
    ];
  },
});

export const tournamentKind: StreamKind<State, Command, Event> = {
  name: 'tournament',
  snapshotFormat: 3,
  events,
  streamId: tournamentId,
  initial: () => ({ tournament: null }),
  check,
  commands,
  decide,
  decideTogether,
  evolve,
  publish,
  erase,
  tables: [tournamentTable, deletedTable('tournament')],
  tasks: (step) => [...tasks(step), ...tasksOverTheBoard(step)],
  // With its standings.
  weigh(state) {
    const tournament = keptIn(state);
    return tournament ? 1 + (tournament.entrants.length * (1 + tournament.rounds.length)) / 5 : 0;
  },
};
