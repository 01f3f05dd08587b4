import { useRef } from 'preact/hooks';
import { longestName } from '#contract/names.ts';
import { NameField } from '#people/web/name-field.tsx';
import type { BowlerInput } from '#web/generated/graphql.ts';
import { shareOf } from '../../../desk/rules/limits.ts';
import { d, t } from '../../words.ts';
import { useShift } from '../shift.ts';

/** One bowler's place: `row` counts through the whole party from 0, and `number` on their lane from 1. */
export interface Place {
  readonly row: number;
  readonly alley: string;
  readonly number: number;
}

export function placesOf(bowlers: number, lanes: readonly string[]): Place[] {
  return lanes
    .flatMap((alley, index) =>
      Array.from({ length: shareOf(bowlers, lanes.length, index) }, (_, place) => ({
        alley,
        number: place + 1,
      })),
    )
    .map((place, row) => ({ ...place, row }));
}

/** A bowler whose name was left empty gets one that stands in, until the party types its own. */
export function bowlerAt(
  { row, number }: Place,
  value: (name: string) => string,
  bumpers: boolean,
): BowlerInput {
  const name = value(`name-${row}`);
  return name
    ? { name, person: value(`name-${row}-person`) || null, bumpers }
    : { name: d.bowler(number), unnamed: true, bumpers };
}

interface Props {
  readonly places: readonly Place[];
  readonly hasBumpers: (row: number) => boolean;
  readonly onBumpers: (row: number, bumpers: boolean) => void;
}

export function BowlerFields({ places, hasBumpers, onBumpers }: Props) {
  const { server } = useShift();
  // A row is hidden and never removed, so that what was typed in it outlasts a slip in the number of bowlers.
  const rows = useRef(0);
  rows.current = Math.max(rows.current, places.length);
  const onSeveral = places.some(({ alley }) => alley !== places[0]?.alley);
  return (
    <details class="bowler-fields">
      <summary>{d.names}</summary>
      <p class="muted">{d.namesHint}</p>
      {Array.from({ length: rows.current }, (_, row) => {
        const place = places[row];
        const label = [onSeveral && place && t.lane(place.alley), d.bowler(place?.number ?? 0)]
          .filter(Boolean)
          .join(' · ');
        return (
          <div key={row} hidden={!place}>
            <NameField {...{ label, server }} name={`name-${row}`} maxLength={longestName} />
            <label class="tick">
              <input
                type="checkbox"
                aria-label={`${t.bumpers}: ${label}`}
                checked={hasBumpers(row)}
                onChange={({ currentTarget }) => onBumpers(row, currentTarget.checked)}
              />
              {t.bumpers}
            </label>
          </div>
        );
      })}
    </details>
  );
}
