import { Refusal, Refused } from '#contract/refusal.ts';

const lengths = { second: 1000, minute: 60_000 };

/** Counts what each client does in the current second or minute. It answers at once, as it is on every call's way. */
export class RateLimit {
  private readonly counts = new Map<string, number>();
  private current = 0;

  constructor(
    private readonly limit: number,
    private readonly what: string,
    private readonly period: keyof typeof lengths,
  ) {}

  count(client: string): void {
    const { limit, what, period } = this;
    if (limit === 0) return;
    const current = Math.floor(Date.now() / lengths[period]);
    if (current !== this.current) this.counts.clear();
    this.current = current;
    const count = (this.counts.get(client) ?? 0) + 1;
    this.counts.set(client, count);
    if (count <= limit) return;
    const message = `A client may send ${limit} ${what} a ${period}. Try again in a ${period}.`;
    throw new Refused(new Refusal('RATE_LIMITED', message, { limit }));
  }
}
