// These types all refer to one another, so they share a file: split up, they would import in a circle.
import { Arg, Field, Float, ID, Int, InterfaceType, ObjectType } from 'type-graphql';
import { Cost, ListSize } from '#api/graphql/cost.ts';
import { pageSize } from '#database/row-pages.ts';
import { DateTime } from '#api/graphql/scalars.ts';
import type { Versioned } from '#contract/kind.ts';
import type { Score } from '../rules/arena.ts';
import * as rules from '../rules/index.ts';
import { limits } from '../rules/limits.ts';
import { readyAt, respawnAt } from '../rules/pace.ts';
import { byStanding, noScore } from '../rules/standings.ts';
import { ArenaRules, FighterEnum, GuildInvitation, Kill, killOf, Point, Stride } from './values.ts';

/** These bound both an arena's guilds and all their members together: the most guilds have one each. */
const memberships = limits.entities * limits.guildsPerCharacter;
/** A pass over a full arena. */
const searchCost = 30;
const sortCost = 400;

const dateOf = (at: number | undefined) => (at === undefined ? null : new Date(at));

@InterfaceType({
  description: 'A character or a thing: anything that an attack can take health from.',
})
export abstract class Target {
  @Field(() => ID, { description: 'Given by the server, and never used again.' })
  readonly id: string;

  @Field(() => String, {
    nullable: true,
    description: 'The handle its creator chose. It works in place of the id.',
  })
  readonly key: string | null;

  @Field(() => Arena)
  readonly arena: Arena;

  @Field(() => String)
  readonly name: string;

  @Field(() => Int, { description: 'At 0 a character is dead and a thing is destroyed.' })
  readonly health: number;

  @Field(() => Int, { description: 'The health it was created with.' })
  readonly maxHealth: number;

  @Field(() => Point)
  readonly position: rules.Point;

  constructor(arena: Arena, entity: rules.Entity) {
    this.id = entity.id;
    this.key = entity.key;
    this.arena = arena;
    this.name = entity.name;
    this.health = entity.health;
    this.maxHealth = entity.maxHealth;
    this.position = entity.position;
  }
}

@ObjectType({
  implements: Target,
  simpleResolvers: true,
  description: 'Someone who moves, attacks and heals.',
})
export class Character extends Target {
  @Field(() => Int, { description: 'A gap of 5 levels or more changes the damage between two characters.' })
  readonly level: number;

  @Field(() => Boolean)
  readonly alive: boolean;

  @Field(() => FighterEnum)
  readonly fighter: rules.Fighter;

  @Field(() => Float, { description: 'How far its attacks reach, in metres.' })
  readonly range: number;

  @Field(() => Int, { description: 'Of characters, in this round.' })
  readonly kills: number;

  @Field(() => Int, { description: 'In this round.' })
  readonly deaths: number;

  @Field(() => Int, { description: 'The health that it has taken from characters in this round.' })
  readonly damageDealt: number;

  @Field(() => [GuildInvitation], { description: 'Oldest first.' })
  @ListSize(limits.invitations)
  readonly invitations: readonly GuildInvitation[];

  readonly guildNames: readonly string[];
  readonly score: Score;

  constructor(
    arena: Arena,
    private readonly character: rules.Character,
  ) {
    super(arena, character);
    this.score = character.score ?? noScore;
    ({ kills: this.kills, deaths: this.deaths, damageDealt: this.damageDealt } = this.score);
    this.invitations = character.invitations ?? [];
    this.level = character.level;
    this.alive = rules.isAlive(character);
    this.fighter = character.fighter;
    this.range = rules.ranges[character.fighter];
    this.guildNames = character.guilds;
  }

  @Field(() => DateTime, {
    nullable: true,
    description: 'When its last cooldown ends or ended. Null without rules, and before it has acted.',
  })
  get readyAt(): Date | null {
    return dateOf(readyAt(this.arena.rules, this.character));
  }

  @Field(() => DateTime, { nullable: true, description: 'Null while it lives, and where death is final.' })
  get respawnAt(): Date | null {
    return dateOf(respawnAt(this.arena.rules, this.character));
  }

  @Field(() => Stride, { nullable: true, description: 'Null before it has moved under rules in this round.' })
  get stride(): Stride | null {
    const { stride } = this.character;
    return stride ? { metres: Math.max(0, stride.metres), at: new Date(stride.at) } : null;
  }

  @Field(() => [Guild], { description: 'In the order in which it joined them.' })
  @ListSize(limits.guildsPerCharacter)
  get guilds(): Guild[] {
    return this.guildNames.map((name) => new Guild(this.arena, name));
  }
}

