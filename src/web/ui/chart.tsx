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
}

export function Chart({
  summary,
  points,
  step,
  bounds: [least, most] = [-Infinity, Infinity],
  caption,
}: Props) {
  const [frame, { width, height }] = useSize<HTMLDivElement>();
  const values = points.map(({ value }) => value);
  const trends = points.map(({ value, trend = value }) => trend);
  const floor = Math.max(least, (Math.ceil(Math.min(...values, ...trends) / step) - 1) * step);
  const ceiling = Math.min(most, (Math.floor(Math.max(...values, ...trends) / step) + 1) * step);
  const levels = Array.from({ length: (ceiling - floor) / step + 1 }, (_, index) => floor + index * step);

  const em = caption ? 13 : Math.max(12, width / 65);
  const [left, top] = [(ceiling < 1000 ? 2.6 : 3.2) * em, (caption ? 1 : 1.6) * em];
  const pitch = (width - left) / points.length;
  const radius = Math.max(1.5, Math.min(em, pitch) * (caption ? 0.3 : 0.4));
  const x = (index: number) => left + pitch * (index + 0.5);
  const y = (value: number) => top + ((ceiling - value) / (ceiling - floor)) * (height - top - 2 * em);
  const line = (through: readonly number[]) =>
    through.map((value, index) => `${x(index)},${y(value)}`).join(' ');
  const every = Math.ceil((10 * em) / pitch);
  const hasRoom = (index: number) =>
    index % every === Math.floor((every - 1) / 2) && x(index) < width - 2 * em;
  const onAxis = (at: number, text: string) => (
    <text x={at} y={height - em / 3}>
      {text}
    </text>
  );

  return (
    <div class="chart" ref={frame}>
      <svg role="img" font-size={em} aria-label={summary}>
        {levels.map((level) => (
          <g key={level} class="level">
            <path d={`M${left} ${y(level)}H${width}`} />
            <text x={left - em / 2} y={y(level)} dy="0.35em">
              {level}
            </text>
          </g>
        ))}
        {!caption && <polyline class="values" points={line(values)} />}
        <polyline class="trend" points={line(trends)} />
        {points.map(({ value, when, tick }, index) => (
          <g key={index}>
            <circle cx={x(index)} cy={y(value)} r={radius}>
              <title>{`${when}: ${value}`}</title>
            </circle>
            {!caption && pitch > 2.4 * em && (
              <text class="total" x={x(index)} y={y(value) - em * 0.8}>
                {value}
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
