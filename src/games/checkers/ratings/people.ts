import type { HistoryPage } from '#api/caller.ts';
import { ratingData, ratingOf } from '#people/ratings/find.ts';
import { variantNames } from '../match/rules/variant.ts';

/** A person's ratings, for their download. Each match there has the change that it made. */
export const ratings: HistoryPage = async (caller, ids) => {
  const games = [];
  for (const variant of variantNames) {
    const { rating } = await ratingOf(caller.trusted, ids, variant);
    if (rating) games.push({ variant, ...ratingData(rating) });
  }
  return { games, next: undefined };
};
