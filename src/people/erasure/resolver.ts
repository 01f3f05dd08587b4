import { Arg, Args, ArgsType, Ctx, Field, ID, Mutation, Query, Resolver } from 'type-graphql';
import type { Caller, Context } from '#api/caller.ts';
import { Cost } from '#api/graphql/cost.ts';
import { RequestArgs } from '#api/graphql/request-args.ts';
import type { Target } from '#database/erasure/target.ts';
import { orThrow, Refusal, Refused } from '#contract/refusal.ts';
import * as fields from '#contract/fields.ts';
import { allNotices, noticeKind, onceFor } from '../notices/kind.ts';
import { trace, type Found } from '../person/find.ts';
import { personKind } from '../person/kind.ts';
import { unknownPerson } from '../person/rules.ts';
import { erasureKind, mostMentions, queue, type State } from './kind.ts';
import { nameTarget, personTarget } from './target.ts';
import { Erasure, ErasurePreview } from './types.ts';

@ArgsType()
class PreviewArgs {
  @Field(() => String, { nullable: true })
  name?: string | null;

  @Field(() => ID, { nullable: true })
  person?: string | null;
}

@ArgsType()
class EraseArgs extends RequestArgs {
  @Field(() => [ID], {
    nullable: true,
    description: `The ids of up to ${mostMentions} of the preview's mentions, which then go too. One whose text has changed since stays.`,
  })
  also?: string[] | null;
}

@ArgsType()
class ErasePersonArgs extends EraseArgs {
  @Field(() => ID)
  id!: string;
}

@ArgsType()
class EraseNameArgs extends EraseArgs {
  @Field(() => String, { description: 'Case does not count.' })
  name!: string;
}

function view({ waiting, blocked, reports }: State, id: number): Erasure {
  const stuck = blocked.find((each) => each.id === id);
  const finished = !stuck && !waiting.some((each) => each.id === id);
  const { left, kept } = reports.find((each) => each.id === id) ?? {};
  return { id: String(id), finished, left, kept, unreadable: stuck?.unreadable ?? [] };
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
    ? nameTarget(caller, orThrow(fields.parse(fields.anyName, name, 'name')))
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
    return new ErasurePreview(await caller.previewErasure(await targetIn(caller, args)));
  }

  @Mutation(() => Erasure, {
    description:
      "Takes the person's names from their record, their games, their teams and their links, which end. The scores stay.",
  })
  async erasePerson(
    @Args(() => ErasePersonArgs) { id, also, requestId }: ErasePersonArgs,
    @Ctx() { caller }: Context,
  ): Promise<Erasure> {
    caller.permit.toOperate();
    const { id: person } = await personToErase(caller, id);
    const { state, firstVersion } = await caller.execute(
      erasureKind,
      queue,
      { type: 'request', person, also },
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
      'The same for a guest, team, character or guild that has just this name. Registered people keep theirs.',
  })
  async eraseName(
    @Args(() => EraseNameArgs) { name, also, requestId }: EraseNameArgs,
    @Ctx() { caller }: Context,
  ): Promise<Erasure> {
    caller.permit.toOperate();
    const { state, firstVersion } = await caller.execute(
      erasureKind,
      queue,
      { type: 'request', name, also },
      requestId,
    );
    return view(state, firstVersion);
  }
}
