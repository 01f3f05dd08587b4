import { counted } from '#server/operating/log-text.ts';

const everyMs = 1000;

/** Tells how far an export or an import has come, on standard error. */
export class Progress {
  private count = 0;
  private toldAt = performance.now();

  constructor(
    private readonly verb: string,
    private readonly noun = 'event',
  ) {}

  readonly reached = (count: number): void => {
    this.count = count;
    if (performance.now() - this.toldAt < everyMs) return;
    this.toldAt = performance.now();
    console.error(`${this.tally()} so far`);
  };

  done(): void {
    console.error(`${this.tally()}.`);
  }

  private tally(): string {
    return `${this.verb} ${counted(this.count, this.noun)}`;
  }
}
