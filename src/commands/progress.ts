const everyMs = 1000;

/** Tells how far an export or an import has come, on standard error. */
export class Progress {
  private events = 0;
  private toldAt = performance.now();

  constructor(private readonly verb: string) {}

  readonly reached = (events: number): void => {
    this.events = events;
    if (performance.now() - this.toldAt < everyMs) return;
    this.toldAt = performance.now();
    console.error(`${this.tally()} so far`);
  };

  done(): void {
    console.error(`${this.tally()}.`);
  }

  private tally(): string {
    return `${this.verb} ${this.events.toLocaleString('en')} ${this.events === 1 ? 'event' : 'events'}`;
  }
}
