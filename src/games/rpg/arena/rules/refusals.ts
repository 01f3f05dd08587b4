import { quote } from '#contract/fields.ts';
import {
  bad,
  barred,
  exists,
  inUse,
  notFound,
  overLimit,
  refusal,
  stale,
  type RefusalTable,
} from '#contract/refusal.ts';
import type { RpgCode } from '../../refusals.ts';
import type { Arena, ArenaRules, Character, Entity, Kill, Point, Thing } from './arena.ts';
import { distance, ranges } from './combat.ts';
import { limits } from './limits.ts';
import { fromMiddle, longestMove } from './pace.ts';

const who = ({ id, key, name }: Entity) => ({ id, key, name });

/** Longer than any id, so only what could never have been one is cut short. */
const longestEcho = 100;
const echo = (idOrKey: string) => idOrKey.slice(0, longestEcho).toWellFormed();

/** Rounded to the centimetre, a near miss would read as exactly at its limit. */
const beyond = (metres: number, limit: number) => Number(metres.toFixed(metres - limit < 0.01 ? 9 : 2));

const waiting = (ready: number, at: number) => ({
  readyAt: new Date(ready).toISOString(),
  waitMs: ready - at,
});

/** Each `deed` completes "cannot ...". */
export const refuse = {
  notFound: ({ id: arena }: Arena, idOrKey: string) =>
    notFound(null, { arena, id: echo(idOrKey) }).saying(
      `Nothing in arena ${arena} has the id or key ${quote(idOrKey)}.`,
    ),
  noSeat: (arena: string, seat: string, thing: Entity | undefined) =>
    refusal(thing ? 'NOT_A_CHARACTER' : 'NOT_FOUND', null, { field: 'seat' }).saying(
      `Arena ${arena} has no character ${quote(seat)}.`,
    ),
  keyTaken: ({ id: arena }: Arena, holder: Entity) =>
    exists(null, { arena, ...who(holder) }).saying(
      `${quote(holder.name)} already has the key ${quote(holder.key)} in arena ${arena}.`,
    ),
  nameTaken: ({ id: arena }: Arena, holder: Entity) =>
    exists('name-taken', { arena, ...who(holder) }).saying(
      `Arena ${arena} already has a character called ${quote(holder.name)}.`,
    ),
  arenaFull: ({ id: arena }: Arena) =>
    overLimit(null, { arena, limit: limits.entities }).saying(
      `Arena ${arena} is full: it holds at most ${limits.entities} characters and things.`,
    ),
  levelTooHigh: (character: Character, levels: number) =>
    overLimit(null, { ...who(character), level: character.level, levels, limit: limits.level }).saying(
      `${quote(character.name)} is at level ${character.level} and cannot gain ${levels}: the top level is ${limits.level}.`,
    ),
  levelTooLow: (character: Character, levels: number) =>
    overLimit('lowest-level', { ...who(character), level: character.level, levels, limit: 1 }).saying(
      `${quote(character.name)} is at level ${character.level} and cannot lose ${levels}: the lowest level is 1.`,
    ),
  roundOver: ({ id }: Arena, round: number) =>
    stale(null, { round }).saying(`Arena ${id} is in round ${round}.`),
  roundFought: (round: number, { killer, victim }: Kill) =>
    inUse('round-fought', { round, killer, victim }).saying(
      `Round ${round} cannot be taken back: ${quote(killer.name)} has felled ${quote(victim.name)} in it.`,
    ),
  noEndedRound: ({ id: arena }: Arena) =>
    notFound('no-ended-round', { arena }).saying(`Arena ${arena} has no earlier round to go back to.`),
  notKept: ({ id: arena }: Arena, id: string) =>
    notFound('not-kept', { arena, id: echo(id) }).saying(
      `${quote(id)} is not the id of one of the last ${limits.removed} removed from arena ${arena} since it was cleared.`,
    ),
  notCleared: ({ id: arena }: Arena) =>
    notFound('not-cleared', { arena }).saying(
      `Arena ${arena} has no clearing to take back. One is kept until it is restored, or a new round starts.`,
    ),

  notACharacter: (thing: Thing, deed: string) =>
    refusal('NOT_A_CHARACTER', null, who(thing)).saying(
      `${quote(thing.name)} is a thing and cannot ${deed}.`,
    ),
  dead: (entity: Entity, deed: string) =>
    refusal('DEAD', null, who(entity)).saying(
      `${quote(entity.name)} is ${entity.kind === 'thing' ? 'destroyed' : 'dead'} and cannot ${deed}.`,
    ),
  deadForGood: (character: Character) =>
    refusal('DEAD', 'no-respawn', who(character)).saying(
      `${quote(character.name)} is dead, and nobody respawns in this arena.`,
    ),
  selfAttack: (attacker: Character) =>
    refusal('SELF_ATTACK', null, who(attacker)).saying(`${quote(attacker.name)} cannot attack itself.`),
  allyAttack: (attacker: Character, target: Entity, guild: string) =>
    refusal('ALLY_ATTACK', null, { attacker: who(attacker), target: who(target), guild }).saying(
      `${quote(attacker.name)} cannot attack ${quote(target.name)}: they are allies in ${quote(guild)}.`,
    ),
  notAnAlly: (healer: Character, target: Character) =>
    refusal('NOT_AN_ALLY', null, { healer: who(healer), target: who(target) }).saying(
      `${quote(healer.name)} cannot heal ${quote(target.name)}: they share no guild.`,
    ),
  outOfRange(attacker: Character, target: Entity) {
    const range = ranges[attacker.fighter];
    const metres = distance(attacker.position, target.position);
    const details = { attacker: who(attacker), target: who(target), distance: metres, range };
    return refusal('OUT_OF_RANGE', null, details).saying(
      `${quote(target.name)} is ${beyond(metres, range)} m away, and ${quote(attacker.name)} reaches ${range} m.`,
    );
  },
  tooMuch: (field: 'damage' | 'amount', value: number, max: number) =>
    bad(field, null, { value, min: 1, max }).saying(
      max === 0
        ? "This arena's rules allow no healing."
        : `${field} must be at most ${max} by this arena's rules, not ${value}.`,
    ),
  notReady: (character: Character, deed: string, ready: number, at: number) =>
    refusal('NOT_READY', null, { ...who(character), ...waiting(ready, at) }).saying(
      `${quote(character.name)} can ${deed} in ${ready - at} ms.`,
    ),
  /** It says when the move will be allowed, unless no wait would do. */
  tooFar(character: Character, rules: ArenaRules, metres: number, saved: number, at: number) {
    const allowed = Math.max(0, saved);
    const ready = at + Math.ceil((1000 * (metres - saved)) / rules.speed);
    const when = metres <= longestMove(rules) && waiting(ready, at);
    return refusal('TOO_FAR', 'speed', { ...who(character), distance: metres, allowed, ...when }).saying(
      `That is ${beyond(metres, allowed)} m, and ${quote(character.name)} may go ${Math.floor(100 * allowed) / 100} m now.`,
    );
  },
  offField: ({ radius }: ArenaRules, point: Point, saved?: number) =>
    refusal('TOO_FAR', 'edge', {
      radius,
      ...(saved !== undefined && { allowed: Math.max(0, saved) }),
    }).saying(
      `That is ${beyond(fromMiddle(point), radius)} m from the middle, and the field ends at ${radius} m.`,
    ),

  tooManyGuilds: (character: Character) =>
    overLimit(null, { ...who(character), limit: limits.guildsPerCharacter }).saying(
      `${quote(character.name)} is already in ${limits.guildsPerCharacter} guilds, the most for one character.`,
    ),
  notInvited: (character: Character, guild: string) =>
    barred('not-invited', { ...who(character), guild }).saying(
      `${quote(character.name)} can join ${quote(guild)} only once one of its members has invited.`,
    ),
  joinedAlready: (character: Character, guild: string) =>
    inUse('joined-already', { ...who(character), guild }).saying(
      `${quote(character.name)} has already joined ${quote(guild)}, and can leave it with leaveGuild.`,
    ),
  notAMember: (character: Character, guild: string) =>
    barred('not-a-member', { ...who(character), guild }).saying(
      `${quote(character.name)} is not in ${quote(guild)}, and cannot invite to it.`,
    ),
} satisfies RefusalTable<RpgCode>;
