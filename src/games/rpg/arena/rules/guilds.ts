import { foldCase } from '#contract/names.ts';
import type { Arena, Character, Entity, Guild } from './arena.ts';

/** The spelling that a guild has in this arena, which is the given one if nobody belongs to it. */
export function guildName(arena: Arena, given: string): string {
  const folded = foldCase(given);
  return arena.guilds.find((guild) => guild.folded === folded)?.name ?? given;
}

/** A guild that makes the two allies, if there is one. Things are neutral. */
export function sharedGuild(character: Character, other: Entity): string | undefined {
  return other.kind === 'thing' ? undefined : character.guilds.find((name) => other.guilds.includes(name));
}

export function withMember(guilds: readonly Guild[], name: string): readonly Guild[] {
  return guilds.some((guild) => guild.name === name)
    ? guilds.map((guild) => (guild.name === name ? { ...guild, size: guild.size + 1 } : guild))
    : [...guilds, { name, folded: foldCase(name), size: 1 }];
}

/** The guilds after one character has left each of those named. */
export function withoutMember(guilds: readonly Guild[], names: readonly string[]): readonly Guild[] {
  const left = new Set(names);
  return guilds
    .map((guild) => (left.has(guild.name) ? { ...guild, size: guild.size - 1 } : guild))
    .filter((guild) => guild.size > 0);
}

export function isInvited({ invitations }: Character, guild: string): boolean {
  return invitations?.some((each) => each.guild === guild) ?? false;
}
