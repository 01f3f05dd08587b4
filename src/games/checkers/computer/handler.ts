import type { Engine } from '#engine/engine.ts';
import { splitStreamName } from '#engine/journal.ts';
import { unlessRefused } from '#contract/refusal.ts';
import type { Task, TaskHandler } from '#engine/tasks/task.ts';
import { bounded } from '#engine/unavailable.ts';
import { leftToOthers, type HubEngines } from '../engines/hub-engines.ts';
import { MatchesInHand } from '../engines/matches-in-hand.ts';
import { EnginePlayer } from '../engines/player.ts';
import { matchKind } from '../match/kind.ts';
import type { Command, Match } from '../match/rules/index.ts';
import { computerToAct } from '../match/rules/match.ts';
import { computerTask, type ForEngine } from '../match/tasks.ts';
import { Opponent } from './opponent.ts';
import { searchPool } from './search-pool.ts';

type Fate = Awaited<ReturnType<TaskHandler['run']>[number]>;

const engineOf = ({ data }: Task) => (JSON.parse(data) as ForEngine).engine;

/** Plays the computer's sides. A task is for one version of its match, and a later event has left its own. */
export function computerHandler(engine: Engine, engines: HubEngines): TaskHandler {
  const opponent = new Opponent(new EnginePlayer(engines));
  const inHand = new MatchesInHand(engines.limits.matches);

  async function answer(task: Task, stopping: AbortSignal): Promise<Fate> {
    const { id } = splitStreamName(task.stream);
    const { state, version } = await engine.read(matchKind, id);
    const { match } = state;
    const side = match && computerToAct(match);
    if (!side || version > task.version) return 'done';
    const give = async (command: Command | undefined) => {
      stopping.throwIfAborted();
      if (command)
        await unlessRefused(() => engine.execute(matchKind, id, command, { task }), 'STALE', 'MATCH_OVER');
      return 'done' as const;
    };
    const play = async () =>
      give(await opponent.choose({ id, match, version, now: await clockTime(match), stopping }));
    const name = engineOf(task);
    if (name === undefined) return play();
    if (engines.has(name)) return inHand.hold(name, id, play);
    if (!(await engines.isLost(name, id, task))) return leftToOthers(engine.time.now());
    return give({ type: 'engineFailed', side, cause: 'MISSING', ifVersion: version });
  }

  /** The time as the match's clock will count it, once outages have been given back. */
  async function clockTime({ clock }: Match): Promise<number> {
    const { time } = engine;
    if (clock?.since == null) return time.now();
    await bounded(Promise.resolve(time.caughtUp?.(matchKind.name)));
    return time.now() - (time.outageMs?.(matchKind.name, clock.since, time.now()) ?? 0);
  }

  return {
    type: computerTask,
    mostAtOnce: searchPool.room('match') + engines.count * engines.limits.matches,
    // An engine has deadlines of its own.
    unhurried: (task) => engineOf(task) !== undefined,
    run: (tasks, stopping) => tasks.map((task) => answer(task, stopping)),
    stop() {
      searchPool.rest();
      return engines.stop();
    },
  };
}
