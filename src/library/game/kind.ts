import { hash } from 'node:crypto';
import { capital } from '#api/graphql/shape-types.ts';
import type { CommandSpec, CommandTable } from '#contract/commands.ts';
import { newestFirst, timeKey } from '#database/row-pages.ts';
import { defineTable, Removal } from '#database/table.ts';
import type { Eraser } from '#contract/erasure.ts';
import { streamName } from '#engine/journal.ts';
import type { PublicEvent, Step, StreamKind, TaskChange, Typed } from '#contract/kind.ts';
import { identifier, optional, parse, version as anyVersion } from '#contract/fields.ts';
import type { Checked } from './check.ts';
import { resultsOf } from './results.ts';
import { dueOf, rulesOf, type Command } from './rules.ts';
import { isFreeText, mapParts, shapeOf } from '#contract/shape.ts';

export type GameKind = StreamKind<unknown, Command> & { readonly commands: CommandTable };

export const timerTask = ({ name }: Checked) => `${name}.timer`;

/** A snapshot that other rules made is ignored, so an author need not remember to say that they changed. */
function snapshotFormat({ revision, initial, evolve, state, events }: Checked): number {
  const shapes = [state, ...Object.values(events)].map((schema) => shapeOf(schema, 'output'));
  const sources = Object.values(evolve).map(String);
  return hash('sha256', JSON.stringify([revision, initial, sources, shapes]), 'buffer').readUInt32BE() >>> 1;
}

export function listTable(game: string, listed: Checked['listed']) {
  return defineTable('Listing', {
    shared: true,
    indexes: { byGame: { key: { game: 1, sortKey: 1 } } },
    order: newestFirst,
    rows({ id, version, at, before, after }: Step<unknown, Typed>) {
      const [was, is] = [version > 1 && listed?.(before), listed?.(after)];
      if (!was === !is) return [];
      const row = streamName(game, id);
      return [is ? { id: row, game, sortKey: timeKey(at, id) } : new Removal(row)];
    },
  });
}

function timerChanges(game: Checked, { version, before, after }: Step<unknown, Typed>): TaskChange[] {
  return Object.keys(game.timers ?? {}).flatMap((timer) => {
    const dueAt = dueOf(game, timer, after);
    if (dueAt === (version > 1 ? dueOf(game, timer, before) : undefined)) return [];
    return {
      key: `timer ${timer}`,
      task: dueAt === undefined ? null : { type: timerTask(game), dueAt, data: { timer } },
    };
  });
}

function publish(game: Checked, { type, ...fields }: Typed): PublicEvent {
  const shown = game.publish?.[type];
  if (shown) return { type, data: { ...shown(game.events[type]?.parse(fields) ?? {}) } };
  return game.view ? { type: 'Hidden', data: {} } : { type, data: fields };
}

const ifVersion = optional(anyVersion).describe(
  'The version that the caller saw. At any other, the call is STALE.',
);

/** A game's commands as a table. One with a `seat` is that seat's to give. */
function tableOf({ name, commands }: Checked): CommandTable {
  const seat = (command: object) => (command as Command).fields?.seat;
  const rows = Object.entries(commands).map(
    ([type, { shape: input, description: about }]): [string, CommandSpec] => [
      type,
      {
        mutation: name + capital(type),
        about,
        input: { ...input, ifVersion },
        needs: 'seat' in input ? { seat } : 'place',
      },
    ],
  );
  return Object.fromEntries(rows);
}

export function kindOf(game: Checked): GameKind {
  const { name, events, listed } = game;
  const shapes = new Map(Object.entries(events).map(([type, schema]) => [type, shapeOf(schema, 'output')]));
  const erase = (event: Typed, eraser: Eraser, id: string) =>
    mapParts(shapes.get(event.type) ?? {}, event, (part, shape) => {
      if (typeof part !== 'string') return part;
      const holder = streamName(name, id);
      if (shape.placar === 'name') return eraser.name(part, { what: 'player', holder });
      return isFreeText(shape)
        ? eraser.text(part, { what: 'text', holder }, shape.maxLength ?? Infinity)
        : part;
    }) as Typed;
  return {
    ...rulesOf(game),
    commands: tableOf(game),
    name,
    snapshotFormat: snapshotFormat(game),
    events,
    streamId: (given) => parse(identifier, given, 'id'),
    tables: listed ? [listTable(name, listed)] : [],
    tasks: (step) => timerChanges(game, step),
    results: (step) => resultsOf(game, step),
    publish: (event) => publish(game, event),
    erase,
    weigh: (state) => Math.ceil(JSON.stringify(state).length / 300),
  };
}
