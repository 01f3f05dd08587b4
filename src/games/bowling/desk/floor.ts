import type { Caller, NodeFacts } from '#api/caller.ts';
import { JoinedSource, newest } from '#api/live/joined-source.ts';
import { StateSource } from '#api/live/state-source.ts';
import { businessDayOf, dayMs } from '#contract/days.ts';
import type { StreamKind, Versioned } from '#contract/kind.ts';
import { naturalKey } from '#contract/natural-order.ts';
import { laneKind } from '../lane/kind.ts';
import { laneList, keeperOf, readBusyLanes } from '../lane/lane-list.ts';
import { PairSource } from '../lane/pair-source.ts';
import { hasLane, laneKey } from '../lane/rules/lane-key.ts';
import { hasNotice, isInUse, isOutOfOrder, playOn, type Lane } from '../lane/rules/lane.ts';
import { venueOf } from '../settings.ts';
import { deskKind } from './kind.ts';
import { listOn, theDesk, waits, type Desk, type WaitingList, type WaitingParty } from './rules/desk.ts';
import { expectedTimes, freeAt, thisMinute } from './rules/forecast.ts';
import { holdsIn, type Hold } from './rules/holds.ts';

export interface FloorLane {
  /** As the venue spells it. */
  readonly alley: string;
  readonly own: Lane;
  /** The lane that keeps its game. */
  readonly keeper: Versioned<Lane>;
}

/** A party with where it stands, while it waits. */
export interface Queued extends WaitingParty {
  readonly day: string;
  readonly place?: number | undefined;
  readonly expectedAt?: number | undefined;
}

const isBusy = (lane: Lane) => isInUse(lane) || hasNotice(lane);

/** The desk and the lanes at one moment. */
export class Floor {
  readonly now: number;
  readonly list: WaitingList;
  readonly lanes: readonly FloorLane[];
  /** Those of the next 24 hours whose parties have not been seated. */
  private readonly awaited: readonly Hold[];

  constructor(
    { now, timeZone }: NodeFacts,
    readonly desk: Versioned<Desk>,
    venue: readonly string[] = [],
    busy: readonly Versioned<Lane>[] = [],
  ) {
    this.now = now();
    this.list = listOn(desk.state, businessDayOf(this.now, timeZone));
    const holds = holdsIn(desk.state, { from: this.now, until: this.now + dayMs }, timeZone);
    this.awaited = holds.filter((hold) => !('status' in hold) || hold.status === 'BOOKED');
    const heads = new Map(busy.map((head) => [head.id, head]));
    const named = new Map(
      [...busy.map(({ state }) => state.alley), ...venue].map((alley) => [laneKey(alley), alley]),
    );
    this.lanes = [...named]
      .sort(([a], [b]) => (naturalKey(a) < naturalKey(b) ? -1 : 1))
      .map(([id, alley]) => {
        const head = heads.get(id) ?? { id, version: 0, at: 0, state: laneKind.initial(id) };
        return { alley, own: head.state, keeper: keeperOf(head, busy) };
      });
  }

  /** Earliest first. A meeting does not await its own league. */
  holdsOn({ alley, keeper }: FloorLane): Hold[] {
    const league = keeper.state.party?.pair?.league;
    return this.awaited.filter(
      (hold) => hasLane(hold.lanes, alley) && !('league' in hold && hold.league === league),
    );
  }

  freeAt({ keeper }: FloorLane): number | undefined {
    const play = playOn(keeper.state);
    return play && freeAt(play, this.now);
  }

  /** All of today's parties, in order of arrival. */
  queue(): Queued[] {
    const { day, parties } = this.list;
    const waiting = parties.filter(waits);
    const outlooks = this.lanes
      .filter(({ own }) => waiting.length > 0 && !isOutOfOrder(own))
      .map((lane) => ({ freeAt: this.freeAt(lane) ?? thisMinute(this.now), holds: this.holdsOn(lane) }));
    const times = expectedTimes(outlooks, waiting);
    return parties.map((party) => {
      const index = waiting.indexOf(party);
      return index < 0 ? { ...party, day } : { ...party, day, place: index + 1, expectedAt: times[index] };
    });
  }
}

// But for a lane that the caller names, what follows passes no guard. It is for fields whose needs cover all that they show.

export const readDesk = (caller: Caller) => caller.trusted.load(deskKind, theDesk);

export async function readFloor(caller: Caller, desk?: Versioned<Desk>): Promise<Floor> {
  const [head, busy] = await Promise.all([desk ?? readDesk(caller), readBusyLanes(caller)]);
  return new Floor(
    caller.node,
    head,
    venueOf(caller.node),
    busy.filter(({ state }) => isBusy(state)),
  );
}

/** `keeper` is the lane that keeps its game. */
export async function readFloorLane(
  caller: Caller,
  alley: string,
  keeper: Versioned<Lane>,
): Promise<[Floor, FloorLane]> {
  const [desk, own] = await Promise.all([
    readDesk(caller),
    keeper.id === laneKey(alley) ? keeper : caller.trusted.load(laneKind, alley),
  ]);
  return [new Floor(caller.node, desk), { alley, own: own.state, keeper }];
}

function follow<State>({ trusted }: Caller, kind: StreamKind<State>, id: string) {
  const { engine } = trusted.powers;
  return new StateSource({ engine, kind, id, guard: undefined, audience: '' }, (head) => head);
}

const followBusyLanes = laneList(isBusy);

type TextOf<T> = (value: T) => string;

export function followFloor<T>(
  caller: Caller,
  view: (floor: Floor) => T,
  textOf?: TextOf<T>,
): JoinedSource<T> {
  const [desk, lanes, { node }] = [follow(caller, deskKind, theDesk), followBusyLanes(caller), caller];
  const floor = () => new Floor(node, newest(desk), venueOf(node), newest(lanes).streams);
  return new JoinedSource([desk, lanes], () => view(floor()), textOf);
}

export function followLane<T>(
  caller: Caller,
  alley: string,
  view: (floor: Floor, lane: FloorLane) => T,
  textOf: TextOf<T>,
): JoinedSource<T> {
  const followed = caller.follow(laneKind, alley);
  const [desk, own, keeper] = [
    follow(caller, deskKind, theDesk),
    follow(caller, laneKind, followed.id),
    new PairSource(followed),
  ];
  const { node } = caller;
  const lane = () => ({ alley, own: newest(own).state, keeper: newest(keeper) });
  return new JoinedSource([desk, own, keeper], () => view(new Floor(node, newest(desk)), lane()), textOf);
}
