import { useState } from 'preact/hooks';
import { longDay, moment } from '#web/browser/dates.ts';
import { download } from '#web/browser/download.ts';
import { useAction, useQuery, useTick, type Action } from '#web/browser/hooks.ts';
import { separator } from '#web/browser/language.ts';
import { explain } from '#web/browser/refusals.ts';
import { BusinessDayDocument, VenueReportDocument } from '#web/generated/graphql.ts';
import { Page } from '#web/ui/page.tsx';
import { askedFigure, askedRange, reportLink } from './address.ts';
import { Breakdown } from './breakdown.tsx';
import { Totals, type FigureName } from './figures.tsx';
import { faultOf, onlyDay, type Range } from './range.ts';
import { RangePicker } from './range-picker.tsx';
import './reports.css';
import { common } from '#web/words.ts';
import { b, reports as r } from '../words.ts';

export default function ReportsPage() {
  const minute = useTick(60_000);
  const { data, ...source } = useQuery(BusinessDayDocument, {}, minute);
  const action = useAction();
  const [figure, setFigure] = useState(askedFigure);
  const today = data?.desk.day;
  const range = today && (askedRange ?? onlyDay(today));
  function choose(chosen: FigureName): void {
    setFigure(chosen);
    history.replaceState(null, '', reportLink(askedRange, chosen));
  }
  return (
    <Page title={r.title} class="office reports" {...{ source, action }}>
      {range && <RangePicker {...{ today, range, figure }} />}
      {range && !faultOf(range) && (
        <Report
          key={range.from}
          {...{ range, today, action, figure }}
          // A page that is left open on a year must not read it again each minute.
          again={range.from === today ? minute : 0}
          onChoose={choose}
        />
      )}
    </Page>
  );
}

interface ReportProps {
  readonly range: Range;
  readonly today: string;
  readonly again: number;
  readonly action: Action;
  readonly figure: FigureName;
  readonly onChoose: (figure: FigureName) => void;
}

function Report({ range: { from, to }, today, again, action, ...chart }: ReportProps) {
  const [tries, setTries] = useState(0);
  const { data, refusal, stale } = useQuery(VenueReportDocument, { from, to }, `${again} ${tries}`);
  if (refusal)
    return (
      <div class="card refused">
        <p role="alert">{explain(refusal)}</p>
        <button onClick={() => setTries(tries + 1)}>{r.tryAgain}</button>
      </div>
    );
  if (!data) return <p role="status">{stale ? common.stale : r.adding}</p>;
  const report = data.venueReport;
  const days = [...new Set([from, to])];
  const file = `/bowling/visits.csv?${new URLSearchParams({ from, to, separator }).toString()}`;
  const save = () => action.act(() => download(file, `visits-${days.join('-to-')}.csv`));
  return (
    <>
      <div class="period">
        <div>
          <h2>{days.map(longDay).join(' – ')}</h2>
          {from <= today && today <= to && <p class="muted">{r.asOf(moment.format(new Date(data.now)))}</p>}
        </div>
        <div class="tools">
          <button onClick={() => print()}>{common.print}</button>
          <button onClick={() => void save()}>{b.csv}</button>
        </div>
      </div>
      <Totals figures={report} />
      {report.visits === 0 ? <p class="card">{r.noVisits}</p> : <Breakdown report={report} {...chart} />}
      <p class="muted footnote">{r.footnote}</p>
    </>
  );
}
