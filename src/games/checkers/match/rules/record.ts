import type { End } from './ending.ts';
import type { Move } from './moves/move.ts';
import type { Player, Tag } from './set-up.ts';
import type { VariantName } from './variant.ts';

/** A game that was played elsewhere, whole. Events store it, so a field may be added but none may change. */
export interface GameRecord {
  readonly variant: VariantName;
  /** The start. */
  readonly fen: string;
  readonly moves: readonly Move[];
  readonly end: End;
  readonly black: Player;
  readonly white: Player;
  readonly tags: readonly Tag[];
  /** The `Date` and `TimeControl` that Placar's own export added. They are not the match's tags, but are exported again. */
  readonly playTags?: readonly Tag[] | undefined;
}
