import type { AveragesFragment, SeasonFragment } from '#web/generated/graphql.ts';
import { names, Table, type Columns } from '#web/ui/table.tsx';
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
  const inTeam = ({ number, bowlers }: SeasonFragment['teams'][number]) => {
    // One who has left the team since that week comes last.
    const place = ({ name }: AveragesFragment) =>
      bowlers.includes(name) ? bowlers.indexOf(name) : bowlers.length;
    return all.filter(({ team }) => team?.number === number).sort((a, b) => place(a) - place(b));
  };
  return [
    ...teams.map((team) => ({ team, bowlers: inTeam(team) })),
    { team: undefined, bowlers: all.filter(({ team }) => !team) },
  ];
}

export function AveragesTable({ team, bowlers, rules }: Group & { rules: SeasonFragment['rules'] }) {
  const average = ({ average, enteringAverage }: AveragesFragment) =>
    average ??
    (enteringAverage !== null && (
      <span class="muted" title={l.entering}>
        ({enteringAverage})
      </span>
    ));
  const columns: Columns<AveragesFragment> = [
    names(team ? <TeamName team={team} /> : l.substitutes, ({ number, name }) => (
      <a href={viewLink('bowler', { bowler: number })}>{name}</a>
    )),
    { heading: l.avg, cell: average, main: true },
    rules.handicap && { heading: t.hcp, cell: ({ handicap }) => handicap },
    { heading: t.games, cell: ({ games }) => games },
    { heading: l.pins, cell: ({ pins }) => pins, class: 'wide' },
    { heading: l.highs.game, cell: ({ highGame }) => highGame, class: 'wide' },
    { heading: l.highs.series, cell: ({ highSeries }) => highSeries, class: 'wide' },
  ];
  return <Table class="averages" rows={bowlers} columns={columns} />;
}
