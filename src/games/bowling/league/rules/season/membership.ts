import type { League } from '../league.ts';
import { bowlerNow, scoresOf } from '../lookups.ts';
import type { ScoredWeek } from './season.ts';

/**
 * The team that each bowler was in, in one of these weeks or with none now. A team that bowled that week has the bowlers that
 * it had then, and any who have joined it with no games behind them.
 */
export function teamsOfBowlers(league: League, weeks: readonly ScoredWeek[], number: number | undefined) {
  const week = league.weeks[(number ?? 0) - 1];
  const hasBowled = (bowler: number) => Boolean(weeks.at(-1)?.tallies[bowler - 1]?.games);
  const then = new Map<number, number>();
  for (const [team, own] of Object.entries(week?.teams ?? {}))
    if (scoresOf(own).length > 0)
      for (const bowler of own?.members ?? []) then.set(bowlerNow(league, bowler), Number(team));
  const teams = new Map(then);
  for (const [index, { bowlers }] of league.teams.entries()) {
    const scores = scoresOf(week?.teams[index + 1]);
    for (const bowler of bowlers) {
      // One who bowled for their present team while listed in another had been entered in the wrong one.
      const isTheirs = then.has(bowler)
        ? scores.some((score) => score.bowler === bowler)
        : scores.length === 0 || !hasBowled(bowler);
      if (isTheirs) teams.set(bowler, index + 1);
    }
  }
  return teams;
}
