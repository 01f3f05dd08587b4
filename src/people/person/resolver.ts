import { Arg, Args, Ctx, ID, Query, Resolver } from 'type-graphql';
import { needs, Needs } from '#api/access/needs.ts';
import { type Context } from '#api/caller.ts';
import { Cost, ListSize } from '#api/graphql/cost.ts';
import { connection, PageArgs, type Paging } from '#api/graphql/paging.ts';
import { orThrow } from '#contract/refusal.ts';
import * as fields from '#contract/fields.ts';
import { longestName } from '#contract/names.ts';
import { personKind } from './kind.ts';
import { mostAlike, peopleLike } from './look-alikes.ts';
import { presentIn, removedIn } from './rules.ts';
import { peoplePage, removedTable } from './search.ts';
import { PersonConnection, PersonView, personWith } from './types.ts';

const searches = fields.field(
  `up to ${2 * longestName} characters`,
  (value) => (typeof value === 'string' && value.length <= 2 * longestName ? value : undefined),
  { max: 2 * longestName },
);

@Resolver()
export class PersonResolver {
  @Query(() => PersonView, { nullable: true, description: 'Null for an unknown, removed or erased person.' })
  @Needs((permit, { id }: { id: string }) => needs.historyOf(permit, id.toLowerCase()))
  person(@Arg('id', () => ID) id: string, @Ctx() { caller }: Context): Promise<PersonView | undefined> {
    return personWith(caller, id);
  }

  @Query(() => PersonConnection, {
    description: 'People by name. Where there is a key, it is for staff alone.',
  })
  @Needs(needs.staff)
  people(
    @Args(() => PageArgs) paging: Paging,
    @Arg('search', () => String, {
      nullable: true,
      description: 'Each word matches the start of a word of the name, without regard to case or accents.',
    })
    given: string | null | undefined,
    @Ctx() { caller }: Context,
  ) {
    const search = orThrow(fields.parse(searches, given ?? '', 'search'));
    return connection(caller.query(peoplePage(search, paging)), async ({ id }) => {
      const person = presentIn((await caller.read(personKind, id)).state);
      return person ? new PersonView({ ...person, id }) : null;
    });
  }

  @Query(() => [PersonView], {
    description: `Up to ${mostAlike} people: those with just this name, and then those whose name differs by an accent, the order of its words or one slip. It is for staff alone.`,
  })
  @ListSize(mostAlike)
  @Cost(5000)
  @Needs(needs.staff)
  async peopleLike(
    @Arg('name', () => String) given: string,
    @Ctx() { caller }: Context,
  ): Promise<PersonView[]> {
    const ids = await peopleLike(caller, orThrow(fields.parse(searches, given, 'name')));
    return (await Promise.all(ids.map((id) => personWith(caller, id)))).flatMap((person) => person ?? []);
  }

  @Query(() => PersonConnection, {
    description: 'Those who can be restored, the last removed first. It is for staff alone.',
  })
  @Needs(needs.staff)
  removedPeople(@Args(() => PageArgs) paging: Paging, @Ctx() { caller }: Context) {
    return connection(caller.query(removedTable.page({ index: 'byTime', ...paging })), async ({ id }) => {
      const person = removedIn((await caller.read(personKind, id)).state);
      return person ? new PersonView({ ...person, id }) : null;
    });
  }
}
