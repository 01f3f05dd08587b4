import { Arg, Args, Ctx, ID, Query, Resolver, Root, Subscription } from 'type-graphql';
import { needs, Needs } from '#api/access/needs.ts';
import type { Context } from '#api/caller.ts';
import { live } from '#api/graphql/live.ts';
import { connection, PageArgs, type Paging } from '#api/graphql/paging.ts';
import type { ListUpdate } from '#api/live/list-source.ts';
import type { Versioned } from '#contract/kind.ts';
import { naturalKey } from '#contract/natural-order.ts';
import { pages } from '../../pages.ts';
import { findParty, laneOfParty } from '../find-party.ts';
import { laneKind } from '../kind.ts';
import { laneList, keeperOf } from '../lane-list.ts';
import { laneTable } from '../lane-table.ts';
import { PairSource, readLane } from '../pair-source.ts';
import { laneId, type Lane } from '../rules/index.ts';
import { isInUse, isOutOfOrder, secondOf } from '../rules/lane.ts';
import { clearedParty } from '../rules/way-back.ts';
import { LanesUpdate, Transfer } from './results.ts';
import { Scoreboard, ScoreboardConnection, scoreboardOf } from './scoreboard.ts';

const followLanesInUse = laneList((lane) => isInUse(lane) || isOutOfOrder(lane));

@Resolver()
export class LaneResolver {
  @Query(() => Scoreboard, { nullable: true, description: 'The game on a lane, or null when there is none.' })
  @Needs(needs.visitor)
  async scoreboard(
    @Arg('alley', () => ID) alley: string,
    @Ctx() { caller }: Context,
  ): Promise<Scoreboard | null> {
    return scoreboardOf(await readLane(caller, alley));
  }

  @Query(() => ScoreboardConnection, {
    description: 'Lanes with a game, in natural order: 2 before 10. A pair comes once.',
  })
  @Needs(needs.list('live'))
  scoreboards(@Args(() => PageArgs) paging: Paging, @Ctx() { caller }: Context) {
    return connection(caller.query(laneTable.page({ index: 'byId', ...paging })), async ({ id }) =>
      scoreboardOf(await caller.read(laneKind, id)),
    );
  }

  @Query(() => Scoreboard, {
    nullable: true,
    description: "A party's scoreboard, on whichever lane it now is. Null once it is cleared.",
  })
  @Needs(needs.visitor)
  async scoreboardById(
    @Arg('id', () => ID) id: string,
    @Ctx() { caller }: Context,
  ): Promise<Scoreboard | null> {
    const found = await findParty(caller, id);
    return found && new Scoreboard(found);
  }

  @Query(() => Transfer, {
    nullable: true,
    description:
      'Where the party that was moved from this free lane is now. Null once it is cleared, or this lane is in use again.',
  })
  @Needs(needs.visitor)
  async transferFrom(
    @Arg('alley', () => ID) alley: string,
    @Ctx() { caller }: Context,
  ): Promise<Transfer | null> {
    const { transfer } = (await caller.read(laneKind, alley)).state;
    const now = transfer && (await laneOfParty(caller, transfer.party));
    if (!transfer || now === undefined) return null;
    const { state } = await caller.trusted.read(laneKind, now);
    const to = [now, secondOf(state)].some((id) => id === laneId(transfer.to)) ? transfer.to : now;
    const secondsAgo = Math.max(0, Math.floor((caller.node.now() - transfer.at) / 1000));
    return { scoreboard: transfer.party, from: transfer.from, to, secondsAgo };
  }

  @Query(() => ID, {
    nullable: true,
    description:
      'The id of the party that was cleared from this free lane, while restoreParty can bring it back.',
  })
  @Needs(needs.visitor)
  async clearedFrom(
    @Arg('alley', () => ID) alley: string,
    @Ctx() { caller }: Context,
  ): Promise<string | undefined> {
    return clearedParty((await caller.read(laneKind, alley)).state, caller.node.now())?.id;
  }

  @Subscription(() => Scoreboard, {
    name: 'scoreboard',
    nullable: true,
    description:
      'The scoreboard now and after each change. Null while the lane has no game, so a screen can stay subscribed.',
    subscribe: live(({ alley }: { alley: string }, caller) => new PairSource(caller.follow(laneKind, alley))),
  })
  @Needs(needs.visitor)
  eachScoreboard(@Root() lane: Versioned<Lane>, @Arg('alley', () => ID) _alley: string): Scoreboard | null {
    return scoreboardOf(lane);
  }

  @Subscription(() => LanesUpdate, {
    description: 'First every lane that has a game or is out of order, then the lanes that change.',
    subscribe: live((_args: unknown, caller) => followLanesInUse(caller)),
  })
  @Needs(needs.screenOr(pages.wall, needs.list('live')))
  lanes(@Root() { complete, streams }: ListUpdate<Lane>): LanesUpdate {
    const lanes = streams
      .map((lane) => ({ key: naturalKey(lane.id), lane }))
      .sort((a, b) => (a.key < b.key ? -1 : 1))
      .map(({ lane }) => {
        const shown = keeperOf(lane, streams);
        return {
          alley: lane.state.alley,
          version: shown.version,
          scoreboard: scoreboardOf(shown),
          outOfOrder: isOutOfOrder(lane.state),
        };
      });
    return { complete, lanes };
  }
}
