import { Refusal } from '#contract/refusal.ts';
import { findEntity, type Arena, type Character } from './arena.ts';
import type { Decision } from './events.ts';
import { guildName, isInvited } from './guilds.ts';
import { limits } from './limits.ts';
import { refuse } from './refusals.ts';

export function join(arena: Arena, character: Character, given: string): Decision {
  const guild = guildName(arena, given);
  if (character.guilds.includes(guild)) return null;
  if (character.guilds.length >= limits.guildsPerCharacter) return refuse.tooManyGuilds(character);
  const closed = arena.rules && arena.guilds.some(({ name }) => name === guild);
  if (closed && !isInvited(character, guild)) return refuse.notInvited(character, guild);
  return { type: 'GuildJoined', character: character.id, guild };
}

export function leave(arena: Arena, { id, guilds }: Character, given: string): Decision {
  const guild = guildName(arena, given);
  return guilds.includes(guild)
    ? { type: 'GuildLeft', character: id, guild, ...lapsing(arena, [guild]) }
    : null;
}

/** The character whom a member's invitation to a guild is about. */
function inviteeOf(arena: Arena, member: Character, guild: string, idOrKey: string): Character | Refusal {
  const invitee = findEntity(arena, idOrKey);
  if (!invitee) return refuse.notFound(arena, idOrKey);
  if (invitee.kind === 'thing') return refuse.notACharacter(invitee, 'be invited');
  return member.guilds.includes(guild) ? invitee : refuse.notAMember(member, guild);
}

export function invite(arena: Arena, member: Character, given: string, idOrKey: string): Decision {
  const guild = guildName(arena, given);
  const invitee = inviteeOf(arena, member, guild, idOrKey);
  if (invitee instanceof Refusal) return invitee;
  if (invitee.guilds.includes(guild) || isInvited(invitee, guild)) return null;
  return { type: 'Invited', character: member.id, guild, invitee: invitee.id };
}

export function withdraw(arena: Arena, member: Character, given: string, idOrKey: string): Decision {
  const guild = guildName(arena, given);
  const invitee = inviteeOf(arena, member, guild, idOrKey);
  if (invitee instanceof Refusal) return invitee;
  if (invitee.guilds.includes(guild)) return refuse.joinedAlready(invitee, guild);
  return isInvited(invitee, guild)
    ? { type: 'InvitationWithdrawn', character: member.id, guild, invitee: invitee.id }
    : null;
}

export function decline(arena: Arena, character: Character, given: string): Decision {
  const guild = guildName(arena, given);
  return isInvited(character, guild) ? { type: 'InvitationDeclined', character: character.id, guild } : null;
}

/** For an event in which one member leaves these guilds: those whose invitations end with a guild. */
export function lapsing(arena: Arena, left: readonly string[]): { uninvited?: string[] } {
  const ending = arena.guilds.filter(({ name, size }) => size === 1 && left.includes(name));
  const uninvited = arena.entities
    .filter((each) => each.kind === 'character' && ending.some(({ name }) => isInvited(each, name)))
    .map(({ id }) => id);
  return uninvited.length > 0 ? { uninvited } : {};
}
