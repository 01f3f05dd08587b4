import { Arg, Args, ArgsType, Ctx, Field, ID, Int, Mutation, Query, Resolver } from 'type-graphql';
import { checkRequestId, type Context } from '#api/caller.ts';
import { derivedId } from '#api/derived-id.ts';
import { Cost } from '#api/graphql/cost.ts';
import { connection, PageArgs, type Paging } from '#api/graphql/paging.ts';
import { RequestArgs } from '#api/graphql/request-args.ts';
import { orThrow, Refusal, Refused } from '#contract/refusal.ts';
import * as fields from '#contract/fields.ts';
import { longestName } from '#contract/names.ts';
import { allNotices, noticeKind, onceFor } from '../notices/kind.ts';
import { findPerson, knownPerson } from './find.ts';
import { personKind } from './kind.ts';
import { presentIn } from './rules.ts';
import { peoplePage } from './search.ts';
import { PersonConnection, PersonView } from './types.ts';

const note = { nullable: true, description: 'What tells them from a namesake, in up to 60 characters.' };

const searches = fields.field(
  `up to ${2 * longestName} characters`,
  (value) => (typeof value === 'string' && value.length <= 2 * longestName ? value : undefined),
  { max: 2 * longestName },
);

@ArgsType()
class CreatePersonArgs extends RequestArgs {
  @Field(() => String)
  name!: string;

  @Field(() => String, note)
  note?: string | null;
}

@ArgsType()
class UpdatePersonArgs extends RequestArgs {
  @Field(() => ID)
  id!: string;

  @Field(() => String, { nullable: true })
  name?: string | null;

  @Field(() => String, note)
  note?: string | null;
}

@ArgsType()
class MergeArgs extends RequestArgs {
  @Field(() => ID)
  keep!: string;

  @Field(() => ID)
  drop!: string;
}

@ArgsType()
class GiveGamesArgs extends RequestArgs {
  @Field(() => String, {
    description: "A bowler's member name or else name, or a player's name. Case does not count.",
  })
  name!: string;

  @Field(() => ID)
  person!: string;
}

@Resolver()
export class PersonResolver {
  @Query(() => PersonView, { nullable: true, description: 'Null for an unknown or erased person.' })
  async person(@Arg('id', () => ID) id: string, @Ctx() { caller }: Context): Promise<PersonView | null> {
    caller.permit.toList({ person: id.toLowerCase() });
    const found = await findPerson(caller, id);
    return found ? new PersonView(found) : null;
  }

  @Query(() => PersonConnection, {
    description: 'People by name. Where there is a key, it is for staff alone.',
  })
  people(
    @Args(() => PageArgs) paging: Paging,
    @Arg('search', () => String, {
      nullable: true,
      description: 'Each word matches the start of a word of the name, without regard to case or accents.',
    })
    given: string | null | undefined,
    @Ctx() { caller }: Context,
  ): Promise<PersonConnection> {
    caller.permit.toList('staff');
    const search = orThrow(fields.parse(searches, given ?? '', 'search'));
    return connection(caller.query(peoplePage(search, paging)), async ({ id }) => {
      const person = presentIn((await caller.read(personKind, id)).state);
      return person ? new PersonView({ ...person, id }) : null;
    });
  }

  @Mutation(() => PersonView, { description: 'Two people may have the same name.' })
  async createPerson(
    @Args(() => CreatePersonArgs) { requestId, ...given }: CreatePersonArgs,
    @Ctx() { caller }: Context,
  ): Promise<PersonView> {
    caller.permit.toRun();
    const id = derivedId('person', requestId);
    await caller.execute(personKind, id, { type: 'create', ...given }, requestId);
    return new PersonView(await knownPerson(caller, id));
  }

  @Mutation(() => PersonView, {
    description:
      'Renames a person, or changes their note. A field left out stays as it is, and a null note clears it. Games keep the name that they were played under.',
  })
  async updatePerson(
    @Args(() => UpdatePersonArgs) { id, requestId, ...changes }: UpdatePersonArgs,
    @Ctx() { caller }: Context,
  ): Promise<PersonView> {
    caller.permit.toRun();
    const person = await knownPerson(caller, id);
    await caller.execute(personKind, person.id, { type: 'update', ...changes }, requestId);
    return new PersonView(await knownPerson(caller, id));
  }

  @Mutation(() => PersonView, {
    description: 'The games and links of drop become those of keep, and the id of drop then leads to keep.',
  })
  async mergePeople(@Args(() => MergeArgs) args: MergeArgs, @Ctx() { caller }: Context): Promise<PersonView> {
    caller.permit.toRun();
    if (args.keep.toLowerCase() === args.drop.toLowerCase())
      throw new Refused(
        new Refusal('BAD_USER_INPUT', 'keep and drop are the same person.', { field: 'drop' }),
      );
    const [{ id: keep }, { id: drop }] = [
      await knownPerson(caller, args.keep),
      await knownPerson(caller, args.drop),
    ];
    if (keep !== drop) {
      await caller.execute(personKind, [keep, drop], { type: 'merge', drop }, args.requestId);
      const notice = { type: 'PeopleMerged', drop, keep } as const;
      await caller.execute(noticeKind, allNotices, { type: 'announce', notice }, onceFor(notice));
    }
    return new PersonView(await knownPerson(caller, keep));
  }

  @Mutation(() => Int, {
    description:
      "Gives a person the finished games and matches of a name that are nobody's yet, and says how many this call gave. A call that was cut off goes on when repeated.",
  })
  @Cost(100_000)
  async giveGames(
    @Args(() => GiveGamesArgs) args: GiveGamesArgs,
    @Ctx() { caller }: Context,
  ): Promise<number> {
    caller.permit.toRun();
    const name = orThrow(fields.parse(fields.anyName, args.name, 'name'));
    const { id: person } = await knownPerson(caller, args.person);
    let given = 0;
    for (const history of caller.histories.values())
      given += await history.give(caller, { name, person, requestId: checkRequestId(args.requestId) });
    return given;
  }
}
