import type { HistoryPage } from '#api/caller.ts';
import { variantNames } from '../match/rules/variant.ts';
import { ratingOf } from './find.ts';

/** A person's ratings, for their download. Each match there has the change that it made. */
export const ratings: HistoryPage = async (caller, ids) => {
  const games = [];
  for (const variant of variantNames) {
    const { rating } = await ratingOf(caller.trusted, ids, variant);
    if (!rating) continue;
    const { value, deviation, volatility, playedAt } = rating;
    games.push({ variant, value, deviation, volatility, games: rating.games, playedAt: new Date(playedAt) });
  }
  return { games, next: undefined };
};
