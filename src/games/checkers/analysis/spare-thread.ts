import { availableParallelism, constants } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { Thread } from '#engine/threads/thread.ts';
import { Turns } from '#engine/turns.ts';
import {
  searchFile,
  searchPool,
  type Load,
  type SearchPool,
  type SearchThread,
} from '../computer/search-pool.ts';
import type { Question, Thought } from '../computer/search/think.ts';
import { ownEngine } from '../match/rules/engines.ts';
import type { Analysis } from './rules/analysis.ts';

const lookEveryMs = 25;

/**
 * How long an analysis's next search is held back for those of matches. The last free core is the server's own, so it is
 * used only now and then, which still lets an analysis finish while computers play all evening.
 */
export function holdMs({ running, matches }: Load, cores: number): number {
  const free = cores - running;
  if (matches === 0 || free > 1) return 0;
  return free === 1 ? 1000 : Infinity;
}

/** Gives analyses the time that nothing else wants: a thread outside the pool, at the lowest priority. */
export class SpareThread {
  private readonly thread: SearchThread = new Thread(searchFile, 'think', constants.priority.PRIORITY_LOW);
  private readonly turns = new Map<string, Turns>();

  constructor(
    private readonly pool: Pick<SearchPool, 'load'> = searchPool,
    private readonly cores = availableParallelism(),
  ) {}

  think(holder: string, question: Question, signal: AbortSignal): Promise<Thought> {
    return this.inTurn({ holder, engine: ownEngine }, () => this.thread.run(question, signal), signal);
  }

  /**
   * Holders take turns, a search each, however many analyses each has asked for. Each engine has turns of its own, so one
   * that hangs holds up no other.
   */
  inTurn<T>(
    { holder, engine }: Pick<Analysis, 'holder' | 'engine'>,
    search: () => Promise<T>,
    signal: AbortSignal,
  ): Promise<T> {
    const turns =
      this.turns.get(engine) ??
      new Turns({ what: 'analyses', atOnce: 1, mostWaiting: Infinity, longestWaitMs: 0 });
    this.turns.set(engine, turns);
    return turns.take(holder, () => this.makeWay(signal).then(search), true);
  }

  /** Waits for as long as the searches of matches should go first. */
  private async makeWay(signal: AbortSignal): Promise<void> {
    const since = performance.now();
    while (performance.now() - since < holdMs(this.pool.load, this.cores))
      await sleep(lookEveryMs, undefined, { signal });
    signal.throwIfAborted();
  }

  /** Ends the thread. It starts again when needed. */
  rest(): void {
    this.thread.stop();
  }
}
