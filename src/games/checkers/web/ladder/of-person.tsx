import { pages } from '../../pages.ts';
import { useQuery } from '#web/browser/hooks.ts';
import { linkTo } from '#web/browser/language.ts';
import { PersonRatingsDocument } from '#web/generated/graphql.ts';
import type { SectionProps } from '#web/module.ts';
import { Chart } from '#web/ui/chart.tsx';
import { r, ratingText, t } from '../words.ts';
import { day } from '#web/browser/dates.ts';

function RatingPlot({ history }: { history: readonly { at: string; value: number }[] }) {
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

export function PersonRatings({ person: { id }, again }: SectionProps) {
  const ratings = useQuery(PersonRatingsDocument, { id }, again).data?.person?.ratings ?? [];
  return (
    <>
      {ratings.map((rating) => (
        <section key={rating.variant} class="card rating">
          <h2>{`${t.rating} ${ratingText(rating)} · ${t.variants[rating.variant]}`}</h2>
          <RatingPlot history={rating.history} />
          <p class="muted">
            {r.from(rating.games)} ·{' '}
            <a href={linkTo(pages.ladder, { variant: rating.variant })}>{t.ladder}</a>
          </p>
        </section>
      ))}
    </>
  );
}
