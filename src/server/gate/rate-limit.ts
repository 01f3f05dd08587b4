import { Refusal, Refused } from '#contract/refusal.ts';

/** Counts each client's operations in the current second. It answers at once, as it is on every call's way. */
export class RateLimit {
  private readonly counts = new Map<string, number>();
  private second = 0;

  constructor(private readonly limit: number) {}

  count(client: string): void {
    if (this.limit === 0) return;
    const second = Math.floor(Date.now() / 1000);
    if (second !== this.second) this.counts.clear();
    this.second = second;
    const count = (this.counts.get(client) ?? 0) + 1;
    this.counts.set(client, count);
    if (count <= this.limit) return;
    const message = `A client may send ${this.limit} operations a second. Try again in a second.`;
    throw new Refused(new Refusal('RATE_LIMITED', message, { limit: this.limit }));
  }
}
