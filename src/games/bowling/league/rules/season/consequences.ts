import type { League } from '../league.ts';
import { segmentsOf } from '../lookups.ts';
import { partsOf, partsOfPoint } from './meeting.ts';
import { season, type ScoredWeek } from './season.ts';
import { standingsOf } from './standings.ts';
import { sum } from '../terms.ts';

/** A team whose points or place a change moves, in one segment. */
export interface Consequence {
  readonly segment: number;
  readonly team: number;
  readonly name: string;
  /** The weeks in which its points change. */
  readonly weeks: readonly number[];
  readonly wonBefore: number;
  readonly won: number;
  readonly placeBefore: number;
  readonly place: number;
}

/** What a week gives a team in the standings. Its pins are undefined until its meeting counts. */
function partIn(week: ScoredWeek | undefined, team: number) {
  const side = week?.meetings
    .flatMap(({ complete, sides }) => (complete ? sides : []))
    .find((each) => each.team === team);
  const adjusted = partsOf(week?.adjustments.find((each) => each.team === team)?.points ?? 0);
  return {
    adjusted,
    won: (side?.won ?? 0) + adjusted,
    pins: side && sum(side.games, (game) => game.scratch + game.handicap),
  };
}

/** Who moves, where a change scores again what was counted already. New scores alone have no consequences. */
export function consequencesOf(before: League, after: League): Consequence[] {
  const [old, now] = [season(before), season(after)];
  return segmentsOf(after).flatMap(({ number: segment, firstWeek, lastWeek }) => {
    const weeks = now.slice(firstWeek - 1, lastWeek);
    const was = standingsOf(before, old.slice(firstWeek - 1, lastWeek));
    const rows = standingsOf(after, weeks).flatMap(({ team, won, place }) => {
      const earlier = was.find((each) => each.team === team);
      const parts = weeks.map((week) => ({
        week: week.number,
        from: partIn(old[week.number - 1], team),
        to: partIn(week, team),
      }));
      const isRescored = parts.some(
        ({ from, to }) =>
          from.adjusted !== to.adjusted ||
          (from.pins !== undefined && (from.won !== to.won || from.pins !== to.pins)),
      );
      const row = earlier && {
        ...{ segment, team, place, name: after.teams[team - 1]?.name ?? '' },
        weeks: parts.flatMap(({ week, from, to }) => (from.won === to.won ? [] : week)),
        wonBefore: earlier.won / partsOfPoint,
        won: won / partsOfPoint,
        placeBefore: earlier.place,
      };
      return row ? { row, isRescored } : [];
    });
    if (!rows.some(({ isRescored }) => isRescored)) return [];
    return rows.map(({ row }) => row).filter((row) => row.weeks.length > 0 || row.place !== row.placeBefore);
  });
}
