import { language } from '../browser/language.ts';
import '../styles/chart.css';
import { useSize } from './size.ts';

interface Point {
  readonly value: number;
  /** Where the heavy line passes, if not through the value. */
  readonly trend?: number;
  /** For its tooltip. */
  readonly when: string;
  /** For the axis, which shows as many as it has room for. */
  readonly tick?: string;
}

interface Props {
  readonly summary: string;
  /** Oldest first. They are evenly spaced, as an evening's would else be one blot. */
  readonly points: readonly Point[];
  /** From one line of the grid to the next. */
  readonly step: number;
  /** The least and the most that a value can be. */
  readonly bounds?: readonly [number, number];
  /** In place of the ticks. A chart with one is plain: its type is small, and no point shows its value. */
  readonly caption?: string;
  /** The values are amounts, which stand as bars on 0. */
  readonly bars?: boolean;
}

export function Chart({
  summary,
  points,
  step,
  bars,
  bounds: [least, most] = [-Infinity, Infinity],
  caption,
}: Props) {
  const [frame, { width, height }] = useSize<HTMLDivElement>();
  const values = points.map(({ value }) => value);
  const trends = points.map(({ value, trend = value }) => trend);
  const floor = bars ? 0 : Math.max(least, (Math.ceil(Math.min(...values, ...trends) / step) - 1) * step);
  const ceiling = Math.min(most, (Math.floor(Math.max(...values, ...trends) / step) + 1) * step);
  const levels = Array.from({ length: (ceiling - floor) / step + 1 }, (_, index) => floor + index * step);

  const em = caption ? 13 : Math.max(12, width / 65);
  // A rating has no mark between its thousands.
  const written = (value: number) => (bars ? value.toLocaleString(language) : String(value));
  const roomFor = (text: string) => (0.8 + 0.6 * Math.max(3, text.length)) * em;
  const [left, top] = [roomFor(written(ceiling)), (caption ? 1 : 1.6) * em];
  const pitch = (width - left) / points.length;
  const radius = Math.max(1.5, Math.min(em, pitch) * (caption ? 0.3 : 0.4));
  const x = (index: number) => left + pitch * (index + 0.5);
  const y = (value: number) => top + ((ceiling - value) / (ceiling - floor)) * (height - top - 2 * em);
  const line = (through: readonly number[]) =>
    through.map((value, index) => `${x(index)},${y(value)}`).join(' ');
  const tickRoom = bars ? Math.max(...points.map(({ tick = '' }) => roomFor(tick))) : 10 * em;
  const every = Math.ceil(tickRoom / pitch);
  const showsValues = !caption && pitch > roomFor(written(ceiling)) - 0.2 * em;
  const barWidth = Math.min(0.8 * pitch, 5 * em);
  const hasRoom = (index: number) =>
    index % every === Math.floor((every - 1) / 2) && x(index) <= width - (bars ? tickRoom / 2.5 : 2 * em);
  const onAxis = (at: number, text: string) => (
    <text x={at} y={height - em / 3}>
      {text}
    </text>
  );

  return (
    <div class="chart" ref={frame}>
      {/* A print is not measured again, so there the drawing is scaled. */}
      <svg role="img" viewBox={`0 0 ${width} ${height}`} font-size={em} aria-label={summary}>
        {levels.map((level) => (
          <g key={level} class="level">
            <path d={`M${left} ${y(level)}H${width}`} />
            <text x={left - em / 2} y={y(level)} dy="0.35em">
              {written(level)}
            </text>
          </g>
        ))}
        {!caption && !bars && <polyline class="values" points={line(values)} />}
        {!bars && <polyline class="trend" points={line(trends)} />}
        {points.map(({ value, when, tick }, index) => (
          <g key={index}>
            <title>{`${when}: ${written(value)}`}</title>
            {bars ? (
              <rect x={x(index) - barWidth / 2} y={y(value)} width={barWidth} height={y(0) - y(value)} />
            ) : (
              <circle cx={x(index)} cy={y(value)} r={radius} />
            )}
            {showsValues && (
              <text class="total" x={x(index)} y={y(value) - em * (bars ? 0.4 : 0.8)}>
                {written(value)}
              </text>
            )}
            {tick && hasRoom(index) && onAxis(x(index), tick)}
          </g>
        ))}
        {caption && onAxis((left + width) / 2, caption)}
      </svg>
    </div>
  );
}
