import { useState } from 'preact/hooks';
import type { SeasonFragment } from '#web/generated/graphql.ts';
import { isBadName, isBadScore, typedIn, type Cell, type Totals } from './cells.ts';
import type { Draft } from './draft.ts';
import { TeamName, TotalRows } from '../tables.tsx';
import { numbersTo, type Side } from '../view.ts';
import { figure, l, t } from '../../words.ts';

interface Props {
  readonly side: Side;
  readonly rules: SeasonFragment['rules'];
  readonly positions: readonly (readonly Cell[])[];
  readonly totals: Totals | undefined;
  readonly change: (changes: Draft) => void;
}

export function TeamGrid({ side, rules, positions, totals, change }: Props) {
  const isDecided = side.contests.length > 0 && !positions.flat().some(({ unsaved }) => unsaved);
  return (
    <div class="scrolls">
      <table class="figures">
        <thead>
          <tr>
            <th class="name">
              <TeamName team={side.team} />
            </th>
            {[...numbersTo(rules.games).map(l.shortGame), t.series].map((label) => (
              <th key={label}>{label}</th>
            ))}
          </tr>
        </thead>
        {positions.map((cells, index) => (
          <Position
            key={index}
            team={side.team.name}
            position={index + 1}
            series={totals?.series[index]}
            {...{ cells, change }}
          />
        ))}
        <tbody class="totals">
          <TotalRows
            games={totals?.games ?? []}
            rules={rules}
            label={isDecided ? `${t.total} · ${t.points}: ${figure(side.won)}` : undefined}
          />
        </tbody>
      </table>
    </div>
  );
}

interface PositionProps extends Pick<Props, 'change'> {
  readonly team: string;
  readonly position: number;
  readonly cells: readonly Cell[];
  readonly series: number | undefined;
}

/** One row. Where the position changed bowlers, it is a row for each game. */
function Position({ team, position, cells, series, change }: PositionProps) {
  const [asked, ask] = useState(false);
  const differ = new Set(cells.map(({ bowler }) => bowler)).size > 1;
  const rows = asked || differ ? cells.map((cell) => [cell]) : [cells];
  const rename = (own: readonly Cell[], bowler: string) =>
    change(Object.fromEntries(own.map((cell) => [cell.key, typedIn(cell, bowler, cell.text)])));
  return (
    <tbody>
      {rows.map((own, index) => (
        <tr key={index}>
          <td class="name">
            <div class="who-bowled">
              <input
                list="bowlers"
                autocomplete="off"
                aria-label={l.bowlerAt(
                  rows.length > 1 ? l.cell(team, position, index + 1) : `${team}, ${l.position(position)}`,
                )}
                aria-invalid={own.some(isBadName)}
                data-before={own[0]?.game}
                placeholder={l.kinds.VACANT}
                value={own[0]?.bowler}
                onInput={({ currentTarget }) => {
                  ask(rows.length > 1);
                  rename(own, currentTarget.value);
                }}
              />
              {index === 0 && cells.length > 1 && (
                <button
                  type="button"
                  aria-label={l.split(position)}
                  title={l.split(position)}
                  aria-pressed={rows.length > 1}
                  disabled={differ}
                  onClick={() => ask(!asked)}
                >
                  ⇄
                </button>
              )}
            </div>
          </td>
          {cells.map((cell) => (
            <td key={cell.game}>
              {own.includes(cell) && (
                <input
                  autocomplete="off"
                  aria-label={l.cell(team, position, cell.game)}
                  aria-invalid={isBadScore(cell)}
                  data-game={cell.game}
                  data-unsaved={cell.unsaved || undefined}
                  value={cell.text}
                  onInput={({ currentTarget }) =>
                    change({ [cell.key]: typedIn(cell, cell.bowler, currentTarget.value) })
                  }
                />
              )}
            </td>
          ))}
          <td>{index === rows.length - 1 && series}</td>
        </tr>
      ))}
    </tbody>
  );
}
