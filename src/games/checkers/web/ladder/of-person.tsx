import { pages } from '../../pages.ts';
import { useQuery } from '#web/browser/hooks.ts';
import { dateFormat } from '#web/browser/dates.ts';
import { linkTo } from '#web/browser/language.ts';
import { PersonRatingsDocument } from '#web/generated/graphql.ts';
import type { SectionProps } from '#web/module.ts';
import '#web/styles/plot.css';
import { useSize } from '#web/ui/size.ts';
import { r, ratingText, t } from '../words.ts';

const day = dateFormat({ year: 'numeric', month: 'short', day: 'numeric' });
const em = 13;

/** The points are evenly spaced, as an evening's would else be one blot. */
function RatingPlot({ history }: { history: readonly { at: string; value: number }[] }) {
  const [frame, { width, height }] = useSize<HTMLDivElement>();
  const values = history.map(({ value }) => Math.round(value));
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const step = [25, 50, 100, 200].find((each) => high - low <= 5 * each) ?? 500;
  const [floor, ceiling] = [(Math.ceil(low / step) - 1) * step, (Math.floor(high / step) + 1) * step];
  const left = 3.2 * em;
  const pitch = (width - left) / values.length;
  const x = (index: number) => left + pitch * (index + 0.5);
  const y = (value = 0) => em + ((ceiling - value) / (ceiling - floor)) * (height - 3 * em);
  const levels = Array.from({ length: (ceiling - floor) / step + 1 }, (_, index) => floor + index * step);
  const days = history.map(({ at }) => day.format(new Date(at)));
  return (
    <div class="plot" ref={frame}>
      <svg role="img" font-size={em} aria-label={r.summary(values[0] ?? 0, values[values.length - 1] ?? 0)}>
        {levels.map((level) => (
          <g key={level} class="level">
            <path d={`M${left} ${y(level)}H${width}`} />
            <text x={left - em / 2} y={y(level)} dy="0.35em">
              {level}
            </text>
          </g>
        ))}
        <polyline
          class="average"
          points={values.map((value, index) => `${x(index)},${y(value)}`).join(' ')}
        />
        {values.map((value, index) => (
          <circle key={index} cx={x(index)} cy={y(value)} r={Math.max(1.5, Math.min(4, pitch * 0.3))}>
            <title>{`${days[index] ?? ''}: ${value}`}</title>
          </circle>
        ))}
        <text x={(left + width) / 2} y={height - em / 3}>
          {[...new Set([days[0], days[days.length - 1]])].join(' – ')}
        </text>
      </svg>
    </div>
  );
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
