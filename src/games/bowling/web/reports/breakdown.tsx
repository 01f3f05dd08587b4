import { dayFormat, longDay, shortDay } from '#web/browser/dates.ts';
import { language } from '#web/browser/language.ts';
import type { VenueReportQuery } from '#web/generated/graphql.ts';
import { Chart } from '#web/ui/chart.tsx';
import { Toggles } from '#web/ui/form.tsx';
import { figureNames, FiguresTable, type FigureName, type Figures } from './figures.tsx';
import { figure as written, reports as r, t } from '../words.ts';

type Report = VenueReportQuery['venueReport'];

const clock = new Intl.DateTimeFormat(language, { hour: 'numeric', timeZone: 'UTC' });
const hourText = ({ hour }: { hour: number }) => r.hour(clock.format(hour * 3600_000));
const monthText = dayFormat({ year: 'numeric', month: 'long' });
const weekdayText = dayFormat({ weekday: 'short', day: 'numeric' });

/** From the first hour in which anything happened to the last. */
function busyHours({ byHour }: Report) {
  const busy = byHour.map((hour) => figureNames.some((name) => hour[name] > 0));
  return byHour.slice(busy.indexOf(true), busy.lastIndexOf(true) + 1);
}

interface Props {
  readonly report: Report;
  /** The one that the charts draw. */
  readonly figure: FigureName;
  readonly onChoose: (figure: FigureName) => void;
}

/** A report's figures by hour, by lane, by sort of play and by day. */
export function Breakdown({ report, figure, onChoose }: Props) {
  const { byLane, byDay, leagues, openPlay } = report;
  const hours = busyHours(report);
  const sorts = [
    { ...openPlay, name: r.openPlay },
    { ...leagues, name: t.leagues },
  ];
  const months = [...new Set(byDay.map(({ day }) => day.slice(0, 7)))];
  const byHourTitle = r.perHour(r.figures[figure]);
  return (
    <>
      <section class="card charts">
        <div class="tools" role="group" aria-label={r.charted}>
          <Toggles
            options={figureNames}
            chosen={figure}
            textOf={(name) => r.figures[name]}
            onChoose={onChoose}
          />
        </div>
        {byDay.length > 1 && (
          <Bars
            title={r.perDay(r.figures[figure])}
            figure={figure}
            rows={byDay.map((each) => ({ ...each, when: longDay(each.day), tick: shortDay(each.day) }))}
          />
        )}
        <Bars
          title={byHourTitle}
          figure={figure}
          rows={hours.map((each) => ({ ...each, when: hourText(each), tick: hourText(each) }))}
        />
      </section>
      <div class="columns halves">
        <section class="card">
          <h2>{r.byLane}</h2>
          <FiguresTable label={r.byLane} heading={r.lane} rows={byLane} nameOf={({ alley }) => alley} />
        </section>
        <section class="card">
          <h2>{r.bySort}</h2>
          <FiguresTable label={r.bySort} heading={r.sort} rows={sorts} nameOf={({ name }) => name} />
          <h2>{r.byHour}</h2>
          <FiguresTable label={r.byHour} heading={r.began} rows={hours} nameOf={hourText} />
        </section>
      </div>
      {byDay.length > 1 && (
        <section class="card">
          <h2>{r.byDay}</h2>
          <div class="columns halves months">
            {months.map((month) => (
              <FiguresTable
                key={month}
                label={monthText(month)}
                heading={monthText(month)}
                rows={byDay.filter(({ day }) => day.startsWith(month))}
                nameOf={({ day }) => weekdayText(day)}
                summed={months.length > 1}
              />
            ))}
          </div>
        </section>
      )}
    </>
  );
}

interface BarsProps {
  readonly title: string;
  readonly figure: FigureName;
  readonly rows: readonly (Figures & { when: string; tick: string })[];
}

function Bars({ title, figure, rows }: BarsProps) {
  const points = rows.map(({ when, tick, ...figures }) => ({ value: figures[figure], when, tick }));
  const most = Math.max(0, ...points.map(({ value }) => value));
  const peak = points.find(({ value }) => value === most);
  if (!peak) return null;
  // The grid has up to five steps, each of 1, 2 or 5 times a power of ten.
  const power = 10 ** Math.max(0, String(most).length - 2);
  const step = power * ([1, 2, 5, 10].find((times) => most < 5 * times * power) ?? 20);
  return (
    <figure>
      <h2>{title}</h2>
      <Chart bars summary={r.summary(title, written(most), peak.when)} {...{ points, step }} />
    </figure>
  );
}
