import type { History } from '#api/caller.ts';
import { derivedId } from '#api/derived-id.ts';
import { everyPage, largestPage } from '#database/row-pages.ts';
import { refusedAs } from '#contract/refusal.ts';
import { total, type FinishedGame } from '../rules/index.ts';
import { counts } from '../rules/scoring/tally.ts';
import { changeGame } from './change-game.ts';
import { findGames } from './queries.ts';

const givenAtOnce = 25;

function record(game: FinishedGame) {
  const { id, name, member = null, team = null, handicap, sheet, finish, voided = false } = game.bowler;
  return {
    id,
    finishedAt: new Date(finish.at),
    alley: finish.alley,
    name,
    member,
    team,
    scoring: game.scoring,
    total: total(sheet, game.scoring),
    handicap,
    counts: counts(game),
    voided,
    frames: sheet.map((frame) =>
      frame.map(({ pins, fell, foul = false, standing = null }) => ({ pins: fell ?? pins, foul, standing })),
    ),
  };
}

export const history: History = {
  async give(caller, { name, person, requestId }) {
    const giveOne = async (id: string) => {
      try {
        await changeGame(caller, {
          type: 'giveGame',
          id,
          person,
          requestId: requestId && derivedId(id, requestId),
        });
        return 1;
      } catch (error) {
        // Its last ball has been undone, or the person has another sheet on its lane.
        if (refusedAs(error, 'NOT_FOUND', 'ALREADY_EXISTS')) return 0;
        throw error;
      }
    };
    let given = 0;
    for await (const games of everyPage((after) =>
      findGames(caller, { name }, { first: givenAtOnce, after }),
    )) {
      const free = games.map(({ bowler }) => bowler).filter(({ person }) => !person);
      for (const count of await Promise.all(free.map(({ id }) => giveOne(id)))) given += count;
    }
    return given;
  },

  async page(caller, people, after) {
    const { rows, next } = await findGames(caller, { people }, { first: largestPage, after });
    return { games: rows.map(record), next };
  },
};
