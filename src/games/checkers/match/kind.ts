import type { StreamKind } from '#contract/kind.ts';
import { archiveTable } from '../archive/table.ts';
import { erase } from './erase.ts';
import { readMatchId } from './match-id.ts';
import { matchTable } from './match-table.ts';
import { publish } from './public-events.ts';
import { removedTable } from './removed-table.ts';
import { results } from './results.ts';
import { commands } from './rules/commands.ts';
import { events } from './rules/events.ts';
import { check, decide, evolve, initial, type Command, type Event, type State } from './rules/index.ts';
import { storedIn } from './rules/match.ts';
import { flagTime, tasks } from './tasks.ts';

export const matchKind: StreamKind<State, Command, Event> = {
  name: 'checkers',
  snapshotFormat: 6,
  events,
  streamId: readMatchId,
  initial,
  check,
  decide,
  evolve,
  commands,
  tables: [matchTable, archiveTable, removedTable],
  tasks,
  results,
  timed: ({ match }) => flagTime(match) !== undefined,
  publish,
  erase,
  weigh(state) {
    const match = storedIn(state);
    const letters = match?.tags.reduce((sum, { name, value }) => sum + name.length + value.length, 0) ?? 0;
    return 1 + Math.floor((match?.moves.length ?? 0) / 8 + letters / 500);
  },
};
