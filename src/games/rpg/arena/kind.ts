import { naturalOrder } from '#database/row-pages.ts';
import { defineTable, Removal } from '#database/table.ts';
import type { Step, StreamKind } from '#contract/kind.ts';
import { identifier, parse } from '#contract/fields.ts';
import { naturalKey } from '#contract/natural-order.ts';
import { erase } from './erase.ts';
import { results } from './results.ts';
import { isInUse } from './rules/arena.ts';
import { commands } from './rules/commands.ts';
import { events } from './rules/events.ts';
import { rules, type Arena, type Command, type Event } from './rules/index.ts';

const kilobytes = { entity: 0.8, guild: 0.3, membership: 0.1 };

export const arenaTable = defineTable('Arena', {
  indexes: { byId: { key: { sortKey: 1 }, unique: true } },
  order: naturalOrder,
  rows({ id, before, after }: Step<Arena, Event>) {
    if (isInUse(before) === isInUse(after)) return [];
    return [isInUse(after) ? { id, sortKey: naturalKey(id) } : new Removal(id)];
  },
});

export const arenaKind: StreamKind<Arena, Command, Event> = {
  ...rules,
  name: 'rpg',
  snapshotFormat: 4,
  events,
  commands,
  streamId: (given) => parse(identifier, given, 'arena'),
  tables: [arenaTable],
  results,
  publish: ({ type, ...data }) => ({ type, data }),
  erase,

  weigh: (arena) => Math.ceil(1 + weighArena(arena)),
};

function weighArena({ entities, guilds, removed = [], endedRound, cleared }: Arena): number {
  const held = entities.length + removed.length + (endedRound?.conditions.length ?? 0);
  return held * kilobytes.entity + weighGuilds(guilds) + (cleared ? weighArena(cleared) : 0);
}

/** The cache weighs a state after every commit, and few events change the guilds. */
const guildWeights = new WeakMap<Arena['guilds'], number>();

function weighGuilds(guilds: Arena['guilds']): number {
  const weight =
    guildWeights.get(guilds) ??
    guilds.reduce((sum, { size }) => sum + kilobytes.guild + size * kilobytes.membership, 0);
  guildWeights.set(guilds, weight);
  return weight;
}
