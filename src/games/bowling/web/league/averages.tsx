import type { AveragesFragment, SeasonFragment } from '#web/generated/graphql.ts';
import { TeamName } from './tables.tsx';
import { viewLink } from './view.ts';
import { l, t } from '../words.ts';

export interface Group {
  /** Undefined for the substitutes. */
  readonly team: SeasonFragment['teams'][number] | undefined;
  readonly bowlers: readonly AveragesFragment[];
}

/** Each team's bowlers in its order, and then the substitutes. */
export function bowlersByTeam({ teams }: SeasonFragment, all: readonly AveragesFragment[]): Group[] {
  const named = new Map(all.map((bowler) => [bowler.name, bowler]));
  return [
    ...teams.map((team) => ({ team, bowlers: team.bowlers.flatMap((name) => named.get(name) ?? []) })),
    { team: undefined, bowlers: all.filter(({ team }) => !team) },
  ];
}

export function AveragesTable({ team, bowlers, rules }: Group & { rules: SeasonFragment['rules'] }) {
  return (
    <table class="figures averages">
      <thead>
        <tr>
          <th class="name">{team ? <TeamName team={team} /> : l.substitutes}</th>
          <th>{l.avg}</th>
          {rules.handicap && <th>{t.hcp}</th>}
          <th>{t.games}</th>
          {[l.pins, l.highs.game, l.highs.series].map((label) => (
            <th key={label} class="wide">
              {label}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {bowlers.map(
          ({ number, name, average, enteringAverage, handicap, games, pins, highGame, highSeries }) => (
            <tr key={number}>
              <th class="name" scope="row">
                <a href={viewLink('bowler', { bowler: number })}>{name}</a>
              </th>
              <td class="main">
                {average ??
                  (enteringAverage !== null && (
                    <span class="muted" title={l.entering}>
                      ({enteringAverage})
                    </span>
                  ))}
              </td>
              {rules.handicap && <td>{handicap}</td>}
              <td>{games}</td>
              {[pins, highGame, highSeries].map((value, index) => (
                <td key={index} class="wide">
                  {value}
                </td>
              ))}
            </tr>
          ),
        )}
      </tbody>
    </table>
  );
}
