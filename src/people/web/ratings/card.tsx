import type { ComponentChildren } from 'preact';
import { day } from '#web/browser/dates.ts';
import { Chart } from '#web/ui/chart.tsx';
import { ladderWords as r } from '../words.ts';
import { ratingText, type Figures } from './text.ts';

type History = readonly { readonly at: string; readonly value: number }[];

function RatingPlot({ history }: { history: History }) {
  const points = history.map(({ at, value }) => ({
    value: Math.round(value),
    when: day.format(new Date(at)),
  }));
  const [first, last] = [points[0], points[points.length - 1]];
  if (!first || !last) return null;
  const values = points.map(({ value }) => value);
  const step =
    [25, 50, 100, 200].find((each) => Math.max(...values) - Math.min(...values) <= 5 * each) ?? 500;
  const caption = [...new Set([first.when, last.when])].join(' – ');
  return <Chart summary={r.summary(first.value, last.value)} {...{ points, step, caption }} />;
}

interface Props {
  readonly rating: Figures & { readonly games: number; readonly history: History };
  /** What it is a rating in. */
  readonly of: string;
  /** The address of its ladder. */
  readonly ladder: string;
  /** Goes under the graph. */
  readonly children?: ComponentChildren;
}

/** One rating on a person's page. */
export function RatingCard({ rating, of, ladder, children }: Props) {
  return (
    <section class="card rating">
      <h2 class="wrap">{`${r.rating} ${ratingText(rating)} · ${of}`}</h2>
      <RatingPlot history={rating.history} />
      {children}
      <p class="muted">
        {r.from(rating.games)} · <a href={ladder}>{r.title}</a>
      </p>
    </section>
  );
}
