import type { StatsFragment as Stats } from '#web/generated/graphql.ts';
import { b, t } from '../words.ts';
import { percent } from './formats.ts';

const rate = (count: number, chances: number) => (chances > 0 ? percent.format(count / chances) : '–');

export function Figures({ stats }: { stats: Stats }) {
  const { strikes, strikeChances, spares, spareChances, splits, splitsConverted } = stats;
  const figures: [label: string, value: string | number, note?: string][] = [
    [t.average, stats.average],
    [b.highGame, stats.highGame],
    [t.games, stats.games],
    [b.strikes, rate(strikes, strikeChances), b.of(strikes, strikeChances)],
    [b.spares, rate(spares, spareChances), b.of(spares, spareChances)],
    [b.splits, rate(splitsConverted, splits), b.of(splitsConverted, splits)],
  ];
  return (
    <dl class="figures">
      {figures.map(([label, value, note]) => (
        <div key={label} class="card">
          <dt class="muted">{label}</dt>
          <dd class="figure">{value}</dd>
          {note && <dd class="muted">{note}</dd>}
        </div>
      ))}
    </dl>
  );
}

/** As the bowler sees them, from the back row to the head pin. */
const rows = [[7, 8, 9, 10], [4, 5, 6], [2, 3], [1]];

export function Leaves({ leaves }: Pick<Stats, 'leaves'>) {
  return (
    <section class="card leaves">
      <h2>{b.leaves}</h2>
      {leaves.length === 0 && <p class="muted">{b.noLeaves}</p>}
      <ul>
        {leaves.map(({ standing, times, converted }) => (
          <li key={String(standing)}>
            <svg viewBox="0 0 40 37" role="img" aria-label={b.standing(standing.join(', '))}>
              {rows.flatMap((pins, row) =>
                pins.map((pin, column) => (
                  <circle
                    key={pin}
                    class={standing.includes(pin) ? 'standing' : undefined}
                    cx={5 + row * 5 + column * 10}
                    cy={5 + row * 9}
                    r={3.8}
                  />
                )),
              )}
            </svg>
            <strong>{standing.join('-')}</strong>
            <small class="muted">{b.spared(converted, times)}</small>
          </li>
        ))}
      </ul>
    </section>
  );
}
