import type { History } from '#api/caller.ts';
import { derivedId } from '#api/derived-id.ts';
import { everyPage, largestPage } from '#database/row-pages.ts';
import { refusedAs, unlessRefused } from '#contract/refusal.ts';
import { laneKind } from '../kind.ts';
import { total, type FinishedGame } from '../rules/index.ts';
import { asThrown } from '../rules/scoring/frame.ts';
import { counts } from '../rules/scoring/tally.ts';
import { changeGame } from './change-game.ts';
import { findGames, gameWithId } from './queries.ts';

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
    frames: sheet.map((frame) => frame.map(asThrown)),
  };
}

export const history: Omit<History, 'latest'> = {
  async give(caller, { name, person, requestId }) {
    let given = 0;
    const giveOne = async (id: string) => {
      try {
        await changeGame(caller, { type: 'giveGame', id, person, requestId: derivedId(id, requestId) });
        given += 1;
      } catch (error) {
        // Its last ball has been undone, or the person has another sheet on its lane.
        if (!refusedAs(error, 'NOT_FOUND', 'ALREADY_EXISTS')) throw error;
      }
    };
    for await (const games of everyPage((after) =>
      findGames(caller, { name }, { first: givenAtOnce, after }),
    )) {
      const free = games.map(({ bowler }) => bowler).filter(({ person }) => !person);
      await Promise.all(free.map(({ id }) => giveOne(id)));
    }
    return given;
  },

  async takeBack(caller, { person, requestId }) {
    const takeOne = async ({ bowler: { id, finish } }: FinishedGame) => {
      // Its party may have been moved since, and have taken the game along.
      const lanes = new Set([(await gameWithId(caller, id))?.owner ?? finish.alley, finish.alley]);
      const gave = (lane: string) => caller.trusted.remembers(laneKind, lane, derivedId(id, requestId));
      if (!(await Promise.all([...lanes].map(gave))).includes(true)) return false;
      return Boolean(await unlessRefused(() => changeGame(caller, { type: 'giveGame', id }), 'NOT_FOUND'));
    };
    let taken = 0;
    for await (const games of everyPage((after) =>
      findGames(caller, { people: [person] }, { first: givenAtOnce, after }),
    ))
      taken += (await Promise.all(games.map(takeOne))).filter(Boolean).length;
    return taken;
  },

  async page(caller, people, after) {
    const { rows, next } = await findGames(caller, { people }, { first: largestPage, after });
    return { games: rows.map(record), next };
  },
};
