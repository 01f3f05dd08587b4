import type { PastGameFragment } from '#web/generated/graphql.ts';
import { useSize } from '#web/ui/size.ts';
import { b } from '../words.ts';
import { day, hour, moment } from './formats.ts';

const gridPins = 50;

interface Props {
  readonly games: readonly PastGameFragment[];
  /** Of every game that counts. The average starts from those that are too old to be plotted. */
  readonly all: { readonly games: number; readonly totalPins: number };
}

/** Games, oldest first, and the average after each. They are evenly spaced, as an evening's would else be one blot. */
export function Plot({ games, all }: Props) {
  const [frame, { width, height }] = useSize<HTMLDivElement>();
  const older = Math.max(0, all.games - games.length);
  let sum = older && games.reduce((rest, { bowler }) => rest - bowler.total, all.totalPins);
  const points = games.map(({ id, finishedAt, bowler: { total } }, index) => {
    sum += total;
    return { id, total, at: new Date(finishedAt), average: sum / (older + index + 1) };
  });
  const [first, last] = [points[0], points[points.length - 1]];
  if (!first || !last) return null;

  const totals = points.map(({ total }) => total);
  const [low, high] = [Math.min(...totals), Math.max(...totals)];
  const drawn = [low, high, ...points.map(({ average }) => average)];
  const floor = Math.max(0, Math.ceil(Math.min(...drawn) / gridPins) - 1) * gridPins;
  const ceiling = Math.min(300, (Math.floor(Math.max(...drawn) / gridPins) + 1) * gridPins);
  const em = Math.max(12, width / 65);
  const left = 2.6 * em;
  const pitch = (width - left) / points.length;
  const x = (index: number) => left + pitch * (index + 0.5);
  const y = (pins: number) => 1.6 * em + ((ceiling - pins) / (ceiling - floor)) * (height - 3.6 * em);
  const levels = Array.from(
    { length: (ceiling - floor) / gridPins + 1 },
    (_, index) => floor + index * gridPins,
  );
  const dates = day.format(first.at) === day.format(last.at) ? hour : day;
  const datedEvery = Math.ceil((10 * em) / pitch);
  const dated = (index: number) =>
    index % datedEvery === Math.floor((datedEvery - 1) / 2) && x(index) < width - 2 * em;

  return (
    <div class="plot" ref={frame}>
      <svg
        role="img"
        font-size={em}
        aria-label={b.summary(points.length, low, high, Math.floor(first.average), Math.floor(last.average))}
      >
        {levels.map((pins) => (
          <g key={pins} class="level">
            <path d={`M${left} ${y(pins)}H${width}`} />
            <text x={left - em / 2} y={y(pins)} dy="0.35em">
              {pins}
            </text>
          </g>
        ))}
        <polyline
          class="scores"
          points={points.map(({ total }, index) => `${x(index)},${y(total)}`).join(' ')}
        />
        <polyline
          class="average"
          points={points.map(({ average }, index) => `${x(index)},${y(average)}`).join(' ')}
        />
        {points.map(({ id, total, at }, index) => (
          <g key={id}>
            <circle cx={x(index)} cy={y(total)} r={Math.max(1.5, Math.min(em * 0.4, pitch * 0.4))}>
              <title>{`${moment.format(at)}: ${total}`}</title>
            </circle>
            {pitch > 2.4 * em && (
              <text class="total" x={x(index)} y={y(total) - em * 0.8}>
                {total}
              </text>
            )}
            {dated(index) && (
              <text x={x(index)} y={height - em / 3}>
                {dates.format(at)}
              </text>
            )}
          </g>
        ))}
      </svg>
    </div>
  );
}