@ObjectType({
  implements: Target,
  simpleResolvers: true,
  description: 'A tree, say: it can only be attacked.',
})
export class Thing extends Target {
  @Field(() => Boolean)
  readonly destroyed: boolean;

  constructor(arena: Arena, thing: rules.Thing) {
    super(arena, thing);
    this.destroyed = !rules.isAlive(thing);
  }
}

@ObjectType({
  simpleResolvers: true,
  description: 'Its members are allies. It lasts for as long as it has one.',
})
export class Guild {
  @Field(() => String, { description: 'As its first member spelt it.' })
  readonly name: string;

  constructor(
    private readonly arena: Arena,
    name: string,
  ) {
    this.name = name;
  }

  @Field(() => [Character], { description: 'Living and dead, in the order in which they were created.' })
  @ListSize(limits.entities, { 'Arena.guilds': 1 })
  get members(): Character[] {
    return this.arena.membersOf(this.name);
  }
}

@ObjectType({ simpleResolvers: true })
export class FighterStanding {
  @Field(() => Character)
  character!: Character;

  @Field(() => Int)
  kills!: number;

  @Field(() => Int)
  deaths!: number;

  @Field(() => Int)
  damageDealt!: number;
}

@ObjectType({
  simpleResolvers: true,
  description: 'A place to fight, with characters, things and guilds of its own.',
})
export class Arena {
  @Field(() => ID)
  readonly id: string;

  @Field(() => Int, { description: "Counts the arena's events. Clearing does not reset it." })
  readonly version: number;

  @Field(() => ArenaRules, {
    nullable: true,
    description: 'Null where a call may do all that the specification allows.',
  })
  readonly rules: rules.ArenaRules | undefined;

  @Field(() => Int, { description: 'From 1, and from 1 again after a clearing.' })
  readonly round: number;

  private readonly state: rules.Arena;
  private everyone?: Character[];
  private ranked?: Character[];
  private rosters?: Map<string, Character[]>;

  constructor({ id, version, state }: Versioned<rules.Arena>) {
    this.id = id;
    this.version = version;
    this.state = state;
    this.rules = state.rules;
    this.round = state.round ?? 1;
  }

  @Field(() => Character, { nullable: true, description: 'Null when no character here has that id or key.' })
  @Cost(searchCost)
  character(@Arg('id', () => ID, { description: 'An id or a key.' }) id: string): Character | null {
    const target = this.target(id);
    return target instanceof Character ? target : null;
  }

  @Field(() => [Character], { description: 'Living and dead, in the order in which they were created.' })
  @ListSize(limits.entities)
  get characters(): Character[] {
    return (this.everyone ??= this.state.entities
      .filter((entity) => entity.kind === 'character')
      .map((character) => new Character(this, character)));
  }

  @Field(() => [Thing], { description: 'Standing and destroyed, in the order in which they were created.' })
  @ListSize(limits.entities)
  @Cost(searchCost)
  get things(): Thing[] {
    return this.state.entities
      .filter((entity) => entity.kind === 'thing')
      .map((thing) => new Thing(this, thing));
  }

  @Field(() => [Guild], { description: 'In the order in which they were founded.' })
  @ListSize(memberships)
  get guilds(): Guild[] {
    return this.state.guilds.map(({ name }) => new Guild(this, name));
  }

  @Field(() => [FighterStanding], {
    description: 'By kills, then fewest deaths, then damage dealt, then who came first.',
  })
  @ListSize('first')
  @Cost(sortCost)
  standings(
    @Arg('first', () => Int, { defaultValue: 10, description: 'How many to give, from 1 to 200.' })
    first: number,
  ): FighterStanding[] {
    return (this.ranked ??= this.characters.toSorted(byStanding))
      .slice(0, pageSize(first))
      .map((character) => ({ character, ...character.score }));
  }

  @Field(() => [Kill], { description: `The last ${limits.latestKills} of this round, newest first.` })
  @ListSize(limits.latestKills)
  get latestKills(): Kill[] {
    return (this.state.latestKills ?? []).map(killOf);
  }

  target(idOrKey: string): Target | null {
    const entity = rules.findEntity(this.state, idOrKey);
    if (!entity) return null;
    return entity.kind === 'character' ? new Character(this, entity) : new Thing(this, entity);
  }

  /** One pass over the characters finds the members of every guild. */
  membersOf(guild: string): Character[] {
    if (!this.rosters) {
      this.rosters = new Map(this.state.guilds.map(({ name }) => [name, []]));
      for (const character of this.characters) {
        for (const name of character.guildNames) this.rosters.get(name)?.push(character);
      }
    }
    return this.rosters.get(guild) ?? [];
  }
}
