import type { Moment } from '#contract/kind.ts';
import type { Refusal } from '#contract/refusal.ts';
import type { Start } from './events.ts';
import type { Party } from './lane.ts';
import { longestSeries } from './limits.ts';
import { nextSlots } from './pair/line-up.ts';
import { refuse } from './refusals.ts';
import { total } from './scoring/sheet.ts';

export function nextGame(party: Party, { newId }: Moment): Start | Refusal {
  const { bowlers, gameNumber, scoring, pair } = party;
  const limit = pair?.card.games ?? longestSeries;
  if (gameNumber >= limit) return refuse.seriesOver(limit, Boolean(pair));
  // A meeting that was taken up again may have a later game already.
  if (pair?.card.sides.every(({ games }) => games[gameNumber])) return refuse.gameRecorded(gameNumber + 1);
  const sheets = bowlers.map(({ finish, sheet, handicap }) => ({
    bowler: newId(),
    result: finish ? { total: total(sheet, scoring), handicap } : null,
  }));
  return {
    gameNumber: gameNumber + 1,
    sheets,
    ...(pair && { meeting: nextSlots(party, pair, sheets, newId) }),
  };
}
