/** What one step or one jump can break, whatever else the side could have played. */
export type LegRule =
  | 'same-square'
  | 'occupied'
  | 'not-diagonal'
  | 'short-king'
  | 'too-far'
  | 'own-piece'
  | 'jumped-twice'
  | 'two-pieces'
  | 'backwards'
  | 'backward-capture';

/** The `rule` in the details of a move that the rules refuse. */
export type MoveRule =
  | 'not-your-turn'
  | 'light-square'
  | 'no-piece'
  | 'opponents-piece'
  | LegRule
  | 'step-in-chain'
  | 'crowning-ends-move'
  | 'must-capture'
  | 'must-finish'
  | 'must-land-to-go-on'
  | 'must-take-most';
