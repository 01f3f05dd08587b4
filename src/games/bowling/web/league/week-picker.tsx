import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { SeasonFragment } from '#web/generated/graphql.ts';
import { Dialog } from '#web/ui/dialog.tsx';
import { Tabs } from '#web/ui/links.tsx';
import { askedView, numbersTo, viewLink } from './view.ts';
import { common } from '#web/words.ts';
import { l } from '../words.ts';

interface Props {
  readonly league: SeasonFragment;
  readonly week: number;
  /** The view's own buttons. */
  readonly children?: ComponentChildren;
}

export function WeekPicker({ league: { weekCount }, week, children }: Props) {
  const [open, setOpen] = useState(false);
  const step = (to: number, label: string, mark: string) =>
    to >= 1 && to <= weekCount ? (
      <a class="button" aria-label={label} href={viewLink(askedView, { week: to })}>
        {mark}
      </a>
    ) : (
      <button aria-label={label} disabled>
        {mark}
      </button>
    );
  return (
    <div class="tools">
      <div class="buttons weeks">
        {step(week - 1, l.earlier, '‹')}
        <button onClick={() => setOpen(true)}>{l.weekOf(week, weekCount)}</button>
        {step(week + 1, l.later, '›')}
      </div>
      <div class="buttons">{children}</div>
      {open && (
        <Dialog title={l.week} onClose={() => setOpen(false)}>
          <div class="numbered">
            <Tabs
              options={numbersTo(weekCount).map((each) => [each, each])}
              current={week}
              hrefOf={(each) => viewLink(askedView, { week: each })}
            />
          </div>
        </Dialog>
      )}
    </div>
  );
}

export const PrintButton = () => <button onClick={() => print()}>{common.print}</button>;
