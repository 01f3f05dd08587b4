/** What one side has on the board. */
export interface Force {
  readonly pieces: number;
  readonly kings: number;
  /** One of its pieces stands on the diagonal from the bottom left corner to the top right. */
  readonly onLongDiagonal: boolean;
}

/** An ending that is drawn once it has lasted so many moves for each side. It arises only while both have a king. */
export interface Endgame {
  readonly moves: number;
  /** Asked both ways round. */
  readonly is: (one: Force, other: Force) => boolean;
  /** A capture or a crowning starts the count again. */
  readonly restarts?: true;
  /** What a capture may leave without stopping the count. Asked both ways round. */
  readonly goesOnAs?: (one: Force, other: Force) => boolean;
}

/** Where a position stands to an ending. `beyond` keeps a count running, but starts none. */
export type Standing = 'inside' | 'beyond' | 'outside';

export function standingTo({ is, goesOnAs }: Endgame, one: Force, other: Force): Standing {
  if (one.kings > 0 && other.kings > 0 && (is(one, other) || is(other, one))) return 'inside';
  return goesOnAs?.(one, other) || goesOnAs?.(other, one) ? 'beyond' : 'outside';
}

const loneKingAgainstOneOrTwo: Endgame = {
  moves: 5,
  is: (one, other) => one.pieces === 1 && other.pieces <= 2,
};

export const longDiagonalAgainstThree: Endgame = {
  moves: 5,
  is: (one, other) => one.pieces === 1 && one.onLongDiagonal && other.pieces === 3,
};

export const internationalEndgames: readonly Endgame[] = [
  {
    moves: 16,
    is: (one, other) => one.pieces === 1 && other.pieces === 3,
    goesOnAs: (one, other) => one.pieces === 1 && one.kings === 1 && other.pieces <= 2,
  },
  longDiagonalAgainstThree,
  loneKingAgainstOneOrTwo,
];

export const russianEndgames: readonly Endgame[] = [
  { moves: 15, is: (one, other) => one.pieces === 1 && other.kings >= 3 },
  { moves: 30, restarts: true, is: (one, other) => [4, 5].includes(one.pieces + other.pieces) },
  { moves: 60, restarts: true, is: (one, other) => [6, 7].includes(one.pieces + other.pieces) },
  longDiagonalAgainstThree,
  loneKingAgainstOneOrTwo,
];

export const brazilianEndgames: readonly Endgame[] = [
  { moves: 5, is: (one, other) => one.pieces <= 2 && one.kings === one.pieces && other.pieces <= 2 },
  longDiagonalAgainstThree,
];
