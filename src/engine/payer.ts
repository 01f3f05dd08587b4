/** Whoever is charged for the server's time that a call or a subscription's result takes. */
export interface Payer {
  /** The same for all the payers who spend from one account. */
  readonly account: object;
  /** What the thread does from now on is for this payer, until it turns to another or runs out of work. */
  resume(): void;
  /** As `resume`, in its turn: the calls that one read answers would otherwise all go on before any had paid. */
  turn(): Promise<void> | undefined;
  /** Adds work that the thread's own clock does not show, such as the database's. */
  charge(ms: number): void;
  /** Whether its long work has to leave most of the time to games. */
  readonly rationed: boolean;
  /** Whether it owes so much that no more large results are to be built for it. */
  readonly overdrawn: boolean;
}

export const nobodyPays: Payer = {
  account: {},
  resume: () => undefined,
  turn: () => undefined,
  charge: () => undefined,
  rationed: false,
  overdrawn: false,
};
