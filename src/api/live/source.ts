import type { Payer } from '#engine/payer.ts';

/** What to send a reader, and where that leaves it. */
export interface Delivery<T> {
  readonly values: readonly T[];
  readonly cursor: number;
  /** Deliveries with the same key have the same values, so they are executed and serialised once. */
  readonly key: string;
}

/**
 * What a subscription reads. Readers pull, each from its own cursor, so one source serves them all and a
 * slow reader costs no memory.
 */
export interface Source<T> {
  /** Sets apart readers who ask the same thing, but may not see the same. */
  readonly audience?: string;
  /** For the one reader who asked for this source: the cursor that their argument `resume` comes to. */
  readonly start?: number | undefined;
  /** Whether a reader may be sent what a new one gets, at any time. It is so for states, and not for events. */
  readonly restartable?: true;
  /** Whether it may hold changes back, to tell of several at once. `next` gives them to whoever asks sooner. */
  readonly paced?: true;
  /** Starts following. `changed` is called whenever `next` may have more to give. */
  open(changed: () => void): void;
  /** Resolves once the source has every write acknowledged before the call. */
  refresh(): Promise<void>;
  /** What is due to a reader at `cursor`, which is undefined for a new reader. May throw `Refused`. */
  next(cursor: number | undefined, payer: Payer): Delivery<T> | undefined | Promise<Delivery<T> | undefined>;
  close(): void;
}
