import { foldCase } from '#contract/names.ts';
import { framesInGame, type Scoring } from './frame.ts';
import { keptBy, sumOf } from '../kept-games.ts';
import type { Bowler, KeptGames, Party } from '../lane.ts';
import { upOn } from '../pair/order.ts';
import { meetingTotals } from '../pair/totals.ts';
import { nextFrame, total } from './sheet.ts';

/** The totals of one bowler or several. An earlier game has the handicap that it was bowled with. */
export function totals(bowlers: readonly Bowler[], scoring: Scoring, kept?: KeptGames) {
  const now = sumOf([
    kept?.now,
    ...bowlers.map(({ sheet, handicap }) => ({ total: total(sheet, scoring), handicap })),
  ]);
  const earlier = sumOf([kept?.earlier, ...bowlers.map(({ previous }) => sumOf(previous))]);
  return {
    total: now.total,
    totalWithHandicap: now.total + now.handicap,
    seriesTotal: now.total + earlier.total,
    seriesTotalWithHandicap: now.total + now.handicap + earlier.total + earlier.handicap,
  };
}

/** In the order of their first bowlers, and then those whose bowlers have all left. */
export function teams(party: Party) {
  const { bowlers, scoring, kept = [], pair } = party;
  if (pair)
    return meetingTotals(party, pair).map(({ name, scratch, handicap, series, seriesWithHandicap }) => ({
      name,
      total: scratch,
      totalWithHandicap: scratch + handicap,
      seriesTotal: series,
      seriesTotalWithHandicap: seriesWithHandicap,
    }));
  const present = [...new Set(bowlers.flatMap(({ team }) => team ?? []))];
  const gone = kept.filter(({ team }) => !present.some((name) => foldCase(name) === foldCase(team)));
  return [...present, ...gone.map(({ team }) => team)].map((name) => ({
    name,
    ...totals(
      bowlers.filter(({ team }) => team === name),
      scoring,
      keptBy(party, name),
    ),
  }));
}

/** The first bowler among those with the fewest finished frames. Those who are skipped wait until the rest have finished. */
export function whoIsUp(party: Party): Bowler | undefined {
  const { bowlers, scoring, frames, pair } = party;
  if (pair) return upOn(party, pair, 0) ?? upOn(party, pair, 1);
  const ranks = bowlers.map(
    ({ sheet, skipped }) =>
      (nextFrame(sheet, scoring, frames)?.number ?? Infinity) + (skipped ? framesInGame : 0),
  );
  const earliest = Math.min(...ranks);
  return earliest === Infinity ? undefined : bowlers[ranks.indexOf(earliest)];
}
