/** What one step or one jump can break, whatever else the side could have played. */
export type LegRule =
  /** The piece stays where it is. */
  | 'same-square'
  /** It lands on another piece. */
  | 'occupied'
  /** It leaves its diagonals. */
  | 'not-diagonal'
  /** A king that does not fly goes further than one step or one jump. */
  | 'short-king'
  /** A man does. */
  | 'too-far'
  /** It passes `at`, which holds its own side's piece. */
  | 'own-piece'
  /** It passes `at`, whose piece it has taken already. */
  | 'jumped-twice'
  /** It passes `at`, which holds a second piece in one jump. */
  | 'two-pieces'
  /** A man steps backwards. */
  | 'backwards'
  /** In ENGLISH, a man captures backwards. */
  | 'backward-capture';

/** The `rule` in the details of a move that the rules refuse. They also have its `from`, `via`, `to` and `variant`. */
export type MoveRule =
  /** The rule of NOT_YOUR_TURN, which has no `at` or `movable`. */
  | 'not-your-turn'
  /** `at` is not played on. */
  | 'light-square'
  /** `at` is empty. */
  | 'no-piece'
  /** The piece on `at` is the other side's. */
  | 'opponents-piece'
  | LegRule
  /** One part of a path with several landings captures nothing. */
  | 'step-in-chain'
  /** In ENGLISH, a man goes on after it is crowned on `at`. */
  | 'crowning-ends-move'
  /** It steps, while a capture is compulsory. */
  | 'must-capture'
  /** It stops on `at`, and the capture goes on from there. */
  | 'must-finish'
  /** A flying king lands where it cannot capture further, though another square allows that. */
  | 'must-land-to-go-on'
  /** It takes `takes` pieces, and another capture takes `most`. */
  | 'must-take-most';
