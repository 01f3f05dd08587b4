import type { History, HistoryPage } from '#api/caller.ts';
import { ratingData, ratingsOf } from '#people/ratings/find.ts';
import { tablesOf } from './find.ts';
import { gameOfLadder } from './rating.ts';

const pageSize = 25;

const tables: HistoryPage = async (caller, ids, after) => {
  const { nodes, pageInfo } = await tablesOf(caller, ids, { first: pageSize, after });
  const games = nodes.map((table) => ({ ...table, page: undefined }));
  return { games, next: (pageInfo.hasNextPage ? pageInfo.endCursor : null) ?? undefined };
};

const tableRatings: HistoryPage = async (caller, ids) => {
  const games = (await ratingsOf(caller.trusted, ids)).flatMap(({ ladder, rating }) => {
    const game = gameOfLadder(ladder);
    return game ? { game, ...ratingData(rating) } : [];
  });
  return { games, next: undefined };
};

/** All developers' games share two lists of the download, so that no game's name can take another list's. */
export const history: History = {
  lists: { tables, tableRatings },
  async latest(caller, ids, first) {
    const { nodes } = await tablesOf(caller, ids, { first });
    return nodes.map(({ game, players, createdAt }) => ({
      what: 'sitter',
      text: `${game}: ${players.map(({ name }) => name).join(', ')}`,
      at: createdAt,
    }));
  },
};
