import type { TaskSurroundings } from '#api/module.ts';
import type { Engine } from '#engine/engine.ts';
import { splitStreamName } from '#engine/journal.ts';
import type { TaskHandler } from '#engine/tasks/task.ts';
import { analysisHandler } from './analysis/handler.ts';
import { computerHandler } from './computer/handler.ts';
import { HubEngines } from './engines/hub-engines.ts';
import { usualLimits } from './engines/limits.ts';
import { challengeTask } from './lobby/kind.ts';
import { settleChallenge } from './lobby/settle.ts';
import { makeRematch } from './match/arrange.ts';
import { flagHandler } from './match/flag-handler.ts';
import { ratingTask, rematchTask, resultTask } from './match/tasks.ts';
import { rateMatch } from './ratings/rate-match.ts';
import type { CheckersSettings } from './settings.ts';
import { callOff, makeMatches, reportResult } from './tournament/matches.ts';
import { handlersOverTheBoard } from './tournament/over-the-board/handlers.ts';
import { callOffTask, matchesTask, type CallOff } from './tournament/tasks.ts';

/** Each reads what is still owed, and gives commands that change nothing a second time. So none needs a request id. */
const works: Record<string, (engine: Engine, id: string, data: unknown) => Promise<unknown>> = {
  [rematchTask]: makeRematch,
  [ratingTask]: rateMatch,
  [resultTask]: reportResult,
  [matchesTask]: makeMatches,
  [callOffTask]: (engine, _id, data) => callOff(engine, data as CallOff),
  [challengeTask]: (engine, _id, data) => settleChallenge(engine, (data as { id: string }).id),
};

export function handlers(
  engine: Engine,
  around: TaskSurroundings,
  settings: CheckersSettings,
  limits = usualLimits,
): TaskHandler[] {
  const engines = new HubEngines(settings, around, limits);
  return [
    flagHandler(engine),
    computerHandler(engine, engines),
    analysisHandler(engine, engines),
    ...handlersOverTheBoard(engine),
    ...Object.entries(works).map(([type, work]): TaskHandler => ({
      type,
      mostAtOnce: 100,
      run: (tasks) =>
        tasks.map(({ stream, data }) =>
          work(engine, splitStreamName(stream).id, JSON.parse(data)).then(() => 'done'),
        ),
    })),
  ];
}
