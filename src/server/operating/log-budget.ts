const linesPerMinute = 30;
const mostKinds = 100;

/** Keeps a flood or an outage from filling the disk, while a rare kind of line still gets through. */
export class LogBudget {
  private readonly counts = new Map<string, number>();

  constructor(private readonly report: (kind: string, leftOut: number) => void) {}

  allows(message: string): boolean {
    if (this.counts.size === 0) setTimeout(() => this.renew(), 60_000).unref();
    const kind = this.counts.has(message) || this.counts.size < mostKinds ? message : 'other';
    const count = (this.counts.get(kind) ?? 0) + 1;
    this.counts.set(kind, count);
    return count <= linesPerMinute;
  }

  private renew(): void {
    const spent = [...this.counts].filter(([, count]) => count > linesPerMinute);
    this.counts.clear();
    for (const [kind, count] of spent) this.report(kind, count - linesPerMinute);
  }
}
