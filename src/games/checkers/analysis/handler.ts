import type { Engine } from '#engine/engine.ts';
import { splitStreamName } from '#engine/journal.ts';
import type { Task, TaskHandler } from '#engine/tasks/task.ts';
import type { CommandOptions } from '#engine/write/pending.ts';
import { analysisEffort } from '../computer/levels.ts';
import { searchPool } from '../computer/search-pool.ts';
import { EngineFault } from '../engines/fault.ts';
import { leftToOthers, type HubEngines } from '../engines/hub-engines.ts';
import { engineSearcher } from '../engines/searcher.ts';
import { matchKind } from '../match/kind.ts';
import { ownEngine, type EngineCause } from '../match/rules/engines.ts';
import { storedIn } from '../match/rules/match.ts';
import { analysisKind, analysisTask, withBacklog } from './kinds.ts';
import { isFinished, type Analysis, type Command, type State } from './rules/analysis.ts';
import { limits } from './rules/backlog.ts';
import { reviewMove, storyAfter } from './rules/review.ts';
import { ownSearcher, remembering, type Searcher } from './searchers.ts';
import { SpareThread } from './spare-thread.ts';

/** Analyses a match a move at a time, and stores each. A try that was cut off goes on from the next move. */
export function analysisHandler(engine: Engine, engines: HubEngines): TaskHandler {
  const spare = new SpareThread({
    get load() {
      const { running, matches } = searchPool.load;
      return { running: running + engines.playing, matches: matches + engines.playing };
    },
  });

  function searcherOf(id: string, { holder, engine: name }: Analysis, stopping: AbortSignal): Searcher {
    if (name === ownEngine) return ownSearcher((question) => spare.think(holder, question, stopping));
    const search = engineSearcher(engines, name, id, stopping);
    return (story) => spare.inTurn({ holder, engine: name }, () => search(story), stopping);
  }

  /** Where an engine fails or is lost, the next try is Placar's own. */
  async function attempt(task: Task, stopping: AbortSignal) {
    const { id } = splitStreamName(task.stream);
    const takeOver = async (cause: EngineCause) => {
      await engine.execute(analysisKind, id, { type: 'takeOver', edition: task.version, cause });
      return 'later' as const;
    };
    const name = (await engine.read(analysisKind, id)).state.analysis?.engine ?? ownEngine;
    if (name !== ownEngine && !engines.has(name))
      return (await engines.isLost(name, id, task)) ? takeOver('MISSING') : leftToOthers(engine.time.now());
    try {
      return await analyse(task, stopping);
    } catch (error) {
      if (error instanceof EngineFault) return takeOver(error.why);
      throw error;
    }
  }

  async function analyse(
    { stream, version: edition }: Task,
    stopping: AbortSignal,
  ): Promise<'done' | 'later'> {
    const { id } = splitStreamName(stream);
    // A match that is removed meanwhile may be restored, and then has its analysis.
    const match = storedIn((await engine.read(matchKind, id)).state);
    let { analysis } = (await engine.read(analysisKind, id)).state;
    if (!analysis) return 'done';
    const { engine: name } = analysis;
    const search = remembering(searcherOf(id, analysis, stopping), analysisEffort);
    while (analysis?.edition === edition && !isFinished(analysis)) {
      // Another node has found the engine failing.
      if (analysis.engine !== name) return 'later';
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
    run: (tasks, stopping) => tasks.map((task) => attempt(task, stopping)),
    stop: () => spare.rest(),
  };
}
