import { averageOf, basisOf } from '../handicap.ts';
import type { League } from '../league.ts';
import { noGames, type ScoredWeek } from './season.ts';

/** Every bowler after these weeks, in the order of their numbers. The handicap is the next week's, where that is known. */
export function recordsOf({ bowlers, settings }: League, weeks: readonly ScoredWeek[]) {
  return bowlers.flatMap((member, index) => {
    if (member.removed) return [];
    const tally = weeks.at(-1)?.tallies[index] ?? noGames;
    const next = basisOf(settings.terms, member.enteringAverage, tally, noGames);
    const handicap = next.provisional ? undefined : next.handicap;
    return { ...member, ...tally, number: index + 1, average: averageOf(tally), handicap };
  });
}
