import { Field, Int, ObjectType } from 'type-graphql';
import { ListSize } from '#api/graphql/cost.ts';
import { lanesOfAVenue } from '../../lane/graphql/results.ts';
import type { Floor } from '../floor.ts';
import { messagesAt, waits } from '../rules/desk.ts';
import { endedKept, mostMessages, mostWaiting } from '../rules/limits.ts';
import { LaneMessage, LaneStatus, viewMessage, viewStatus } from './lane-status.ts';
import { viewWaiting, WaitingParty } from './waiting.ts';

@ObjectType('Desk', { simpleResolvers: true })
export class DeskView {
  @Field(() => Int, {
    description:
      "It rises with any change of the waiting list, the reservations, the leagues' nights or the messages.",
  })
  version!: number;

  @Field(() => String, { description: "Today's business day, which started at 04:00 at the venue." })
  day!: string;

  @Field(() => [LaneStatus], {
    description:
      "The venue's lanes, and any other that is in use, out of order or calling, in natural order.",
  })
  @ListSize(lanesOfAVenue)
  lanes!: LaneStatus[];

  @Field(() => [WaitingParty], { description: 'In order of arrival.' })
  @ListSize(mostWaiting)
  waiting!: WaitingParty[];

  @Field(() => [WaitingParty], { description: "Today's seated and removed parties, newest first." })
  @ListSize(endedKept)
  gone!: WaitingParty[];

  @Field(() => [LaneMessage])
  @ListSize(mostMessages)
  messages!: LaneMessage[];
}

export function viewDesk(floor: Floor): DeskView {
  const queue = floor.queue();
  const gone = queue.filter((party) => !waits(party)).sort((a, b) => (b.endedAt ?? 0) - (a.endedAt ?? 0));
  return {
    version: floor.desk.version,
    day: floor.list.day,
    lanes: floor.lanes.map((lane) => viewStatus(floor, lane, true)),
    waiting: queue.filter(waits).map(viewWaiting),
    gone: gone.map(viewWaiting),
    messages: messagesAt(floor.desk.state, floor.now).map(viewMessage),
  };
}
