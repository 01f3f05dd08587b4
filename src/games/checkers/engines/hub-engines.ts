import { LRUCache } from 'lru-cache';
import type { Surroundings } from '#api/module.ts';
import { foldCase } from '#contract/names.ts';
import { lastServed } from '#database/presence.ts';
import type { Task } from '#engine/tasks/task.ts';
import { bounded } from '#engine/unavailable.ts';
import type { CheckersSettings } from '../settings.ts';
import { EngineFault } from './fault.ts';
import type { Answer } from './hub-process.ts';
import type { EngineLimits } from './limits.ts';
import { ProcessPool, type Request } from './process-pool.ts';
import { engineNames, programsOf } from './programs.ts';
import { isNamed } from './setting.ts';

const offerOf = (name: string) => `engine ${foldCase(name)}`;

/** What a node tells the others that it has. */
export const engineOffers = (settings: CheckersSettings) => engineNames(settings).map(offerOf);

/** The engines of one node. Each has processes that play, and one more that analyses, so that no move waits for an analysis. */
export class HubEngines {
  private readonly engines: readonly ({ name: string } & Record<Request['mode'], ProcessPool>)[];
  private readonly countFailure: (labels: Record<'engine' | 'cause', string>) => void;
  /** Since when each task has found its engine on no node. */
  private readonly missingSince = new LRUCache<string, number>({ max: 10_000 });

  constructor(
    settings: CheckersSettings,
    private readonly around: Pick<Surroundings, 'db' | 'log' | 'metrics'>,
    readonly limits: EngineLimits,
  ) {
    const help = 'Times that a checkers engine failed on this node.';
    this.countFailure = around.metrics.counter('engine_failures_total', help, ['engine', 'cause']);
    this.engines = programsOf(settings).map((program) => {
      const terms = { limits, report: this.report.bind(this, program.name) };
      return {
        name: program.name,
        think: new ProcessPool(program, {
          ...terms,
          size: limits.processes,
          priority: limits.priorities.think,
        }),
        analyze: new ProcessPool(program, { ...terms, size: 1, priority: limits.priorities.analyze }),
      };
    });
  }

  get count(): number {
    return this.engines.length;
  }

  /** How many are looking for a move in a match. */
  get playing(): number {
    return this.engines.reduce((sum, { think }) => sum + think.busy, 0);
  }

  has(name: string): boolean {
    return this.engines.some((each) => isNamed(each, name));
  }

  /** Throws an `EngineFault` once two processes have failed at it. */
  search(name: string, request: Request): Promise<Answer> {
    const engine = this.engines.find((each) => isNamed(each, name));
    if (!engine) throw new RangeError(`This node has no engine ${name}.`);
    return engine[request.mode].search(request);
  }

  /**
   * For an engine that this node lacks. Another node may have it, or be about to start with it. So it is lost, and is
   * reported, only once this task has found it on no node for a while.
   */
  async isLost(name: string, match: string, { id, version }: Task): Promise<boolean> {
    const work = `${id} ${version}`;
    if ((await bounded(lastServed(this.around.db, { offers: offerOf(name) }))) !== undefined) {
      this.missingSince.delete(work);
      return false;
    }
    const since = this.missingSince.get(work) ?? performance.now();
    this.missingSince.set(work, since);
    if (performance.now() - since < this.limits.missingMs) return false;
    this.report(name, new EngineFault('MISSING', 'No node has it in PLACAR_ENGINES.'), { match });
    return true;
  }

  private report(engine: string, { why: cause, message: detail }: EngineFault, about: object): void {
    this.countFailure({ engine, cause });
    this.around.log.warn({ engine, cause, detail, ...about }, 'an engine failed');
  }

  /** Resolves once every process has ended. */
  async stop(): Promise<void> {
    await Promise.all(this.engines.flatMap(({ think, analyze }) => [think.stop(), analyze.stop()]));
  }
}

/** When to look again at work that this node has left to another. It varies, so that no node is always first. */
export const leftToOthers = (now: number) => ({ until: now + 250 + Math.round(500 * Math.random()) });
