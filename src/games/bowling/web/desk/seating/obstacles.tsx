import { d } from '../../words.ts';
import { laneAt } from '../../../lane/rules/lane-key.ts';
import { isFree } from '../lanes/state.ts';
import { useShift } from '../shift.ts';

/** Why the server would refuse to seat a party on these lanes as they are now. */
export function Obstacles({ lanes }: { lanes: readonly string[] }) {
  const { desk, action } = useShift();
  // The party that is being seated is not in its own way.
  const asked = action.busy ? [] : lanes;
  const taken = asked.flatMap((alley) => laneAt(desk.lanes, alley) ?? []).filter((lane) => !isFree(lane));
  return (
    <div class="warnings" role="status">
      {taken.map(({ alley, outOfOrder }) => (
        <p key={alley}>{outOfOrder ? d.closed(alley) : d.stillInPlay(alley)}</p>
      ))}
    </div>
  );
}
