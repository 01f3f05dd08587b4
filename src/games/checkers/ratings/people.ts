import type { Caller, HistoryPage } from '#api/caller.ts';
import { variantNames } from '../match/rules/variant.ts';
import { ratingOf } from './find.ts';
import { ratingKind } from './kind.ts';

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

export async function ratedSince({ trusted }: Caller, ids: readonly string[], at: number): Promise<boolean> {
  const streams = await Promise.all(ids.map((id) => trusted.read(ratingKind, id)));
  return streams.some(({ state }) => Object.values(state.ratings).some(({ playedAt }) => playedAt >= at));
}
