import type { Rules } from '#contract/kind.ts';
import { emptyArena, type Arena } from './arena.ts';
import { check, type Command } from './commands.ts';
import { decide } from './decide.ts';
import { evolve, type Event } from './events.ts';

export const rules = { initial: emptyArena, check, decide, evolve } satisfies Rules<Arena, Command, Event>;

export { Refusal } from '#contract/refusal.ts';
export { fighters, findEntity, isAlive, isEmpty } from './arena.ts';
export type { Arena, ArenaRules, Character, Entity, Fighter, Guild, Kill, Point, Thing } from './arena.ts';
export { damageDealt, distance, fullHealth, ranges, reaches } from './combat.ts';
export type { Command } from './commands.ts';
export type { Event } from './events.ts';
export { sharedGuild } from './guilds.ts';
export { limits } from './limits.ts';
