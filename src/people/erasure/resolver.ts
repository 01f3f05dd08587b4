import { Arg, Args, ArgsType, Ctx, Field, ID, Query, Resolver } from 'type-graphql';
import { needs, Needs } from '#api/access/needs.ts';
import type { Caller, Context } from '#api/caller.ts';
import { Cost } from '#api/graphql/cost.ts';
import { mutation } from '#api/graphql/mutations.ts';
import type { Target } from '#database/erasure/target.ts';
import { orThrow, Refused } from '#contract/refusal.ts';
import * as fields from '#contract/fields.ts';
import { announce } from '../notices/kind.ts';
import { trace, type Found } from '../person/find.ts';
import { personKind } from '../person/kind.ts';
import { refuse } from '../refusals.ts';
import { also, erasureKind, queue, type State } from './kind.ts';
import { nameTarget, personTarget } from './target.ts';
import { Erasure, ErasurePreview } from './types.ts';

@ArgsType()
class PreviewArgs {
  @Field(() => String, { nullable: true })
  name?: string | null;

  @Field(() => ID, { nullable: true })
  person?: string | null;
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
  if (!found) throw new Refused(refuse.noPerson(id));
  return found;
}

async function targetIn(caller: Caller, { name, person }: PreviewArgs): Promise<Target> {
  if ((name == null) === (person == null)) throw new Refused(refuse.nameOrPerson());
  return person == null
    ? nameTarget(caller, orThrow(fields.parse(fields.anyName, name, 'name')))
    : personTarget(caller, await personToErase(caller, person));
}

@Resolver()
export class ErasureResolver {
  @Query(() => Erasure, {
    nullable: true,
    description:
      'How far an erasure has come. They run one at a time, and up to 1,000 may wait. It is for staff alone.',
  })
  @Needs(needs.staff)
  async erasure(@Arg('id', () => ID) id: string, @Ctx() { caller }: Context): Promise<Erasure | null> {
    if (!/^[1-9]\d{0,8}$/.test(id)) return null;
    const [request] = await caller.trusted.events(erasureKind, queue, Number(id) - 1, 1);
    if (request?.event.type !== 'ErasureRequested') return null;
    return view((await caller.read(erasureKind, queue)).state, Number(id));
  }

  @Query(() => ErasurePreview, {
    description:
      'What eraseName or erasePerson would change. It reads the whole journal, and so can take a while. It is for staff alone.',
  })
  @Cost(100_000)
  @Needs(needs.staff)
  async erasurePreview(
    @Args(() => PreviewArgs) args: PreviewArgs,
    @Ctx() { caller }: Context,
  ): Promise<ErasurePreview> {
    return new ErasurePreview(await caller.trusted.powers.eraser.preview(await targetIn(caller, args)));
  }
}

export const erasePerson = mutation({
  about:
    "Takes the person's names from their record, their games, their teams and their links, which end. The scores stay.",
  input: { id: fields.anyId, also },
  needs: needs.operator,
  gives: Erasure,
  async run({ id, requestId, ...ticked }, caller) {
    const { id: person } = await personToErase(caller, id);
    const requested = await caller.execute(
      erasureKind,
      queue,
      { type: 'request', person, ...ticked },
      requestId,
    );
    // The erasure does this too when its turn comes, but the person and their links end now.
    await caller.execute(personKind, person, { type: 'erase' });
    await announce(caller.trusted, { type: 'PersonErased', person });
    return view(requested.state, requested.firstVersion);
  },
});

export const eraseName = mutation({
  about:
    'The same for a guest, team, character or guild that has just this name. Registered people keep theirs.',
  input: { name: fields.anyName.describe('Case does not count.'), also },
  needs: needs.operator,
  gives: Erasure,
  async run(args, caller) {
    const requested = await caller.execute(erasureKind, queue, { type: 'request', ...args }, args.requestId);
    return view(requested.state, requested.firstVersion);
  },
});
