import { defineTable } from '../../../database/table.ts';
import type { Step, StreamKind } from '../../../engine/kind.ts';
import { sortKeyOf } from '../match/match-table.ts';
import { erase } from './erase.ts';
import { publish } from './public-events.ts';
import { check, identity, tournamentId, type Command } from './rules/commands.ts';
import { decide } from './rules/decide.ts';
import { events, type Event } from './rules/events.ts';
import { evolve } from './rules/evolve.ts';
import type { State } from './rules/tournament.ts';
import { tasks } from './tasks.ts';

export const byAge = { sortKey: 1 } as const;
export const byPerson = { people: 1, sortKey: 1 } as const;

const tournamentTable = defineTable('Tournament', {
  indexes: [{ key: byAge }, { key: byPerson }],
  rows({ id, after: { tournament }, event }: Step<State, Event>) {
    if (!tournament || (event.type !== 'TournamentCreated' && event.type !== 'EntrantAdded')) return [];
    return [
      {
        id,
        sortKey: sortKeyOf(id, tournament),
        people: tournament.entrants.flatMap(({ person }) => person ?? []),
      },
    ];
  },
});

export const tournamentKind: StreamKind<State, Command, Event> = {
  name: 'tournament',
  snapshotFormat: 1,
  events,
  streamId: tournamentId,
  initial: () => ({ tournament: null }),
  check,
  identity,
  decide,
  evolve,
  publish,
  erase,
  tables: [tournamentTable],
  tasks,
  // With its standings.
  weigh: ({ tournament }) =>
    tournament ? 1 + (tournament.entrants.length * (1 + tournament.rounds.length)) / 5 : 0,
};
