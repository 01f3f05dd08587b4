/** 1 is the side that moves first, and -1 the other. */
export type Hand = 1 | -1;

/** All that a Swiss pairing goes by, for one entrant. */
export interface Contender {
  readonly number: number;
  readonly points: number;
  /** The opponents that they have played. A forfeited game was not played. */
  readonly met: readonly number[];
  /** In the games that they played, the latest last. */
  readonly sides: readonly Hand[];
  /** They have had a bye or a win by forfeit. */
  readonly hadFreePoints: boolean;
  /** The rounds that they came too late for, or sat out. */
  readonly missed: number;
  /** In the round before, they met someone with fewer points. */
  readonly dropped: boolean;
}
