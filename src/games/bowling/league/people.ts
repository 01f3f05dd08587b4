import type { HistoryPage } from '#api/caller.ts';
import { leaguesOf } from './find.ts';
import { leagueKind } from './kind.ts';
import { weeksOfBowler } from './rules/season/bowler-weeks.ts';
import { season } from './rules/season/season.ts';

/** A person's seasons, a league to a page. */
export const seasons: HistoryPage = async (caller, ids, after) => {
  const [row] = await caller.query(leaguesOf(ids, 1, after));
  if (!row) return { games: [], next: undefined };
  // One caller may read only so much, and a history has no bound.
  const { league } = (await caller.trusted.read(leagueKind, row.id)).state;
  if (!league) return { games: [], next: row.id };
  const games = league.bowlers.flatMap(({ name, person = '', enteringAverage = null, removed }, index) => {
    if (removed || !ids.includes(person)) return [];
    const weeks = weeksOfBowler(season(league), index + 1).map((week) => ({
      ...week,
      team: league.teams[week.team - 1]?.name,
    }));
    return [{ league: league.id, leagueName: league.settings.name, name, enteringAverage, weeks }];
  });
  return { games, next: row.id };
};
