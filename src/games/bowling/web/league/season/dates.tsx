import { useState } from 'preact/hooks';
import { leagueDays } from '../../../league/rules/dates.ts';
import { dayPattern } from '#contract/days.ts';
import { longDay } from '#web/browser/dates.ts';
import { mostMinutes } from '../../../lane/rules/limits.ts';
import { mutate } from '#web/browser/placar.ts';
import {
  ClearLeagueDatesDocument,
  SetLeagueDatesDocument,
  type SeasonFragment,
} from '#web/generated/graphql.ts';
import { closingAfter, FormDialog, type Calling } from '#web/ui/form-dialog.tsx';
import { Field } from '#web/ui/form.tsx';
import { l, s } from '../../words.ts';

/** Holidays are ticked among the league's own days, so that none is typed a day off. */
export function DatesDialog({
  league: { id: league, dates, weekCount },
  ...calling
}: Calling & { league: SeasonFragment }) {
  const [first, setFirst] = useState(dates?.first ?? '');
  const [skip, setSkip] = useState<readonly string[]>(dates?.skip ?? []);
  const days = dayPattern.test(first) ? leagueDays({ first, skip }, weekCount) : [];
  const bowled = days.filter((day) => !skip.includes(day));
  const toggle = (day: string) =>
    setSkip(skip.includes(day) ? skip.filter((each) => each !== day) : [...skip, day]);
  const undo = () =>
    dates
      ? mutate(SetLeagueDatesDocument, {
          league,
          first: dates.first,
          time: dates.time,
          skip: dates.skip,
          minutes: dates.minutes,
        })
      : mutate(ClearLeagueDatesDocument, { league });
  const clear = closingAfter(calling.action, calling.onClose)(
    () => mutate(ClearLeagueDatesDocument, { league }),
    { undo },
  );
  return (
    <FormDialog
      title={s.dates}
      saved={{ undo }}
      call={(value) =>
        mutate(SetLeagueDatesDocument, {
          league,
          first,
          time: value('time') || null,
          skip: [...skip],
          minutes: Number(value('minutes')) || null,
        })
      }
      {...calling}
    >
      <div class="fields">
        <Field
          label={s.firstDay}
          type="date"
          required
          placeholder="2027-03-01"
          defaultValue={dates?.first}
          onInput={({ currentTarget }) => setFirst(currentTarget.value)}
        />
        <Field label={s.time} name="time" type="time" placeholder="19:30" defaultValue={dates?.time ?? ''} />
      </div>
      <Field
        label={s.heldMinutes}
        name="minutes"
        type="number"
        min={1}
        max={mostMinutes}
        placeholder={dates && !dates.minutes ? String(dates.heldMinutes) : undefined}
        defaultValue={String(dates?.minutes ?? '')}
      />
      <p class="muted">{s.heldHint}</p>
      {days.length > 0 && <p>{s.skipHint}</p>}
      <div class="days">
        {days.map((day) => (
          <label key={day} class="tick">
            <input type="checkbox" checked={skip.includes(day)} onChange={() => toggle(day)} />
            <span>{longDay(day)}</span>
            <span class="muted">
              {skip.includes(day) ? s.noBowling : l.weekNumber(bowled.indexOf(day) + 1)}
            </span>
          </label>
        ))}
      </div>
      {dates && (
        <button type="button" onClick={clear}>
          {s.clearDates}
        </button>
      )}
    </FormDialog>
  );
}
