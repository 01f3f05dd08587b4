import { startChild } from './child.ts';
import { EngineFault } from './fault.ts';
import { HubProcess, type Answer, type Search } from './hub-process.ts';
import type { EngineLimits } from './limits.ts';
import type { Program } from './programs.ts';

export interface Request extends Omit<Search, 'ms'> {
  /** It is asked when the search begins, since a clock runs while the search waits. */
  ms(): number;
  /** Nobody wants the answer any more. */
  readonly signal: AbortSignal;
}

export interface PoolTerms {
  readonly size: number;
  /** As `os.setPriority` takes it. */
  readonly priority: number;
  readonly limits: EngineLimits;
  readonly report: (fault: EngineFault, about: object) => void;
}

/** The place of one process, which starts when it is needed. */
interface Slot {
  process?: HubProcess | undefined;
  /** It may be the last process's end, which the next one waits for. */
  cleared?: Promise<void> | undefined;
  idleTimer?: NodeJS.Timeout;
}

/** Shares a few processes of one engine. */
export class ProcessPool {
  private readonly slots: readonly Slot[];
  private readonly free: Slot[];
  private readonly queue = new Set<(slot: Slot) => void>();
  private readonly stopping = new AbortController();

  constructor(
    private readonly program: Program,
    private readonly terms: PoolTerms,
  ) {
    this.slots = Array.from({ length: terms.size }, () => ({}));
    this.free = [...this.slots];
  }

  /** An engine that fails is ended and reported, and a fresh one is asked. If that fails too, it throws the `EngineFault`. */
  async search(request: Request): Promise<Answer> {
    const slot = this.take(request.game) ?? (await this.wait(request));
    clearTimeout(slot.idleTimer);
    try {
      return await this.attempt(slot, request).catch((error: unknown) => {
        if (error instanceof EngineFault) return this.attempt(slot, request);
        throw error;
      });
    } finally {
      this.handOn(slot);
    }
  }

  /** How many of its processes have work. */
  get busy(): number {
    return this.slots.length - this.free.length;
  }

  /** Resolves once every process has ended. */
  async stop(): Promise<void> {
    this.stopping.abort();
    await Promise.all(this.slots.map((slot) => this.clear(slot)));
  }

  private async attempt(slot: Slot, request: Request): Promise<Answer> {
    const { game, signal } = request;
    const checkWanted = () => [signal, this.stopping.signal].forEach((each) => each.throwIfAborted());
    const hurry = () => slot.process?.hurry();
    signal.addEventListener('abort', hurry);
    try {
      if (!slot.process?.isSound) await this.clear(slot);
      checkWanted();
      const process = slot.process ?? (await this.start(slot));
      checkWanted();
      // Clocks run while matches wait, so a crowd makes their searches shorter. An analysis is stored, and can wait.
      const crowd = request.mode === 'think' ? this.queue.size / this.terms.size : 0;
      return await process.search({ ...request, ms: request.ms() / (1 + crowd) });
    } catch (error) {
      // What the server's own stop does to an engine is not the engine's fault.
      this.stopping.signal.throwIfAborted();
      if (error instanceof EngineFault) {
        const { process } = slot;
        await process?.kill();
        slot.process = undefined;
        this.terms.report(error, { match: game, ...process?.lastWords });
      }
      throw error;
    } finally {
      signal.removeEventListener('abort', hurry);
    }
  }

  private async start(slot: Slot): Promise<HubProcess> {
    const { priority, limits } = this.terms;
    const process = new HubProcess(await startChild(this.program, priority), limits);
    slot.process = process;
    if (this.stopping.signal.aborted) await process.kill();
    await process.greet();
    return process;
  }

  private async clear(slot: Slot): Promise<void> {
    clearTimeout(slot.idleTimer);
    slot.cleared = slot.process?.quit() ?? slot.cleared;
    slot.process = undefined;
    await slot.cleared;
  }

  /** The process that knows the game comes first, and then any that runs. */
  private take(game: string): Slot | undefined {
    const worth = ({ process }: Slot) => (process?.game === game ? 2 : process ? 1 : 0);
    return this.free.sort((a, b) => worth(a) - worth(b)).pop();
  }

  private wait(request: Request): Promise<Slot> {
    const { signal } = request;
    signal.throwIfAborted();
    return new Promise((resolve, reject) => {
      // A short clock must not run out behind long searches.
      const timer = setTimeout(() => {
        if (request.mode === 'think') for (const { process } of this.slots) process?.hurry();
      }, request.ms());
      const leave = () => {
        clearTimeout(timer);
        this.queue.delete(start);
        signal.removeEventListener('abort', giveUp);
      };
      const start = (slot: Slot) => {
        leave();
        resolve(slot);
      };
      const giveUp = () => {
        leave();
        reject(signal.reason as Error);
      };
      signal.addEventListener('abort', giveUp);
      this.queue.add(start);
    });
  }

  private handOn(slot: Slot): void {
    const [next] = this.queue;
    if (next) next(slot);
    else {
      this.free.push(slot);
      slot.idleTimer = setTimeout(() => void this.clear(slot), this.terms.limits.idleMs).unref();
    }
  }
}
