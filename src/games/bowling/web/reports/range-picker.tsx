import { useState } from 'preact/hooks';
import { countDays } from '#contract/days.ts';
import { Field, Form } from '#web/ui/form.tsx';
import { Tabs } from '#web/ui/links.tsx';
import { mostDaysReported } from '../../desk/rules/limits.ts';
import { reportLink } from './address.ts';
import type { FigureName } from './figures.tsx';
import { faultOf, usualRanges, type Range } from './range.ts';
import { reports as r } from '../words.ts';

interface Props {
  readonly today: string;
  readonly range: Range;
  readonly figure: FigureName;
}

/** Each range has an address of its own, so that a reload and the back button work. */
export function RangePicker({ today, range, figure }: Props) {
  const [typed, setTyped] = useState(range);
  const fault = faultOf(typed);
  const usual = usualRanges(today);
  const options = (Object.keys(usual) as (keyof typeof usual)[]).map(
    (name) => [name, r.ranges[name]] as const,
  );
  const current = options.find(([name]) => usual[name].from === range.from && usual[name].to === range.to);

  function show(value: (name: string) => string, form: HTMLFormElement): void {
    const wanted = { from: value('from'), to: value('to') };
    setTyped(wanted);
    if (faultOf(wanted)) return;
    // The back button may bring this page back as it was left, with the next one's dates.
    addEventListener('pageshow', () => form.reset(), { once: true });
    location.assign(reportLink(wanted, figure));
  }

  return (
    <>
      <div class="tools">
        <nav class="buttons" aria-label={r.period}>
          <Tabs
            options={options}
            current={current?.[0]}
            hrefOf={(name) => reportLink(name === 'today' ? undefined : usual[name], figure)}
          />
        </nav>
        <Form class="dates" onSend={show}>
          <Field label={r.from} name="from" type="date" defaultValue={range.from} />
          <Field label={r.to} name="to" type="date" defaultValue={range.to} />
          <button>{r.show}</button>
        </Form>
      </div>
      {fault && (
        <p class="notice" role="alert">
          {fault === 'tooLong' ? r.tooLong(countDays(typed), mostDaysReported) : r[fault]}
        </p>
      )}
    </>
  );
}
