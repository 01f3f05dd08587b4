import type { StreamKind } from '#contract/kind.ts';
import { archiveTable } from '../archive/table.ts';
import { erase } from './erase.ts';
import { readMatchId } from './match-id.ts';
import { matchTable } from './match-table.ts';
import { publish } from './public-events.ts';
import { results } from './results.ts';
import { events } from './rules/events.ts';
import { check, decide, evolve, initial, type Command, type Event, type State } from './rules/index.ts';
import type { Player } from './rules/set-up.ts';
import { flagTime, tasks } from './tasks.ts';

/** A call is the same one by whichever path it comes, and whatever its people are called by then. */
function identity(command: Command): unknown {
  if (command.type !== 'createMatch') return { ...command, only: undefined };
  const known = (player: Player | undefined) => (player?.person ? { person: player.person } : player);
  return { ...command, black: known(command.black), white: known(command.white) };
}

export const matchKind: StreamKind<State, Command, Event> = {
  name: 'checkers',
  snapshotFormat: 5,
  events,
  streamId: readMatchId,
  initial,
  check,
  decide,
  evolve,
  identity,
  tables: [matchTable, archiveTable],
  tasks,
  results,
  timed: ({ match }) => flagTime(match) !== undefined,
  publish,
  erase,
  weigh({ match }) {
    const letters = match?.tags.reduce((sum, { name, value }) => sum + name.length + value.length, 0) ?? 0;
    return 1 + Math.floor((match?.moves.length ?? 0) / 8 + letters / 500);
  },
};
