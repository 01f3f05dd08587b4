import type { Moment } from '#contract/kind.ts';
import { Refusal } from '#contract/refusal.ts';
import type { Start } from './events.ts';
import type { Party } from './lane.ts';
import { longestSeries } from './limits.ts';
import { nextSlots } from './pair/line-up.ts';
import { total } from './scoring/sheet.ts';

export function nextGame(party: Party, { newId }: Moment): Start | Refusal {
  const { bowlers, gameNumber, scoring, pair } = party;
  const limit = pair?.card.games ?? longestSeries;
  if (gameNumber >= limit) {
    const message = pair
      ? `This league bowls ${limit} games a week, and this is the last.`
      : `A series has at most ${limit} games. Clear the lane and open it again to go on.`;
    return new Refusal('LIMIT_EXCEEDED', message, { reason: 'series-over', limit });
  }
  // A meeting that was taken up again may have a later game already.
  if (pair?.card.sides.every(({ games }) => games[gameNumber]))
    return new Refusal('ALREADY_EXISTS', `The league has every score of game ${gameNumber + 1} already.`, {
      reason: 'game-recorded',
      game: gameNumber + 1,
    });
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
