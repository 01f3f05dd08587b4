import { Arg, Ctx, ID, Query, Resolver, Root, Subscription } from 'type-graphql';
import { needs, Needs } from '#api/access/needs.ts';
import type { Caller, Context } from '#api/caller.ts';
import { ListSize } from '#api/graphql/cost.ts';
import { live } from '#api/graphql/live.ts';
import { businessDays, type Period } from '#contract/days.ts';
import { day as aDay, parse } from '#contract/fields.ts';
import { orThrow } from '#contract/refusal.ts';
import { readLane } from '../../lane/pair-source.ts';
import { pages } from '../../pages.ts';
import { followFloor, followLane, readDesk, readFloor, readFloorLane } from '../floor.ts';
import { reservationsIn } from '../reservation-table.ts';
import { nightsIn } from '../rules/holds.ts';
import { DeskView, viewDesk } from './desk.ts';
import { LaneNotices, viewNotices } from './lane-status.ts';
import { LeagueNight, ReservationView, viewReservation } from './reservation.ts';
import { viewWaitingList, WaitingList } from './waiting.ts';

/** A very busy day's. The real ones are counted as they are sent. */
const holdsOfADay = 500;

const publicScreen = needs.screenOr(pages.waiting, needs.list('live'));
const asDay = { description: 'A business day, as YYYY-MM-DD.' };

function periodOf(given: string, { node: { timeZone } }: Caller): Period {
  const day = orThrow(parse(aDay, given, 'day'));
  return businessDays(day, day, timeZone);
}

@Resolver()
export class DeskResolver {
  @Query(() => DeskView, { description: 'For staff.' })
  @Needs(needs.staff)
  async desk(@Ctx() { caller }: Context): Promise<DeskView> {
    return viewDesk(await readFloor(caller));
  }

  @Subscription(() => DeskView, {
    name: 'desk',
    description: 'All of it, now and after changes, up to four times a second.',
    subscribe: live((_args: unknown, caller) => followFloor(caller, viewDesk)),
  })
  @Needs(needs.staff)
  eachDesk(@Root() desk: DeskView): DeskView {
    return desk;
  }

  @Query(() => WaitingList, { description: 'For the public screen. It has no names.' })
  @Needs(publicScreen)
  async waitingList(@Ctx() { caller }: Context): Promise<WaitingList> {
    return viewWaitingList(await readFloor(caller));
  }

  @Subscription(() => WaitingList, {
    name: 'waitingList',
    subscribe: live((_args: unknown, caller) => followFloor(caller, viewWaitingList, JSON.stringify)),
  })
  @Needs(publicScreen)
  eachWaitingList(@Root() list: WaitingList): WaitingList {
    return list;
  }

  @Query(() => LaneNotices)
  @Needs(needs.visitor)
  async laneNotices(@Arg('alley', () => ID) alley: string, @Ctx() { caller }: Context): Promise<LaneNotices> {
    return viewNotices(...(await readFloorLane(caller, alley, await readLane(caller, alley))));
  }

  @Subscription(() => LaneNotices, {
    name: 'laneNotices',
    subscribe: live(({ alley }: { alley: string }, caller) =>
      followLane(caller, alley, viewNotices, JSON.stringify),
    ),
  })
  @Needs(needs.visitor)
  eachLaneNotices(@Root() notices: LaneNotices, @Arg('alley', () => ID) _alley: string): LaneNotices {
    return notices;
  }

  @Query(() => [ReservationView], { description: 'Those that touch a day, in any status, earliest first.' })
  @ListSize(holdsOfADay)
  @Needs(needs.staff)
  async reservations(
    @Arg('day', () => String, asDay) day: string,
    @Ctx() { caller }: Context,
  ): Promise<ReservationView[]> {
    return (await caller.query(reservationsIn(periodOf(day, caller)))).map(viewReservation);
  }

  @Query(() => [LeagueNight], { description: 'Those that touch a day, earliest first.' })
  @ListSize(holdsOfADay)
  @Needs(needs.staff)
  async leagueNights(
    @Arg('day', () => String, asDay) day: string,
    @Ctx() { caller }: Context,
  ): Promise<LeagueNight[]> {
    const period = periodOf(day, caller);
    const nights = nightsIn((await readDesk(caller)).state, period, caller.node.timeZone);
    return nights.sort((a, b) => a.from - b.from).map((night) => new LeagueNight(night));
  }
}
