import { Ctx, Field, ID, ObjectType } from 'type-graphql';
import type { Caller, Context } from '#api/caller.ts';
import { connectionOf } from '#api/graphql/paging.ts';
import { DateTime } from '#api/graphql/scalars.ts';
import { findPerson, idsOf, type Found } from './find.ts';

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
}

export async function personWith(caller: Caller, id: string | undefined): Promise<PersonView | undefined> {
  const found = id === undefined ? undefined : await findPerson(caller, id);
  return found && new PersonView(found);
}

export const PersonConnection = connectionOf('PersonConnection', () => PersonView);
