import { Ctx, Field, ID, Int, ObjectType } from 'type-graphql';
import { needs, Needs } from '#api/access/needs.ts';
import type { Caller, Context } from '#api/caller.ts';
import { Cost, ListSize } from '#api/graphql/cost.ts';
import { connectionOf } from '#api/graphql/paging.ts';
import { DateTime } from '#api/graphql/scalars.ts';
import { findPerson, idsOf, latestOf, type Found } from './find.ts';
import { personKind } from './kind.ts';
import { giftsKept, mostIds } from './rules.ts';

const latestOfEach = 5;

@ObjectType('PlayedItem', {
  simpleResolvers: true,
  description: "One of a person's games, or their place in a league or a tournament.",
})
class Played {
  @Field(() => String, {
    description: 'As in an erasure: "bowler", "league bowler", "player", "entrant" or "sitter".',
  })
  what!: string;

  @Field(() => String, {
    description:
      'A bowler and their score, the players of a match or a table, or the name of a league or a tournament.',
  })
  text!: string;

  @Field(() => DateTime, { nullable: true })
  at?: Date;
}

@ObjectType('GamesGift', {
  simpleResolvers: true,
  description: 'One call of giveGames, which takeGamesBack takes back.',
})
class Gift {
  @Field(() => ID)
  id!: string;

  @Field(() => Int, { nullable: true, description: 'How many it gave. Null where it was cut off.' })
  games?: number | undefined;

  @Field(() => DateTime)
  givenAt!: Date;
}

@ObjectType({
  simpleResolvers: true,
  description: 'A record as it was merged into another, which separatePeople takes back.',
})
class MergedPerson {
  @Field(() => ID)
  id!: string;

  @Field(() => String)
  name!: string;

  @Field(() => String, { nullable: true })
  note?: string | undefined;

  @Field(() => DateTime)
  mergedAt!: Date;
}

/** Each game adds its own fields. */
@ObjectType('Person', {
  description: 'Someone whose games follow their id, and not the spelling of their name.',
})
export class PersonView {
  @Field(() => ID)
  readonly id: string;

  @Field(() => String)
  readonly name: string;

  @Field(() => DateTime)
  readonly createdAt: Date;

  @Field(() => [ID], {
    description: 'Those of the people who were merged into this one. Games may name any of them.',
  })
  readonly formerIds: readonly string[];

  readonly ids: readonly [string, ...string[]];

  constructor(private readonly found: Found) {
    this.id = found.id;
    this.name = found.name;
    this.createdAt = new Date(found.createdAt);
    this.formerIds = found.formerIds;
    this.ids = idsOf(found);
  }

  @Field(() => String, {
    nullable: true,
    description: 'What tells them from a namesake. It is null for all but staff and the person.',
  })
  note(@Ctx() { caller: { permit } }: Context): string | undefined {
    return permit.readsAll || permit.isCaller(this.id) ? this.found.note : undefined;
  }

  @Field(() => [Played], {
    description: `The newest ${latestOfEach} of each sort, to tell them from a namesake. It is for staff alone.`,
  })
  @ListSize(5 * latestOfEach)
  @Cost(10_000)
  @Needs(needs.staff)
  latest(@Ctx() { caller }: Context): Promise<Readonly<Played>[]> {
    return latestOf(caller, this.ids, latestOfEach);
  }

  @Field(() => [Gift], {
    description: `Those of the last ${giftsKept} that stand, newest first. It is for staff alone.`,
  })
  @ListSize(giftsKept)
  @Needs(needs.staff)
  gifts(): Readonly<Gift>[] {
    const standing = this.found.gifts?.filter(({ takenBack }) => !takenBack) ?? [];
    return standing.map(({ id, games, at }) => ({ id, games, givenAt: new Date(at) })).reverse();
  }

  @Field(() => [MergedPerson], {
    description: 'The records that were merged straight into this one. It is for staff alone.',
  })
  @ListSize(mostIds)
  @Cost(2000)
  @Needs(needs.staff)
  async merged(@Ctx() { caller }: Context): Promise<Readonly<MergedPerson>[]> {
    const records = await Promise.all(
      (this.found.taken ?? []).map(({ id }) => caller.trusted.read(personKind, id)),
    );
    return records.flatMap(({ id, state: { person } }) =>
      person?.mergedAt
        ? [{ id, name: person.name, note: person.note, mergedAt: new Date(person.mergedAt) }]
        : [],
    );
  }
}

export async function personWith(caller: Caller, id: string | undefined): Promise<PersonView | undefined> {
  const found = id === undefined ? undefined : await findPerson(caller, id);
  return found && new PersonView(found);
}

export const PersonConnection = connectionOf('PersonConnection', () => PersonView);
