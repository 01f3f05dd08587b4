import { Field } from '#web/ui/form.tsx';
import { t } from './words.ts';

/** Two lanes, as the fields `to` and `toSecond`. */
export function PairFields({ lanes = [] }: { lanes?: readonly string[] }) {
  return (
    <div class="fields">
      <Field label={t.firstLane} name="to" defaultValue={lanes[0]} required pattern="[\w\-]{1,64}" />
      <Field label={t.secondLane} name="toSecond" defaultValue={lanes[1]} required pattern="[\w\-]{1,64}" />
    </div>
  );
}
