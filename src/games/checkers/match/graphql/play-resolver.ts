import { Args, Ctx, Mutation, Resolver } from 'type-graphql';
import type { Caller, Context } from '#api/caller.ts';
import { makeRematch } from '../arrange.ts';
import { act, playedMove, type MatchCommand } from '../calls.ts';
import { dropForsakenOffer } from '../in-play.ts';
import type { Gesture } from '../rules/commands.ts';
import { AdjudicateArgs, MoveArgs, SideArgs, type MatchArgs } from './args.ts';
import { MatchType, MoveResult } from './types.ts';
import { viewMatch, viewMove, type MatchView } from './views.ts';

@Resolver()
export class PlayResolver {
  @Mutation(() => MoveResult, { description: 'Plays one turn: a step, or a whole chain of jumps.' })
  async move(@Args(() => MoveArgs) args: MoveArgs, @Ctx() { caller }: Context) {
    const { side, from, to } = args;
    const via = args.via ?? undefined;
    const guards = { ifVersion: args.ifVersion ?? undefined, ifPly: args.ifPly ?? undefined };
    const outcome = await execute(caller, args, { type: 'move', side, from, to, via, ...guards });
    return { move: viewMove(playedMove(outcome)), match: viewMatch(outcome) };
  }

  @Mutation(() => MatchType, {
    description:
      "Offers a draw, or accepts the other side's offer. An offer stands until the other side moves or declines.",
  })
  offerDraw(@Args(() => SideArgs) args: SideArgs, @Ctx() { caller }: Context): Promise<MatchView> {
    return gesture(caller, args, 'offerDraw');
  }

  @Mutation(() => MatchType, {
    description:
      "Accepts the other side's offer of a draw. Where none stands it is STALE, and offers nothing.",
  })
  acceptDraw(@Args(() => SideArgs) args: SideArgs, @Ctx() { caller }: Context): Promise<MatchView> {
    return gesture(caller, args, 'acceptDraw');
  }

  @Mutation(() => MatchType, { description: "Turns down the other side's offer of a draw, if there is one." })
  declineDraw(@Args(() => SideArgs) args: SideArgs, @Ctx() { caller }: Context): Promise<MatchView> {
    return gesture(caller, args, 'declineDraw');
  }

  @Mutation(() => MatchType, { description: 'Gives the match to the other side, whoever is to move.' })
  resign(@Args(() => SideArgs) args: SideArgs, @Ctx() { caller }: Context): Promise<MatchView> {
    return gesture(caller, args, 'resign');
  }

  @Mutation(() => MatchType, {
    description:
      'Like a draw, it happens once both sides have offered. It undoes the last move of the side that asked first, and any reply. Any move ends an offer.',
  })
  offerTakeback(@Args(() => SideArgs) args: SideArgs, @Ctx() { caller }: Context): Promise<MatchView> {
    return gesture(caller, args, 'offerTakeback');
  }

  @Mutation(() => MatchType, {
    description:
      "Grants the other side's takeback. Where none is asked for it is STALE, and asks for nothing.",
  })
  acceptTakeback(@Args(() => SideArgs) args: SideArgs, @Ctx() { caller }: Context): Promise<MatchView> {
    return gesture(caller, args, 'acceptTakeback');
  }

  @Mutation(() => MatchType, { description: "Turns down the other side's takeback, if it asks for one." })
  declineTakeback(@Args(() => SideArgs) args: SideArgs, @Ctx() { caller }: Context): Promise<MatchView> {
    return gesture(caller, args, 'declineTakeback');
  }

  @Mutation(() => MatchType, {
    description:
      'Ends a match with no result, until both sides have moved. Not in a rated or tournament match.',
  })
  abortMatch(@Args(() => SideArgs) args: SideArgs, @Ctx() { caller }: Context): Promise<MatchView> {
    return gesture(caller, args, 'abort');
  }

  @Mutation(() => MatchType, {
    description:
      'Once both sides have offered, rematch names a new match on the same terms, with the sides changed. The offer of a person who has gone on to another match does not count.',
  })
  async offerRematch(@Args(() => SideArgs) args: SideArgs, @Ctx() { caller }: Context): Promise<MatchView> {
    await dropForsakenOffer(caller, args.match, args.side);
    const { id } = await gesture(caller, args, 'offerRematch');
    return viewMatch(await makeRematch(caller.asServer(), id));
  }

  @Mutation(() => MatchType, { description: 'Turns down an offer of a rematch, or withdraws it.' })
  declineRematch(@Args(() => SideArgs) args: SideArgs, @Ctx() { caller }: Context): Promise<MatchView> {
    return gesture(caller, args, 'declineRematch');
  }

  @Mutation(() => MatchType, { description: "Ends a match in play with the organiser's result." })
  async adjudicate(
    @Args(() => AdjudicateArgs) args: AdjudicateArgs,
    @Ctx() { caller }: Context,
  ): Promise<MatchView> {
    return viewMatch(await execute(caller, args, { type: 'adjudicate', result: args.result }));
  }
}

async function gesture(caller: Caller, args: SideArgs, type: Gesture['type']): Promise<MatchView> {
  return viewMatch(await execute(caller, args, { type, side: args.side, ifPly: args.ifPly ?? undefined }));
}

function execute(caller: Caller, { match, requestId }: MatchArgs, command: MatchCommand) {
  return act(caller, { match }, () => ({ command, requestId }));
}
