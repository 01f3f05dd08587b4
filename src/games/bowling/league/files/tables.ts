import { nameOf, teamOf, type League } from '../rules/league.ts';
import { partsOfPoint, type RatedScore, type Side } from '../rules/season/meeting.ts';
import { writeScore } from '../rules/notation.ts';
import { recordsOf } from '../rules/season/records.ts';
import type { ScoredWeek } from '../rules/season/season.ts';
import { standingsOf } from '../rules/season/standings.ts';
import { sum } from '../rules/terms.ts';
import { substitute } from './roster.ts';

/** The header, and then the rows. */
export type Table = [string[], ...unknown[][]];

const teamName = ({ teams }: League, team: number | undefined) => teams[(team ?? 0) - 1]?.name ?? substitute;

export const standingsTable = (league: League, weeks: readonly ScoredWeek[]): Table => [
  ['Place', 'Team number', 'Team', 'Won', 'Lost', 'Unearned', 'Pins', 'Pins with handicap'],
  ...standingsOf(league.teams.length, weeks).map(
    ({ place, team, won, lost, unearned, pins, pinsWithHandicap }) => [
      place,
      team,
      teamName(league, team),
      ...[won, lost, unearned].map((parts) => parts / partsOfPoint),
      pins,
      pinsWithHandicap,
    ],
  ),
];

/** It can be read again as a roster. */
export function bowlersTable(league: League, weeks: readonly ScoredWeek[]): Table {
  const records = recordsOf(league, weeks);
  const substitutes = records.map(({ number }) => number).filter((number) => !teamOf(league, number));
  const inOrder = [...league.teams.flatMap(({ bowlers }) => bowlers), ...substitutes];
  return [
    [
      'Team',
      'Bowler',
      'Entering average',
      'Games',
      'Pins',
      'Average',
      'Handicap',
      'High game',
      'High series',
      'High game with handicap',
      'High series with handicap',
    ],
    ...inOrder
      .flatMap((number) => records[number - 1] ?? [])
      .map((each) => [
        teamName(league, teamOf(league, each.number)),
        each.name,
        each.enteringAverage,
        each.games,
        each.pins,
        each.average,
        each.handicap,
        each.highGame,
        each.highSeries,
        each.highGameWithHandicap,
        each.highSeriesWithHandicap,
      ]),
  ];
}

/** A row for each bowler of each position. It can be read again as scores. */
export function scoresTable(league: League, weeks: readonly ScoredWeek[]): Table {
  const numbers = Array.from({ length: league.settings.terms.games }, (_, index) => index + 1);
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
  return [
    [
      'Week',
      'Team',
      'Position',
      'Bowler',
      ...numbers.map((number) => `Game ${number}`),
      'Total',
      'Average',
      'Handicap',
    ],
    ...weeks.flatMap(({ number, meetings }) =>
      meetings.flatMap(({ sides }) => sides.flatMap((side) => rowsOf(number, side))),
    ),
  ];
}
