import type { Engine } from '#engine/engine.ts';
import { splitStreamName } from '#engine/journal.ts';
import type { Task, TaskHandler } from '#engine/tasks/task.ts';
import type { CommandOptions } from '#engine/write/pending.ts';
import { analysisEffort } from '../computer/levels.ts';
import { matchKind } from '../match/kind.ts';
import { storedIn } from '../match/rules/match.ts';
import { analysisKind, analysisTask, withBacklog } from './kinds.ts';
import { isFinished, type Command, type State } from './rules/analysis.ts';
import { limits } from './rules/backlog.ts';
import { reviewMove, storyAfter } from './rules/review.ts';
import { ownSearcher, remembering } from './searchers.ts';
import { SpareThread } from './spare-thread.ts';

/** Analyses a match a move at a time, and stores each. A try that was cut off goes on from the next move. */
export function analysisHandler(engine: Engine): TaskHandler {
  const spare = new SpareThread();

  async function analyse({ stream, version: edition }: Task, stopping: AbortSignal): Promise<'done'> {
    const { id } = splitStreamName(stream);
    // A match that is removed meanwhile may be restored, and then has its analysis.
    const match = storedIn((await engine.read(matchKind, id)).state);
    let { analysis } = (await engine.read(analysisKind, id)).state;
    if (!analysis) return 'done';
    const { holder } = analysis;
    const search = remembering(
      ownSearcher((question) => spare.think(holder, question, stopping)),
      analysisEffort,
    );
    while (analysis?.edition === edition && !isFinished(analysis)) {
      const ply: number = analysis.reviews.length + 1;
      const move = match?.moves[ply - 1];
      if (!match || !move) throw new Error(`The match ${id} has no move ${ply} to analyse.`);
      const review = await reviewMove(storyAfter(match, analysis.reviews), move, search);
      stopping.throwIfAborted();
      const options: CommandOptions<State> = ply === analysis.plies ? withBacklog : {};
      const command: Command = { type: 'record', edition, ply, review };
      ({ analysis } = (await engine.execute(analysisKind, id, command, options)).state);
    }
    return 'done';
  }

  return {
    type: analysisTask,
    // All are in hand at once, so that their holders take turns. A removed one stays until its next move is turned down.
    mostAtOnce: 2 * limits.backlog,
    unhurried: true,
    run: (tasks, stopping) => tasks.map((task) => analyse(task, stopping)),
    stop: () => spare.rest(),
  };
}
