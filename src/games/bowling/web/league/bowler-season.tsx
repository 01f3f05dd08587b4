import { writeScore } from '../../league/rules/notation.ts';
import { sum } from '../../league/rules/terms.ts';
import { useQuery } from '#web/browser/hooks.ts';
import { BowlerSeasonDocument } from '#web/generated/graphql.ts';
import { Table, type Columns } from '#web/ui/table.tsx';
import { askedNumber, numbersTo, teamNumbered, viewLink, type ViewProps } from './view.ts';
import { figure, l, t } from '../words.ts';

export const BowlerSeason = ({ league }: ViewProps) => (
  <BowlerRecord league={league} number={askedNumber('bowler') ?? 0} />
);

/** A bowler's figures, and their games week by week. */
export function BowlerRecord({ league, number }: Pick<ViewProps, 'league'> & { number: number }) {
  const { id, version, rules } = league;
  const found = useQuery(BowlerSeasonDocument, { id, bowler: number }, version).data?.league;
  if (!found) return null;
  const bowler = found.bowlers.find((each) => each.number === number);
  if (!bowler) return <p class="card">{l.noSuchBowler}</p>;
  const facts = [
    [t.average, bowler.average],
    [l.nextHandicap, rules.handicap && bowler.handicap],
    [t.games, bowler.games],
    [l.highs.game, bowler.highGame],
    [l.highs.series, bowler.highSeries],
    [l.entering, bowler.enteringAverage],
  ] as const;
  type Week = (typeof found.bowlerWeeks)[number];
  const recap = ({ week, team }: Week) => (
    <a href={viewLink('recap', { week, team: team.number })} aria-label={l.weekNumber(week)}>
      {week}
    </a>
  );
  const scoreIn =
    (game: number) =>
    ({ games }: Week) =>
      games.filter((each) => each.number === game).map(writeScore);
  const series = ({ games }: Week) =>
    sum(games, ({ kind, pins }) => (kind === 'BOWLED' ? pins : 0)) || undefined;
  const columns: Columns<Week> = [
    { heading: l.week, cell: recap, heads: true },
    { heading: t.team, cell: ({ team }) => team.name, class: 'name wide' },
    ...numbersTo(rules.games).map((game) => ({ heading: l.shortGame(game), cell: scoreIn(game) })),
    { heading: t.series, cell: series, main: true },
    { heading: l.avg, cell: ({ average }) => average },
    rules.handicap && { heading: t.hcp, cell: ({ handicap }) => handicap },
  ];
  return (
    <section class="card">
      <h2>{bowler.name}</h2>
      <p class="muted wrap">{teamNumbered(league, bowler.team?.number)?.name ?? l.substitute}</p>
      <dl class="facts">
        {facts.map(
          ([label, value]) =>
            typeof value === 'number' && (
              <div key={label}>
                <dt>{label}</dt>
                <dd>{figure(value)}</dd>
              </div>
            ),
        )}
      </dl>
      {found.bowlerWeeks.length === 0 ? (
        <p class="muted">{l.noGames}</p>
      ) : (
        <div class="scrolls" tabIndex={0}>
          <Table class="season" rows={found.bowlerWeeks} columns={columns} />
        </div>
      )}
    </section>
  );
}
