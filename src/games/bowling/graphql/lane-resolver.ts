import { Arg, Args, Ctx, ID, Mutation, Query, Resolver, Root, Subscription } from 'type-graphql';
import type { Context } from '../../../api/caller.ts';
import { live } from '../../../api/graphql/live.ts';
import { page, PageArgs } from '../../../api/graphql/paging.ts';
import type { ListUpdate } from '../../../api/live/list-source.ts';
import type { Versioned } from '../../../engine/game.ts';
import { naturalKey, naturalKeys } from '../../../input/natural-order.ts';
import { game, partyAfter } from '../game.ts';
import type { Lane } from '../rules/index.ts';
import { GuardedLaneArgs, RollArgs } from './lane-args.ts';
import { ClearLaneResult, LanesUpdate, RollResult } from './results.ts';
import { Scoreboard, ScoreboardConnection, scoreboardOf } from './scoreboard.ts';

@Resolver()
export class LaneResolver {
  @Query(() => Scoreboard, { nullable: true, description: 'The game on a lane, or null when there is none.' })
  async scoreboard(
    @Arg('alley', () => ID) alley: string,
    @Ctx() { caller }: Context,
  ): Promise<Scoreboard | null> {
    return scoreboardOf(await caller.read(game, alley));
  }

  @Query(() => ScoreboardConnection, { description: 'Lanes with a game, in natural order: 2 before 10.' })
  scoreboards(
    @Args(() => PageArgs) args: PageArgs,
    @Ctx() { caller }: Context,
  ): Promise<ScoreboardConnection> {
    const find = (after = '', take: number) =>
      caller.rows((prisma) =>
        prisma.lane.findMany({ where: { sortKey: { gt: after } }, orderBy: { sortKey: 'asc' }, take }),
      );
    return page(args, { keys: naturalKeys, find }, async ({ id }) =>
      scoreboardOf(await caller.read(game, id)),
    );
  }

  @Mutation(() => RollResult, {
    description: 'Records a ball. The first ball opens the lane, and a new name adds a bowler.',
  })
  async roll(@Args(() => RollArgs) args: RollArgs, @Ctx() { caller }: Context): Promise<RollResult> {
    const outcome = await caller.execute(game, args.alley, { type: 'roll', ...args }, args.requestId);
    return { accepted: outcome.event !== null, scoreboard: new Scoreboard(await partyAfter(outcome)) };
  }

  @Mutation(() => ClearLaneResult, { description: 'Removes the lane and its game.' })
  async clearLane(
    @Args(() => GuardedLaneArgs) args: GuardedLaneArgs,
    @Ctx() { caller }: Context,
  ): Promise<ClearLaneResult> {
    const { event, version } = await caller.execute(
      game,
      args.alley,
      { type: 'clearLane', ...args },
      args.requestId,
    );
    return { cleared: event !== null, version };
  }

  @Subscription(() => Scoreboard, {
    name: 'scoreboard',
    nullable: true,
    description:
      'The scoreboard now and after each change. Null while the lane has no game, so a screen can stay subscribed.',
    subscribe: live(({ alley }: { alley: string }, caller) => caller.follow(game, alley, (lane) => lane)),
  })
  eachScoreboard(@Root() lane: Versioned<Lane>, @Arg('alley', () => ID) _alley: string): Scoreboard | null {
    return scoreboardOf(lane);
  }

  @Subscription(() => LanesUpdate, {
    description: 'First every lane with a game, then the lanes that change.',
    subscribe: live((_args: unknown, caller) =>
      caller.followList(game, {
        inUse: (lane) => lane.party !== null,
        ids: async (prisma) =>
          (await prisma.lane.findMany({ orderBy: { sortKey: 'asc' } })).map(({ id }) => id),
      }),
    ),
  })
  lanes(@Root() { complete, streams }: ListUpdate<Lane>): LanesUpdate {
    const lanes = streams
      .map((lane) => ({ key: naturalKey(lane.id), lane }))
      .sort((a, b) => (a.key < b.key ? -1 : 1))
      .map(({ lane }) => ({
        alley: lane.state.alley,
        version: lane.version,
        scoreboard: scoreboardOf(lane),
      }));
    return { complete, lanes };
  }
}
