import {
  Arg,
  Args,
  ArgsType,
  Ctx,
  Field,
  ID,
  Int,
  Mutation,
  ObjectType,
  Query,
  Resolver,
} from 'type-graphql';
import type { Caller, Context } from '../../api/caller.ts';
import { Cost, ListSize } from '../../api/graphql/cost.ts';
import { RequestArgs } from '../../api/graphql/request-args.ts';
import type { Target } from '../../database/erasure/target.ts';
import { orThrow, Refusal, Refused } from '../../engine/refusal.ts';
import * as fields from '../../input/fields.ts';
import { allNotices, noticeKind, onceFor } from '../notices/kind.ts';
import { trace, type Found } from '../person/find.ts';
import { personKind } from '../person/kind.ts';
import { unknownPerson } from '../person/rules.ts';
import { erasureKind, mostStreamsNamed, queue, type State } from './kind.ts';
import { nameTarget, personTarget } from './target.ts';

const unreadable = {
  description: `Up to ${mostStreamsNamed} streams that cannot be read, and may have the name. Mend them, and erase again.`,
};

@ObjectType({ simpleResolvers: true, description: 'It goes on in the background, through a restart too.' })
class Erasure {
  @Field(() => ID)
  id!: string;

  @Field(() => Boolean, {
    description: 'True once the name is nowhere. It stays false where a stream is unreadable.',
  })
  finished!: boolean;

  @Field(() => [String], unreadable)
  unreadable!: readonly string[];
}

@ObjectType({ simpleResolvers: true })
class NameCount {
  @Field(() => String, {
    description:
      'Such as "bowler", "league bowler", "league", "team", "player", "tag", "character", "thing", "guild", "link", "note" or "person".',
  })
  what!: string;

  @Field(() => Int, {
    description: 'How many have the name. A bowler counts once for each sheet that was written with it.',
  })
  count!: number;
}

@ObjectType({ simpleResolvers: true, description: 'What an erasure would take the name from.' })
class ErasurePreview {
  @Field(() => [NameCount])
  @ListSize(20)
  found!: NameCount[];

  @Field(() => [NameCount], { description: "What keeps the name, because it is a registered person's." })
  @ListSize(20)
  kept!: NameCount[];

  @Field(() => [String], unreadable)
  unreadable!: readonly string[];
}

@ArgsType()
class PreviewArgs {
  @Field(() => String, { nullable: true })
  name?: string | null;

  @Field(() => ID, { nullable: true })
  person?: string | null;
}

@ArgsType()
class ErasePersonArgs extends RequestArgs {
  @Field(() => ID)
  id!: string;
}

@ArgsType()
class EraseNameArgs extends RequestArgs {
  @Field(() => String, { description: 'Case does not count.' })
  name!: string;
}

function view({ waiting, blocked }: State, id: number): Erasure {
  const stuck = blocked.find((each) => each.id === id);
  const finished = !stuck && !waiting.some((each) => each.id === id);
  return { id: String(id), finished, unreadable: stuck?.unreadable ?? [] };
}

/** One who has been erased is found too, since an erasure that met an unreadable stream is asked for again. */
async function personToErase(caller: Caller, id: string): Promise<Found> {
  const found = await trace(caller, id);
  if (!found) throw new Refused(unknownPerson(id));
  return found;
}

async function targetIn(caller: Caller, { name, person }: PreviewArgs): Promise<Target> {
  if ((name == null) === (person == null))
    throw new Refused(new Refusal('BAD_USER_INPUT', 'Give name or person, and not both.', { field: 'name' }));
  return person == null
    ? nameTarget(caller, orThrow(fields.parse(fields.name, name, 'name')))
    : personTarget(caller, await personToErase(caller, person));
}

@Resolver()
export class ErasureResolver {
  @Query(() => Erasure, {
    nullable: true,
    description: 'How far an erasure has come. It is for staff alone.',
  })
  async erasure(@Arg('id', () => ID) id: string, @Ctx() { caller }: Context): Promise<Erasure | null> {
    caller.permit.toList('staff');
    if (!/^[1-9]\d{0,8}$/.test(id)) return null;
    const [request] = await caller.events(erasureKind, queue, Number(id) - 1, 1);
    if (request?.type !== 'ErasureRequested') return null;
    return view((await caller.read(erasureKind, queue)).state, Number(id));
  }

  @Query(() => ErasurePreview, {
    description:
      'What eraseName or erasePerson would change. It reads the whole journal, and so can take a while. It is for staff alone.',
  })
  @Cost(100_000)
  async erasurePreview(
    @Args(() => PreviewArgs) args: PreviewArgs,
    @Ctx() { caller }: Context,
  ): Promise<ErasurePreview> {
    caller.permit.toList('staff');
    const survey = await caller.previewErasure(await targetIn(caller, args));
    const { kept } = survey.matcher;
    return {
      kept: [...new Set(kept)].map((what) => ({ what, count: kept.filter((each) => each === what).length })),
      found: [...survey.holders].flatMap(([what, { size }]) =>
        what === 'request' ? [] : [{ what, count: size }],
      ),
      unreadable: [...survey.unreadable].slice(0, mostStreamsNamed),
    };
  }

  @Mutation(() => Erasure, {
    description: "Takes the person's names out of all that is stored, and ends their links. The scores stay.",
  })
  async erasePerson(
    @Args(() => ErasePersonArgs) { id, requestId }: ErasePersonArgs,
    @Ctx() { caller }: Context,
  ): Promise<Erasure> {
    caller.permit.toOperate();
    const { id: person } = await personToErase(caller, id);
    const { state, firstVersion } = await caller.execute(
      erasureKind,
      queue,
      { type: 'request', person },
      requestId,
    );
    // The erasure does this too when its turn comes, but the person and their links end now.
    await caller.execute(personKind, person, { type: 'erase' });
    const notice = { type: 'PersonErased', person } as const;
    await caller.execute(noticeKind, allNotices, { type: 'announce', notice }, onceFor(notice));
    return view(state, firstVersion);
  }

  @Mutation(() => Erasure, {
    description:
      "The same for a name, wherever it is not a registered person's: a bowler, team, player, tag, character or guild.",
  })
  async eraseName(
    @Args(() => EraseNameArgs) { name, requestId }: EraseNameArgs,
    @Ctx() { caller }: Context,
  ): Promise<Erasure> {
    caller.permit.toOperate();
    const { state, firstVersion } = await caller.execute(
      erasureKind,
      queue,
      { type: 'request', name },
      requestId,
    );
    return view(state, firstVersion);
  }
}
