import type { RatedScore } from './meeting.ts';
import type { ScoredWeek } from './season.ts';

export interface BowlerWeek {
  readonly week: number;
  readonly team: number;
  /** What the week was bowled with. */
  readonly average: number;
  readonly handicap: number;
  readonly games: readonly (Pick<RatedScore, 'kind' | 'pins'> & { readonly number: number })[];
}

/** The weeks in which a bowler has a score of any kind. */
export function weeksOfBowler(weeks: readonly ScoredWeek[], bowler: number): BowlerWeek[] {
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
