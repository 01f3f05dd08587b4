import { useState } from 'preact/hooks';
import { laneKey } from '../lane/rules/lane-key.ts';
import { Choice, Field } from '#web/ui/form.tsx';
import { t } from './words.ts';

interface Props {
  readonly lanes?: readonly string[] | undefined;
  /** The lanes to choose from. With none, any can be typed. */
  readonly offered?: readonly string[] | undefined;
}

/** Two lanes, as the fields `to` and `toSecond`. */
export function PairFields({ lanes = [], offered = [] }: Props) {
  const [chosen, choose] = useState<string>();
  if (offered.length === 0)
    return (
      <div class="fields">
        <Field label={t.firstLane} name="to" defaultValue={lanes[0]} required pattern="[\w\-]{1,64}" />
        <Field label={t.secondLane} name="toSecond" defaultValue={lanes[1]} required pattern="[\w\-]{1,64}" />
      </div>
    );
  const among = (alley = '') => offered.find((each) => laneKey(each) === laneKey(alley));
  const first = chosen ?? among(lanes[0]) ?? offered[0] ?? '';
  const others = offered.filter((alley) => alley !== first);
  const second =
    (chosen ? undefined : among(lanes[1])) ?? others[offered.indexOf(first)] ?? others[others.length - 1];
  const options = (all: readonly string[]) => all.map((alley) => [alley, alley] as const);
  return (
    <div class="fields">
      <Choice label={t.firstLane} name="to" options={options(offered)} initial={first} onChange={choose} />
      <Choice key={first} label={t.secondLane} name="toSecond" options={options(others)} initial={second} />
    </div>
  );
}
