import { hash } from 'node:crypto';
import type { z } from 'zod';
import { capital } from '#api/graphql/shape-types.ts';
import type { CommandSpec, CommandTable } from '#contract/commands.ts';
import { identifier, optional, parse, version as anyVersion } from '#contract/fields.ts';
import type { Step, StreamKind, Typed } from '#contract/kind.ts';
import { shapeOf } from '#contract/shape.ts';
import { newestFirst, timeKey } from '#database/row-pages.ts';
import { defineTable, Removal } from '#database/table.ts';
import { streamName } from '#engine/journal.ts';
import { ratingChanges } from '../people/rating.ts';
import { tableId } from '../table/code.ts';
import { seatMeant, tableCommands } from '../table/commands.ts';
import { gameTables } from '../table/rows.ts';
import type { Checked } from './check.ts';
import { eraserOf } from './erase.ts';
import { publish, storedEvents } from './events.ts';
import { resultsOf } from './results.ts';
import { rulesOf } from './rules.ts';
import type { Command, Event, State } from './state.ts';
import { botChanges, timerChanges } from './timers.ts';

export interface GameKind extends StreamKind<State, Command, Event> {
  readonly game: Checked;
  readonly commands: CommandTable;
}

/** A snapshot that other rules made is ignored, so an author need not remember to say that they changed. */
function snapshotFormat({ revision, initial, evolve, upgrade, table, state, events }: Checked): number {
  const shapes = [state, ...Object.values(events)].map((schema) => shapeOf(schema, 'output'));
  const sources = [...Object.values(evolve), ...Object.values(upgrade ?? {}), table?.sat, table?.left];
  const rules = JSON.stringify([revision, initial, sources.map(String), shapes]);
  return hash('sha256', rules, 'buffer').readUInt32BE() >>> 1;
}

export function listTable({ name: game, listed }: Checked) {
  return defineTable('Listing', {
    shared: true,
    indexes: { byGame: { key: { game: 1, sortKey: 1 } } },
    order: newestFirst,
    rows({ id, version, at, before, after }: Step<State, Typed>) {
      const [was, is] = [version > 1 && listed?.(before.own), listed?.(after.own)];
      if (!was === !is) return [];
      const row = streamName(game, id);
      return [is ? { id: row, game, sortKey: timeKey(at, id) } : new Removal(row)];
    },
  });
}

export const ifVersion = optional(anyVersion).describe(
  'The version that the caller saw. At any other, the call is STALE.',
);

/** A game's commands as a table. One with a `seat` is that seat's to give, and at a table its token says which. */
function commandsOf({ name, commands, table }: Checked): CommandTable {
  const rows = Object.entries(commands).map(
    ([type, { shape, description: about }]): [string, CommandSpec] => {
      const seat = shape.seat as z.ZodType | undefined;
      return [
        type,
        {
          mutation: name + capital(type),
          about,
          input: { ...shape, ...(table && seat && { seat: optional(seat) }), ifVersion },
          needs: seat ? { seat: seatMeant } : 'place',
        },
      ];
    },
  );
  return { ...Object.fromEntries(rows), ...(table && tableCommands) };
}

export function kindOf(game: Checked): GameKind {
  const { name, table, listed } = game;
  return {
    ...rulesOf(game),
    game,
    commands: commandsOf(game),
    name,
    snapshotFormat: snapshotFormat(game),
    events: storedEvents(game),
    streamId: (given) => (table ? tableId(given) : parse(identifier, given, 'id')),
    tables: table ? [gameTables(game)] : listed ? [listTable(game)] : [],
    tasks: (step) => [...timerChanges(game, step), ...botChanges(game, step), ...ratingChanges(step)],
    results: (step) => resultsOf(game, step),
    publish: (event) => publish(game, event),
    erase: eraserOf(game),
    weigh: (state) => Math.ceil(JSON.stringify(state).length / 300),
  };
}
