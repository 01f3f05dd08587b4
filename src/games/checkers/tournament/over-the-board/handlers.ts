import type { Engine } from '#engine/engine.ts';
import { splitStreamName } from '#engine/journal.ts';
import type { Task, TaskHandler } from '#engine/tasks/task.ts';
import { matchKind } from '../../match/kind.ts';
import { rateGame } from '../../ratings/rate-game.ts';
import { tournamentKind } from '../kind.ts';
import { editionOf, keptIn } from '../rules/tournament.ts';
import {
  closingTask,
  entryTask,
  nextClosing,
  roundRatingTask,
  type EntryNews,
  type OwedRatings,
} from './tasks.ts';

type Work = (engine: Engine, id: string, task: Task) => Promise<'done' | 'later'>;

const closeRounds: Work = async (engine, id, { dueAt }) => {
  const { state } = await engine.execute(tournamentKind, id, { type: 'closeDueRounds' });
  return nextClosing(state) === dueAt ? 'later' : 'done';
};

/** Every try goes through the rounds in order, and each game has a receipt. So tries that overlap still keep the order. */
const rateRounds: Work = async (engine, id, task) => {
  const { edition, variant, rounds } = JSON.parse(task.data) as OwedRatings;
  for (const { round, games: owed } of rounds) {
    const board = { tournament: id, edition, round };
    const games = await Promise.all(
      owed.map(async ({ id: game, at, white, black, result }) => ({
        game,
        changes: await rateGame(engine, { game, variant, playedAt: at, white, black, result, board }),
      })),
    );
    const { state } = await engine.execute(tournamentKind, id, { type: 'gamesRated', round, games });
    // Having heard, the tournament leaves a task for the rest.
    if (editionOf(state) === edition) break;
  }
  return 'done';
};

const tellEntry: Work = async (engine, id, task) => {
  const { match, news } = JSON.parse(task.data) as EntryNews;
  if (news.type !== 'reseatEntry') {
    await engine.execute(matchKind, match, news);
    return 'done';
  }
  const { state } = await engine.read(tournamentKind, id);
  const entrant = editionOf(state) === news.edition ? keptIn(state)?.entrants[news.entrant - 1] : undefined;
  if (!entrant) return 'done';
  const { name, person } = entrant;
  await engine.execute(matchKind, match, { type: news.type, side: news.side, name, person }, { task });
  return 'done';
};

export const handlersOverTheBoard = (engine: Engine) =>
  Object.entries({ [closingTask]: closeRounds, [roundRatingTask]: rateRounds, [entryTask]: tellEntry }).map(
    ([type, work]): TaskHandler => ({
      type,
      // A round may have 128 games, each with a transaction of its own.
      mostAtOnce: type === roundRatingTask ? 4 : 100,
      run: (tasks) => tasks.map((task) => work(engine, splitStreamName(task.stream).id, task)),
    }),
  );
