import { Field, ID, ObjectType } from 'type-graphql';
import { ListSize } from '#api/graphql/cost.ts';
import { enumOf } from '#api/graphql/enums.ts';
import { DateTime, dateOf } from '#api/graphql/scalars.ts';
import { Scoreboard, scoreboardOf } from '../../lane/graphql/scoreboard.ts';
import { callReasons, isOutOfOrder } from '../../lane/rules/lane.ts';
import type { Floor, FloorLane } from '../floor.ts';
import { messagesAt, type Message } from '../rules/desk.ts';
import { hasLane } from '../../lane/rules/lane-key.ts';
import { mostMessages } from '../rules/limits.ts';
import { LeagueNight, ReservationView, viewReservation } from './reservation.ts';

const CallReason = enumOf('CallReason', undefined, callReasons);

@ObjectType({ simpleResolvers: true })
export class LaneMessage {
  @Field(() => ID)
  id!: string;

  @Field(() => String)
  text!: string;

  @Field(() => [ID], { nullable: true, description: 'Null for all.' })
  lanes?: readonly string[] | undefined;

  @Field(() => DateTime, { description: 'A screen takes it down then, without being told.' })
  until!: Date;
}

export const viewMessage = (message: Message): LaneMessage => ({
  ...message,
  until: new Date(message.until),
});

/** What anyone who reads a lane may know of it. */
@ObjectType({ simpleResolvers: true })
abstract class LaneFacts {
  @Field(() => ID)
  alley!: string;

  @Field(() => Boolean)
  outOfOrder!: boolean;

  @Field(() => CallReason, { nullable: true, description: 'Until it is answered or withdrawn.' })
  call?: (typeof callReasons)[number] | undefined;

  @Field(() => DateTime, {
    nullable: true,
    description:
      "The start of the next reservation or league's night within 24 hours. It is in the past while a reservation's party is late, or a night's time runs and its league is not on the lane.",
  })
  reservedFrom?: Date | undefined;
}

const factsOf = (floor: Floor, lane: FloorLane): LaneFacts => ({
  alley: lane.alley,
  outOfOrder: isOutOfOrder(lane.own),
  call: lane.own.notices?.call?.reason,
  reservedFrom: dateOf(floor.holdsOn(lane)[0]?.from),
});

@ObjectType({ simpleResolvers: true, description: "What a lane's screen and keypad show besides its game." })
export class LaneNotices extends LaneFacts {
  @Field(() => DateTime, { nullable: true, description: "When the desk answered this party's last call." })
  answeredAt?: Date | undefined;

  @Field(() => [LaneMessage], { description: 'Oldest first.' })
  @ListSize(mostMessages)
  messages!: LaneMessage[];
}

export function viewNotices(floor: Floor, lane: FloorLane): LaneNotices {
  const { notices: { answeredAt = 0 } = {}, changedHandsAt = 0 } = lane.own;
  const messages = messagesAt(floor.desk.state, floor.now).filter(
    ({ lanes }) => !lanes || hasLane(lanes, lane.alley),
  );
  return Object.assign(factsOf(floor, lane), {
    answeredAt: answeredAt > changedHandsAt ? new Date(answeredAt) : undefined,
    messages: messages.map(viewMessage),
  });
}

const forStaff = (what: string) => ({ nullable: true, description: `${what} Only staff are told.` });

@ObjectType({ simpleResolvers: true })
export class LaneStatus extends LaneFacts {
  @Field(() => Scoreboard, { nullable: true, description: 'Both lanes of a pair have the same.' })
  scoreboard!: Scoreboard | null;

  @Field(() => DateTime, { nullable: true })
  calledAt?: Date | undefined;

  @Field(() => DateTime, { nullable: true, description: 'An estimate, for a lane in use.' })
  freeAt?: Date | undefined;

  @Field(() => Boolean, { description: 'freeAt is after reservedFrom. It is a warning, and stops nothing.' })
  runsIntoHold!: boolean;

  @Field(() => String, forStaff('Why it is out of order.'))
  note?: string | undefined;

  @Field(() => String, forStaff("The party's."))
  label?: string | undefined;

  @Field(() => ID, forStaff('The waiting party or the reservation that the party here was seated as.'))
  booking?: string | undefined;

  @Field(() => ReservationView, forStaff('The next that is booked, within 24 hours.'))
  nextReservation?: ReservationView | undefined;

  @Field(() => LeagueNight, forStaff('The next within 24 hours.'))
  nextLeagueNight?: LeagueNight | undefined;
}

export function viewStatus(floor: Floor, lane: FloorLane, toStaff: boolean): LaneStatus {
  const { own, keeper } = lane;
  const [holds, freeAt] = [floor.holdsOn(lane), floor.freeAt(lane)];
  const [reservation, night] = [holds.find((hold) => 'id' in hold), holds.find((hold) => 'league' in hold)];
  return Object.assign(factsOf(floor, lane), {
    scoreboard: scoreboardOf(keeper),
    calledAt: dateOf(own.notices?.call?.at),
    freeAt: dateOf(freeAt),
    runsIntoHold: (freeAt ?? 0) > (holds[0]?.from ?? Infinity),
    ...(toStaff && {
      note: own.notices?.outOfOrder?.note,
      label: keeper.state.visit?.label,
      booking: keeper.state.visit?.booking,
      nextReservation: reservation && viewReservation(reservation),
      nextLeagueNight: night && new LeagueNight(night),
    }),
  });
}
