import { averageOf } from '../handicap.ts';
import type { League } from '../league.ts';
import type { TeamGame } from './meeting.ts';
import { openingGames, type ScoredWeek } from './season.ts';
import { sum } from '../terms.ts';

export const highs = ['highGame', 'highSeries', 'highGameWithHandicap', 'highSeriesWithHandicap'] as const;

export type High = (typeof highs)[number];

/** A bowler's or a team's figure. Equal figures share a place. */
export interface Leader {
  readonly place: number;
  readonly number: number;
  readonly value: number;
}

/** `values` are in the order of the bowlers' or the teams' numbers. */
function ranked(values: readonly (number | undefined)[]): Leader[] {
  const sorted = values
    .flatMap((value, index) => (value === undefined ? [] : [{ number: index + 1, value }]))
    .sort((a, b) => b.value - a.value);
  let place = 0;
  return sorted.map((each, index) => {
    if (each.value !== sorted[index - 1]?.value) place = index + 1;
    return { place, ...each };
  });
}

export const bowlerLeaders = (weeks: readonly ScoredWeek[], high: High): Leader[] =>
  ranked(weeks.at(-1)?.tallies.map((tally) => tally[high]) ?? []);

/** Of complete meetings. A forfeited game is no game, and a week with one has no series. */
export function teamLeaders({ teams }: League, weeks: readonly ScoredWeek[], high: High): Leader[] {
  const total = ({ scratch, handicap }: TeamGame) => scratch + (high.endsWith('WithHandicap') ? handicap : 0);
  const best = teams.map((): number | undefined => undefined);
  for (const { sides, complete } of weeks.flatMap(({ meetings }) => meetings))
    for (const { team, games } of complete ? sides : []) {
      const bowled = games.filter(({ forfeited }) => !forfeited);
      const series = bowled.length === games.length ? [sum(games, total)] : [];
      for (const value of high.startsWith('highGame') ? bowled.map(total) : series)
        best[team - 1] = Math.max(best[team - 1] ?? value, value);
    }
  return ranked(best);
}

/** Those with two thirds of the games so far, by how far their average has risen. */
export function mostImproved({ settings, bowlers }: League, weeks: readonly ScoredWeek[]): Leader[] {
  const bowled = weeks.filter(({ meetings }) => meetings.some(({ complete }) => complete));
  const games = bowled.length * settings.terms.games;
  return ranked(
    (weeks.at(-1)?.tallies ?? []).map((tally, index) => {
      const opening = tally.games >= openingGames ? Math.floor(tally.openingPins / openingGames) : undefined;
      const [from, now] = [bowlers[index]?.enteringAverage ?? opening, averageOf(tally)];
      return from === undefined || now === undefined || 3 * tally.games < 2 * games ? undefined : now - from;
    }),
  );
}
