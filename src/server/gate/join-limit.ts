import { Refusal, Refused } from '#contract/refusal.ts';

/** Counts each address's joins in the current minute, so that nobody can guess at tables' codes. A `limit` of 0 is none. */
export class JoinLimit {
  private readonly counts = new Map<string, number>();
  private minute = 0;

  constructor(private readonly limit: number) {}

  count(address: string): void {
    const { limit } = this;
    if (limit === 0) return;
    const minute = Math.floor(Date.now() / 60_000);
    if (minute !== this.minute) this.counts.clear();
    this.minute = minute;
    const count = (this.counts.get(address) ?? 0) + 1;
    this.counts.set(address, count);
    if (count <= limit) return;
    const message = `A client may send ${limit} joins a minute. Try again in a minute.`;
    throw new Refused(new Refusal('RATE_LIMITED', message, { limit }));
  }
}
