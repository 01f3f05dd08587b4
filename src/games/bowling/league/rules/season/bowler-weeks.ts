import type { ScoredWeek } from './season.ts';

/** The weeks in which a bowler has a score of any kind, each with the average and handicap that it was bowled with. */
export function weeksOfBowler(weeks: readonly ScoredWeek[], bowler: number) {
  return weeks.flatMap(({ number: week, meetings, bases }) =>
    meetings
      .flatMap(({ sides }) => sides)
      .flatMap(({ team, games: all }) => {
        const games = all.flatMap(({ number, scores }) =>
          scores.filter((score) => score.bowler === bowler).map(({ kind, pins }) => ({ number, kind, pins })),
        );
        const { average, handicap } = bases(bowler);
        return games.length > 0 ? [{ week, team, average, handicap, games }] : [];
      }),
  );
}
