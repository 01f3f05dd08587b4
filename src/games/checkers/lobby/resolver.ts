import { Args, ArgsType, Ctx, Field, ID, Mutation, Query, Resolver, Root, Subscription } from 'type-graphql';
import { forbidden } from '#api/access/refusals.ts';
import { checkRequestId, type Caller, type Context } from '#api/caller.ts';
import { derivedId } from '#api/derived-id.ts';
import { Cost, ListSize } from '#api/graphql/cost.ts';
import { live } from '#api/graphql/live.ts';
import { RequestArgs } from '#api/graphql/request-args.ts';
import type { Unchecked } from '#contract/kind.ts';
import { Refused } from '#contract/refusal.ts';
import { findPerson, knownPerson, namePeople, type Found } from '#people/person/find.ts';
import { SideEnum, VariantEnum } from '../match/graphql/enums.ts';
import { ClockInput } from '../match/graphql/set-up-types.ts';
import { MatchType } from '../match/graphql/types.ts';
import { viewMatch, type MatchView } from '../match/graphql/views.ts';
import { matchKind } from '../match/kind.ts';
import { lobbyKind, theLobby } from './kind.ts';
import { gone, mostOpen, type Command } from './rules.ts';
import { settleChallenge } from './settle.ts';
import { ChallengeView, LobbyView } from './types.ts';

@ArgsType()
class MemberArgs extends RequestArgs {
  @Field(() => ID, {
    nullable: true,
    description:
      'In place of a personal link: the member for whom the desk acts, or anyone on an open server.',
  })
  person?: string | null;
}

@ArgsType()
class ChallengeArgs extends MemberArgs {
  @Field(() => VariantEnum)
  variant!: string;

  @Field(() => ClockInput, { nullable: true })
  clock?: ClockInput | null;

  @Field(() => Boolean, { defaultValue: false })
  rated!: boolean;

  @Field(() => SideEnum, { nullable: true, description: "The challenger's. Left out, it is drawn by lot." })
  side?: string | null;

  @Field(() => ID, {
    nullable: true,
    description: 'The one person who may accept it. Others are not shown it.',
  })
  opponent?: string | null;
}

@ArgsType()
class AnswerArgs extends MemberArgs {
  @Field(() => ID, { description: 'The challenge.' })
  id!: string;
}

async function findMember(caller: Caller, { person }: MemberArgs): Promise<Found | undefined> {
  caller.permit.toWrite();
  return (await namePeople(caller, [{ person: person ?? caller.permit.person }]))[0];
}

async function knownMember(caller: Caller, args: MemberArgs): Promise<Found> {
  const member = await findMember(caller, args);
  if (!member) throw new Refused(forbidden('no-member'));
  return member;
}

/** All members write to one stream, so each has request ids of their own. */
function act(
  caller: Caller,
  member: Found | undefined,
  command: Unchecked<Command>,
  { requestId }: MemberArgs,
) {
  const own = checkRequestId(requestId) && derivedId(`lobby ${member?.id ?? ''}`, requestId);
  return caller.execute(
    lobbyKind,
    theLobby,
    { ...command, person: member?.id, formerIds: member?.formerIds ?? [] },
    own,
  );
}

async function readLobby(caller: Caller): Promise<LobbyView> {
  caller.permit.toShare('live');
  return new LobbyView((await caller.read(lobbyKind, theLobby)).state.challenges, caller.permit);
}

@Resolver()
export class LobbyResolver {
  @Query(() => [ChallengeView], {
    description:
      'The open ones, the oldest first. One with an opponent is shown to its two people and to staff.',
  })
  @ListSize(mostOpen)
  @Cost(2000)
  async challenges(@Ctx() context: Context): Promise<ChallengeView[]> {
    return (await readLobby(context.caller)).challenges(context);
  }

  @Subscription(() => LobbyView, {
    description:
      'The lobby as it stands, then after each change. A challenger learns of their match from accepted.',
    subscribe: live((_args: unknown, caller) => {
      const { permit } = caller;
      permit.toShare('live');
      const viewer = permit.readsAll ? 'staff' : (permit.person ?? '');
      if (viewer) permit.toHold();
      return caller.follow(
        lobbyKind,
        theLobby,
        ({ state }) => new LobbyView(state.challenges, permit),
        viewer,
      );
    }),
  })
  lobby(@Root() lobby: LobbyView): LobbyView {
    return lobby;
  }

  @Mutation(() => ChallengeView, {
    description: 'With a personal link. A person may have three open, and each lapses after 30 minutes.',
  })
  async challenge(
    @Args(() => ChallengeArgs) args: ChallengeArgs,
    @Ctx() { caller }: Context,
  ): Promise<ChallengeView> {
    const member = await knownMember(caller, args);
    const invited = args.opponent == null ? undefined : await knownPerson(caller, args.opponent);
    const { variant, clock, rated, side, opponent } = args;
    const command = { type: 'challenge', variant, clock, rated, side, opponent } as const;
    const { event, state } = await act(caller, member, command, args);
    if (event?.type !== 'ChallengeMade') throw new Error('A challenge was accepted but not made.');
    const now = state.challenges.find(({ id }) => id === event.id);
    return new ChallengeView(
      now ?? event,
      member,
      now?.accepted ? await findPerson(caller, now.accepted.by) : invited,
    );
  }

  @Mutation(() => MatchType, {
    description:
      "With a personal link. Of several who accept at once, one gets the match, and the others STALE. Both players' other challenges end.",
  })
  async acceptChallenge(
    @Args(() => AnswerArgs) args: AnswerArgs,
    @Ctx() { caller }: Context,
  ): Promise<MatchView> {
    const member = await knownMember(caller, args);
    const server = caller.asServer();
    const id = args.id.toLowerCase();
    const open = (await server.read(lobbyKind, theLobby)).state.challenges.find(
      (each) => each.id === id && !each.accepted,
    );
    if (open && !(await findPerson(caller, open.by))) throw new Refused(gone(id));
    const outcome = await act(caller, member, { type: 'accept', id }, args);
    const match = await outcome.pick(
      ({ state }) => state.challenges.find((each) => each.id === id)?.accepted?.match,
    );
    await settleChallenge(server, id);
    return viewMatch(await server.read(matchKind, match));
  }

  @Mutation(() => Boolean, {
    description:
      'For its challenger, the opponent that it names, and the desk. False where it had gone already.',
  })
  async cancelChallenge(
    @Args(() => AnswerArgs) args: AnswerArgs,
    @Ctx() { caller }: Context,
  ): Promise<boolean> {
    const { event } = await act(
      caller,
      await findMember(caller, args),
      { type: 'cancel', id: args.id },
      args,
    );
    return event !== null;
  }
}
