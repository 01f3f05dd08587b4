import type { Table } from '#api/rest/csv.ts';
import type { League } from '../rules/league.ts';
import { gameNumbers, nameOf } from '../rules/lookups.ts';
import { partsOfPoint, type RatedScore, type Side } from '../rules/season/meeting.ts';
import { writeScore } from '../rules/notation.ts';
import { teamsOfBowlers } from '../rules/season/membership.ts';
import { recordsOf } from '../rules/season/records.ts';
import type { ScoredWeek } from '../rules/season/season.ts';
import { standingsOf } from '../rules/season/standings.ts';
import { sum } from '../rules/terms.ts';
import { substitute } from './roster.ts';

const teamName = ({ teams }: League, team: number | undefined) => teams[(team ?? 0) - 1]?.name ?? substitute;

/** The table of some rows, from each column's heading and what it has of a row. */
const tableOf = <Row>(rows: readonly Row[], columns: Record<string, (row: Row) => unknown>): Table => [
  Object.keys(columns),
  ...rows.map((row) => Object.values(columns).map((cellOf) => cellOf(row))),
];

export function standingsTable(league: League, weeks: readonly ScoredWeek[]): Table {
  const adjustments = weeks.flatMap((week) => week.adjustments);
  const adjusted = ({ team }: { team: number }) =>
    adjustments
      .filter((each) => each.team === team)
      .map(({ week, points, reason }) => `Week ${week}, ${points > 0 ? '+' : ''}${points}: ${reason}`)
      .join('; ');
  return tableOf(standingsOf(league, weeks), {
    Place: ({ place }) => place,
    'Team number': ({ team }) => team,
    Team: ({ team }) => teamName(league, team),
    Won: ({ won }) => won / partsOfPoint,
    Lost: ({ lost }) => lost / partsOfPoint,
    Unearned: ({ unearned }) => unearned / partsOfPoint,
    Pins: ({ pins }) => pins,
    'Pins with handicap': ({ pinsWithHandicap }) => pinsWithHandicap,
    ...(adjustments.length > 0 && { Adjustments: adjusted }),
  });
}

/** It can be read again as a roster. */
export function bowlersTable(league: League, weeks: readonly ScoredWeek[], week: number | undefined): Table {
  const teams = teamsOfBowlers(league, weeks, week);
  const order = ({ number }: { number: number }) => {
    const team = teams.get(number) ?? Infinity;
    const place = league.teams[team - 1]?.bowlers.indexOf(number) ?? -1;
    return [team, place < 0 ? Infinity : place] as const;
  };
  const records = recordsOf(league, weeks)
    .map((record) => ({ record, at: order(record) }))
    .sort(({ at: a }, { at: b }) => a[0] - b[0] || a[1] - b[1] || 0)
    .map(({ record }) => record);
  return tableOf(records, {
    Team: ({ number }) => teamName(league, teams.get(number)),
    Bowler: ({ name }) => name,
    'Entering average': ({ enteringAverage }) => enteringAverage,
    Games: ({ games }) => games,
    Pins: ({ pins }) => pins,
    Average: ({ average }) => average,
    Handicap: ({ handicap }) => handicap,
    'High game': ({ highGame }) => highGame,
    'High series': ({ highSeries }) => highSeries,
    'High game with handicap': ({ highGameWithHandicap }) => highGameWithHandicap,
    'High series with handicap': ({ highSeriesWithHandicap }) => highSeriesWithHandicap,
  });
}

/** A row for each bowler of each position. It can be read again as scores. */
export function scoresTable(league: League, weeks: readonly ScoredWeek[]): Table {
  const numbers = gameNumbers(league);
  const rowsOf = (week: number, { team, games }: Side) => {
    const all = games.flatMap(({ number, scores }) => scores.map((score) => ({ ...score, game: number })));
    const sameRow = (one: RatedScore) => (other: RatedScore) =>
      one.position === other.position && one.bowler === other.bowler;
    return all
      .filter((score) => all.find(sameRow(score)) === score)
      .sort((a, b) => a.position - b.position)
      .map((first) => {
        const own = all.filter(sameRow(first));
        const cells = numbers.map((number) => own.find(({ game }) => game === number));
        const { position, bowler, average, handicap } = first;
        return [
          ...[week, teamName(league, team), position, bowler && nameOf(league, bowler)],
          ...cells.map((score) => score && writeScore(score)),
          ...[sum(own, ({ pins }) => pins), average, handicap],
        ];
      });
  };
  const headings = numbers.map((number) => `Game ${number}`);
  return [
    ['Week', 'Team', 'Position', 'Bowler', ...headings, 'Total', 'Average', 'Handicap'],
    ...weeks.flatMap(({ number, meetings }) =>
      meetings.flatMap(({ sides }) => sides.flatMap((side) => rowsOf(number, side))),
    ),
  ];
}
