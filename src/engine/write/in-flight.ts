import type { Pending } from './pending.ts';

const [stalledCrowd, stalledMs] = [500, 1000];

/**
 * The commands that wait for their answers, and the writers at work on them. It keeps counts where sets would be plainer:
 * V8 leaves a set's outgrown tables in a chain, which carried each command past the young generation's collector.
 */
export class InFlight {
  commands = 0;
  /** From the oldest that has no answer on. */
  private readonly order: Pending[] = [];
  private writers = 0;
  private readonly idle: (() => void)[] = [];

  /** Whether a crowd of commands is waiting, some for so long that more would only miss their deadline. */
  get stalled(): boolean {
    return (
      this.commands >= stalledCrowd && performance.now() - (this.order[0]?.since ?? Infinity) > stalledMs
    );
  }

  asked(pending: Pending): void {
    this.commands += 1;
    this.order.push(pending);
  }

  answered(): void {
    this.commands -= 1;
    const oldest = this.order.findIndex(({ answered }) => !answered);
    if (oldest !== 0) this.order.splice(0, oldest < 0 ? Infinity : oldest);
  }

  /** `ended` is called first, so a writer that it starts counts as the same spell of work. */
  writing(work: Promise<void>, ended: () => void): void {
    this.writers += 1;
    void work.then(() => {
      ended();
      if (--this.writers === 0) for (const resolve of this.idle.splice(0)) resolve();
    });
  }

  /** Resolves once no writer is at work. */
  async drained(): Promise<void> {
    if (this.writers > 0) await new Promise<void>((resolve) => this.idle.push(resolve));
  }
}
