import { useQuery } from '#web/browser/hooks.ts';
import { DeskDayDocument } from '#web/generated/graphql.ts';
import { hasLane, laneAt } from '../lanes/state.ts';
import { useShift } from '../shift.ts';
import { endOf, timeOf } from '../times.ts';
import { d } from '../../words.ts';

interface Props {
  /** Until when a party is expected to stay on each of its lanes. */
  readonly stays: readonly { readonly alley: string; readonly until: number }[];
  /** The party's own reservation. */
  readonly except?: string | undefined;
}

/** Warns of the reservations and league nights that a party would run into. */
export function Clashes({ stays, except }: Props) {
  const { desk, now } = useShift();
  // A lane tells only of its next reservation, which may be the party's own, and an idle lane that the venue does not name tells nothing.
  const today = useQuery(DeskDayDocument, { day: desk.day }, desk.version).data;
  const booked = today?.reservations.filter(({ status }) => status === 'BOOKED') ?? [];
  const clashes = stays.flatMap(({ alley, until }) => {
    const lane = laneAt(desk.lanes, alley);
    const [first] = [
      ...booked,
      ...(lane ? [lane.nextReservation, lane.nextLeagueNight] : (today?.leagueNights ?? [])),
    ]
      .flatMap((hold) => (hold && !('id' in hold && hold.id === except) ? [hold] : []))
      .filter((hold) => hasLane(hold.lanes, alley) && Date.parse(hold.from) < until && endOf(hold) > now)
      .sort((a, b) => Date.parse(a.from) - Date.parse(b.from));
    return first ? [d.clash(alley, first.name, timeOf(first.from), timeOf(until))] : [];
  });
  return (
    <div class="warnings" role="status">
      {clashes.map((text) => (
        <p key={text}>{text}</p>
      ))}
    </div>
  );
}
