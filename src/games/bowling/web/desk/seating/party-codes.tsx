import { useState } from 'preact/hooks';
import { CallDialog, closingAfter, type Calling } from '#web/ui/form-dialog.tsx';
import { Toggles } from '#web/ui/form.tsx';
import { Shared } from '#web/ui/share.tsx';
import { common } from '#web/words.ts';
import { partyLink } from '../../party-link.ts';
import { d, t } from '../../words.ts';
import { useShift } from '../shift.ts';
import type { Seated } from './seat.ts';

interface Props extends Calling {
  readonly seated: readonly Seated[];
  /** Takes the seating back. The page's own Undo is out of reach while this is open. */
  readonly undo?: () => Promise<true>;
}

/** The link to each of a party's keypads. One code shows at a time, so that a phone reads the right one. */
export function PartyCodes({ seated, undo, ...calling }: Props) {
  const { server } = useShift();
  const lanes = seated.map(({ alley }) => alley);
  const [chosen, choose] = useState<string>();
  const shown = seated.find(({ alley }) => alley === chosen) ?? seated[0];
  const once = closingAfter(calling.action, calling.onClose);
  return (
    <CallDialog title={d.lanes(lanes)} {...calling}>
      <p>{d.scanToScore}</p>
      {seated.length > 1 && (
        <Toggles options={lanes} chosen={shown?.alley} textOf={t.lane} onChoose={choose} />
      )}
      {shown && (
        <Shared
          key={shown.id}
          link={partyLink(shown.alley, shown.id)}
          server={server}
          about={t.lane(shown.alley)}
        />
      )}
      <div class="buttons">
        {undo && <button onClick={once(undo, { text: common.undone })}>{d.undoSeating}</button>}
        <button class="primary" onClick={calling.onClose}>
          {common.done}
        </button>
      </div>
    </CallDialog>
  );
}
