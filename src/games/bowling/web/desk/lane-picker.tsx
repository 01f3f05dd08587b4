import { useState } from 'preact/hooks';
import type { DeskLaneFragment } from '#web/generated/graphql.ts';
import { Field } from '#web/ui/form.tsx';
import { hasLane } from '../../lane/rules/lane-key.ts';
import { useShift } from './shift.ts';
import { d, t } from '../words.ts';

interface Props {
  readonly chosen: readonly string[];
  readonly most: number;
  readonly mayTake?: (lane: DeskLaneFragment) => boolean;
  /** The lane is likely to be right as it is, so the others are a tap away. */
  readonly folded?: boolean;
  readonly onChange: (lanes: readonly string[]) => void;
}

function TypedLanes({ chosen, most, onChange }: Props) {
  const [initial] = useState(chosen.join(', '));
  const id = '[\\w\\-]{1,64}';
  return (
    <Field
      label={most === 1 ? t.laneNumber : d.typeLanes}
      required
      pattern={`\\s*${id}([,\\s]+${id}){0,${most - 1}}[,\\s]*`}
      defaultValue={initial}
      onInput={({ currentTarget }) => onChange(currentTarget.value.split(/[,\s]+/).filter(Boolean))}
    />
  );
}

/** Every lane keeps its place, so that none slips under a finger when another desk takes one. */
export function LanePicker(props: Props) {
  const { chosen, most, mayTake = () => true, folded, onChange } = props;
  const { desk, venue } = useShift();
  const [startsOpen] = useState(!folded);
  const [tapped, setTapped] = useState<readonly string[]>([]);
  if (venue.length === 0) return <TypedLanes {...props} />;
  const lanes = desk.lanes.filter(({ alley }) => hasLane(venue, alley) || hasLane(chosen, alley));
  function toggle(alley: string): void {
    const others = chosen
      .filter((each) => !hasLane([alley], each))
      .sort((a, b) => tapped.lastIndexOf(a) - tapped.lastIndexOf(b));
    // One too many takes the place of the one that was chosen first. A single choice is not undone by a double tap.
    const next = most > 1 && hasLane(chosen, alley) ? others : [...others, alley].slice(-most);
    setTapped([...tapped, alley]);
    onChange(lanes.map((lane) => lane.alley).filter((each) => hasLane(next, each)));
  }
  return (
    <details class="lane-picker" open={startsOpen}>
      <summary>{chosen.length > 0 ? d.lanes(chosen) : d.chooseLanes(most)}</summary>
      <div class="numbered" role="group" aria-label={t.lanes}>
        {lanes.map((lane) => (
          <button
            key={lane.alley}
            type="button"
            aria-label={t.lane(lane.alley)}
            aria-pressed={hasLane(chosen, lane.alley)}
            disabled={!mayTake(lane) && !hasLane(chosen, lane.alley)}
            onClick={() => toggle(lane.alley)}
          >
            {lane.alley}
          </button>
        ))}
      </div>
    </details>
  );
}
