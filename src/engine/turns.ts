import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal, Refused } from '#contract/refusal.ts';

export interface TurnLimits {
  /** What takes turns, for a refusal: "reads of statistics". */
  readonly what: string;
  readonly atOnce: number;
  readonly mostWaiting: number;
  /** An owner with fewer than this waiting has a place even in a full queue. */
  readonly placesOfEach?: number;
  readonly longestWaitMs: number;
  /** Whether work that has ended is followed by a rest of the same length, up to a second. */
  readonly rests?: () => boolean;
}

/** An object, or a name that is not empty. */
type Owner = object | string;

/** Lets only so much work run at once. Owners are served in rotation, so that one's crowd delays no other. */
export class Turns {
  private readonly queues = new Map<Owner, Set<() => void>>();
  private running = 0;
  private waiting = 0;

  constructor(private readonly limits: TurnLimits) {}

  /** RATE_LIMITED when the queue is full or the turn is long in coming, unless the work is `patient`. */
  async take<T>(owner: Owner, work: () => Promise<T>, patient = false): Promise<T> {
    if (this.running < this.limits.atOnce) this.running += 1;
    else await this.wait(owner, patient);
    const started = performance.now();
    try {
      return await work();
    } finally {
      const restMs = this.limits.rests?.() ? Math.min(performance.now() - started, 1000) : 0;
      if (restMs > 0) void sleep(restMs).then(() => this.handOn(owner));
      else this.handOn(owner);
    }
  }

  private wait(owner: Owner, patient: boolean): Promise<void> {
    const { mostWaiting, placesOfEach = 0 } = this.limits;
    const queue = this.queues.get(owner) ?? new Set();
    if (!patient && this.waiting >= mostWaiting && queue.size >= placesOfEach) throw this.busy();
    this.queues.set(owner, queue);
    this.waiting += 1;
    return new Promise((resolve, reject) => {
      const leave = () => {
        clearTimeout(timer);
        this.waiting -= 1;
        queue.delete(start);
        if (queue.size === 0) this.queues.delete(owner);
      };
      const start = () => {
        leave();
        resolve();
      };
      const giveUp = () => {
        leave();
        reject(this.busy());
      };
      const timer = patient ? undefined : setTimeout(giveUp, this.limits.longestWaitMs);
      queue.add(start);
    });
  }

  private handOn(from: Owner): void {
    this.sendBack(from);
    const [[owner, queue] = []] = this.queues;
    const [start] = queue ?? [];
    if (!owner || !start) {
      this.running -= 1;
      return;
    }
    this.sendBack(owner);
    start();
  }

  private sendBack(owner: Owner): void {
    const queue = this.queues.get(owner);
    if (!queue) return;
    this.queues.delete(owner);
    this.queues.set(owner, queue);
  }

  private busy(): Refused {
    const { what, mostWaiting } = this.limits;
    const message = `The server has too many ${what} in hand. Ask for fewer at once, or try again in a few seconds.`;
    return new Refused(new Refusal('RATE_LIMITED', message, { reason: 'busy', limit: mostWaiting }));
  }
}
