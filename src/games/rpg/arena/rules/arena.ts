import { z } from 'zod';
import type { Stored } from '#contract/kind.ts';
import { storedNumber } from '#contract/stored.ts';

export const fighters = ['MELEE', 'RANGED'] as const;
export type Fighter = (typeof fighters)[number];

/** In metres. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export const origin: Point = { x: 0, y: 0 };

export interface Target {
  readonly id: string;
  readonly key: string | null;
  readonly name: string;
  readonly health: number;
  readonly maxHealth: number;
  readonly position: Point;
}

export const storedRules = z.object({
  mostDamage: storedNumber(0),
  mostHealing: storedNumber(0),
  cooldownMs: storedNumber(0),
  /** Metres a second. */
  speed: z.number().positive(),
  radius: z.number().positive(),
  /** Left out where death is final. */
  respawnSeconds: storedNumber(0).optional(),
});

/** What every character of an arena is held to. */
export type ArenaRules = Stored<typeof storedRules>;

/** Against characters, in this round. Damage counts only the health that it took. */
export interface Score {
  readonly kills: number;
  readonly deaths: number;
  readonly damageDealt: number;
}

/** The metres that a move under rules left saved up, and its time. */
export interface Stride {
  readonly metres: number;
  readonly at: number;
}

export interface Kill {
  readonly version: number;
  readonly at: number;
  readonly killer: Pick<Target, 'id' | 'name'>;
  readonly victim: Pick<Target, 'id' | 'name'>;
}

export interface Character extends Target {
  readonly kind: 'character';
  readonly fighter: Fighter;
  readonly level: number;
  /** In the order joined, each spelt exactly as the arena's guild is. */
  readonly guilds: readonly string[];
  /** Oldest first, each to a guild that exists. */
  readonly invitations?: readonly { readonly guild: string; readonly by: string }[];
  readonly score?: Score;
  /** When it last attacked or healed under rules. */
  readonly actedAt?: number;
  readonly stride?: Stride;
  /** Set while it is dead. */
  readonly diedAt?: number;
}

export interface Thing extends Target {
  readonly kind: 'thing';
}

export type Entity = Character | Thing;

export interface Guild {
  /** As its founder spelt it. */
  readonly name: string;
  /** The name without regard to case, kept so that a search folds only the name it looks for. */
  readonly folded: string;
  /** How many members it has. Never 0. */
  readonly size: number;
}

/** All that a new round changes in a character or a thing. */
export type Condition = Pick<
  Character,
  'id' | 'health' | 'position' | 'score' | 'actedAt' | 'stride' | 'diedAt'
>;

export interface EndedRound extends Pick<Arena, 'round' | 'begunAt' | 'latestKills'> {
  readonly conditions: readonly Condition[];
}

export interface Arena {
  readonly id: string;
  /** In the order created. */
  readonly entities: readonly Entity[];
  /** In the order founded. */
  readonly guilds: readonly Guild[];
  readonly rules?: ArenaRules;
  /** Left out in the first. */
  readonly round?: number;
  /** The version at which it was last cleared, or began a round. */
  readonly begunAt?: number;
  /** Newest first. */
  readonly latestKills?: readonly Kill[];
  /** Those that can be restored one by one, the last removed first. */
  readonly removed?: readonly Entity[];
  /** What the last clearing took, until a new round. It has no rules, and no clearing of its own. */
  readonly cleared?: Arena;
  /** The round before, until someone falls in this one. */
  readonly endedRound?: EndedRound;
}

export function emptyArena(id: string): Arena {
  return { id, entities: [], guilds: [] };
}

export function isEmpty(arena: Arena): boolean {
  return arena.entities.length === 0;
}

/** One that has rules is waiting for players, however empty. */
export function isInUse(arena: Arena): boolean {
  return !isEmpty(arena) || arena.rules !== undefined;
}

/** For a thing: not destroyed. */
export function isAlive(entity: Entity): boolean {
  return entity.health > 0;
}

/**
 * The id of what is created at this version of an arena. Versions never repeat, so neither do ids, and no
 * key can hold a colon, so none is ever taken for an id.
 */
export function entityId(arena: Arena, version: number): string {
  return `${arena.id}:${version}`;
}

/** The version at which what has this id was created. */
export const versionOf = (id: string) => Number(id.split(':')[1]);

export function findEntity(arena: Arena, idOrKey: string): Entity | undefined {
  return idOrKey.includes(':')
    ? arena.entities.find((entity) => entity.id === idOrKey)
    : arena.entities.find((entity) => entity.key === idOrKey);
}
