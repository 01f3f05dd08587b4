import { useQuery } from '#web/browser/hooks.ts';
import { DeskDayDocument } from '#web/generated/graphql.ts';
import { hasLane, laneAt } from '../../../lane/rules/lane-key.ts';
import { useShift } from '../shift.ts';
import { endOf, timeOf } from '../times.ts';
import { d } from '../../words.ts';

/** Until when a party is expected to stay on one of its lanes. */
interface Stay {
  readonly alley: string;
  readonly until: number;
}

/** Gives the warning of the first hold that a stay would run into. `except` is the party's own reservation. */
export function useClash(except?: string): (stay: Stay) => string | undefined {
  const { desk, now } = useShift();
  // A lane tells only of its next reservation, which may be the party's own, and an idle lane that the venue does not name tells nothing.
  const today = useQuery(DeskDayDocument, { day: desk.day }, desk.version).data;
  const booked = today?.reservations.filter(({ status }) => status === 'BOOKED') ?? [];
  return ({ alley, until }) => {
    const lane = laneAt(desk.lanes, alley);
    const [first] = [
      ...booked,
      ...(lane ? [lane.nextReservation, lane.nextLeagueNight] : (today?.leagueNights ?? [])),
    ]
      .flatMap((hold) => (hold && !('id' in hold && hold.id === except) ? [hold] : []))
      .filter((hold) => hasLane(hold.lanes, alley) && Date.parse(hold.from) < until && endOf(hold) > now)
      .sort((a, b) => Date.parse(a.from) - Date.parse(b.from));
    return first && d.clash(alley, first.name, timeOf(first.from), timeOf(until));
  };
}

/** Warns of the reservations and league nights that a party would run into. */
export function Clashes({ stays, except }: { stays: readonly Stay[]; except?: string | undefined }) {
  const clashOf = useClash(except);
  const clashes = stays.flatMap((stay) => clashOf(stay) ?? []);
  return (
    <div class="warnings" role="status">
      {clashes.map((text) => (
        <p key={text}>{text}</p>
      ))}
    </div>
  );
}
