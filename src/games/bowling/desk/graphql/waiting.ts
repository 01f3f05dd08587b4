import { Field, ID, Int, ObjectType } from 'type-graphql';
import { ListSize } from '#api/graphql/cost.ts';
import { enumOf } from '#api/graphql/enums.ts';
import { DateTime, dateOf } from '#api/graphql/scalars.ts';
import { minuteMs } from '#contract/days.ts';
import type { Floor, Queued } from '../floor.ts';
import { waitingStatuses, waits } from '../rules/desk.ts';
import { endedKept, mostWaiting } from '../rules/limits.ts';

const seatedShownMinutes = 15;

/** A node may hear of a seating from the desk before it hears from the lanes. */
const settlingMs = 2000;

const Status = enumOf(
  'WaitingStatus',
  'A party that is CALLED still waits, and has been asked to the desk.',
  waitingStatuses,
);

@ObjectType({ simpleResolvers: true, description: 'A waiting party as the public sees it.' })
class Ticket {
  @Field(() => Int, {
    description: 'What the public screen shows in place of a name. Each business day starts from 1.',
  })
  ticket!: number;

  @Field(() => Status)
  status!: Queued['status'];

  @Field(() => Int, { nullable: true, description: 'Among those that wait, from 1.' })
  place?: number | undefined;

  @Field(() => DateTime, {
    nullable: true,
    description:
      'An estimate, from the limits, the games in play and the reservations. One in the past means now. Null where too few lanes are known.',
  })
  expectedAt?: Date | undefined;

  @Field(() => [ID])
  seatedOn!: readonly string[];
}

const viewTicket = ({ ticket, status, place, expectedAt, seatedOn = [] }: Queued): Ticket => ({
  ...{ ticket, status, place, seatedOn },
  expectedAt: dateOf(expectedAt),
});

@ObjectType({ simpleResolvers: true })
export class WaitingParty extends Ticket {
  @Field(() => ID)
  id!: string;

  @Field(() => String, { description: 'The business day of its ticket.' })
  day!: string;

  @Field(() => String)
  name!: string;

  @Field(() => Int)
  bowlers!: number;

  @Field(() => Int, { description: 'How many it needs.' })
  lanes!: number;

  @Field(() => DateTime)
  addedAt!: Date;
}

export const viewWaiting = (party: Queued): WaitingParty =>
  Object.assign({}, party, viewTicket(party), { addedAt: new Date(party.addedAt) });

@ObjectType({ simpleResolvers: true })
export class WaitingList {
  @Field(() => String, { description: 'The business day.' })
  day!: string;

  @Field(() => [Ticket], {
    description: `Those that wait, by arrival, and then those seated in the last ${seatedShownMinutes} minutes, with the lanes that they have now.`,
  })
  @ListSize(mostWaiting + endedKept)
  tickets!: Ticket[];
}

/** A party that was seated lately, with the lanes that it has now. One that has left must not be sent to another's lane. */
function onItsLanes({ now, lanes }: Floor, party: Queued): Queued | undefined {
  const agoMs = now - (party.endedAt ?? 0);
  if (party.status !== 'SEATED' || agoMs >= seatedShownMinutes * minuteMs) return undefined;
  const seatedOn = lanes.filter(({ own }) => own.visit?.booking === party.id).map(({ alley }) => alley);
  if (seatedOn.length > 0) return { ...party, seatedOn };
  return agoMs < settlingMs ? party : undefined;
}

export function viewWaitingList(floor: Floor): WaitingList {
  const queue = floor.queue();
  const seated = queue.flatMap((party) => onItsLanes(floor, party) ?? []);
  return { day: floor.list.day, tickets: [...queue.filter(waits), ...seated].map(viewTicket) };
}
