/** A stock that refills at a steady rate, up to `most`. It can be overdrawn, by what `longestDebtMs` refills. */
export class Allowance {
  private stock: number;
  private at = performance.now();

  constructor(
    private readonly perMs: number,
    readonly most: number,
    private readonly longestDebtMs = 0,
  ) {
    this.stock = most;
  }

  left(now: number): number {
    return Math.min(this.most, this.stock + Math.max(0, now - this.at) * this.perMs);
  }

  /** How long until nothing is owed. */
  debtMs(now: number): number {
    return Math.max(0, -this.left(now) / this.perMs);
  }

  spend(amount: number, now: number): void {
    this.stock = Math.max(this.left(now) - amount, -this.longestDebtMs * this.perMs);
    this.at = now;
  }
}
