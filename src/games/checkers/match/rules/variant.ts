import { chessStyle, makeBoard, numbered, rowThenColumn, type Board } from './board.ts';
import { brazilianEndgames, internationalEndgames, russianEndgames, type Endgame } from './endgames.ts';
import { opponent, type Side } from './side.ts';

/** One way to play checkers. It is only a description: the same code plays them all. */
export interface Variant {
  readonly name: string;
  readonly board: Board;
  /** The side that starts at the bottom of the diagram, and so moves up it. */
  readonly bottom: Side;
  readonly first: Side;
  /** How many rows each side's men fill at the start. */
  readonly startingRows: number;
  readonly mustCapture: boolean;
  /** A capture goes on while it can. */
  readonly mustFinish: boolean;
  /** Only the captures that take the most pieces are legal. */
  readonly mustTakeMost: boolean;
  readonly menCaptureBackwards: boolean;
  readonly kingsFly: boolean;
  /** What becomes of a man that reaches the far row in the middle of a capture. */
  readonly farRowMidCapture: 'goes-on-as-man' | 'goes-on-as-king' | 'stops';
  /** A set-up may not have a man on the row where it is crowned. */
  readonly refusesUncrownedMen?: true;
  /** So many king moves in a row without a capture draw the match. Both sides' moves count. */
  readonly kingMoveLimit: number;
  /** The third occurrence of a position, with the same side to move, draws the match. */
  readonly repetitionDraws: boolean;
  readonly endgames: readonly Endgame[];
}

export const house: Variant = {
  name: 'HOUSE',
  board: makeBoard(8, rowThenColumn),
  bottom: 'BLACK',
  first: 'BLACK',
  startingRows: 3,
  mustCapture: false,
  mustFinish: false,
  mustTakeMost: false,
  menCaptureBackwards: true,
  kingsFly: false,
  farRowMidCapture: 'goes-on-as-man',
  kingMoveLimit: 20,
  repetitionDraws: false,
  endgames: [],
};

const club = {
  bottom: 'WHITE',
  first: 'WHITE',
  startingRows: 3,
  mustCapture: true,
  mustFinish: true,
  refusesUncrownedMen: true,
  repetitionDraws: true,
} as const;

export const english: Variant = {
  ...club,
  name: 'ENGLISH',
  board: makeBoard(8, numbered, chessStyle),
  first: 'BLACK',
  mustTakeMost: false,
  menCaptureBackwards: false,
  kingsFly: false,
  farRowMidCapture: 'stops',
  kingMoveLimit: 2 * 40,
  endgames: [],
};

export const brazilian: Variant = {
  ...club,
  name: 'BRAZILIAN',
  board: makeBoard(8, chessStyle, numbered),
  mustTakeMost: true,
  menCaptureBackwards: true,
  kingsFly: true,
  farRowMidCapture: 'goes-on-as-man',
  kingMoveLimit: 2 * 20,
  endgames: brazilianEndgames,
};

export const russian: Variant = {
  ...brazilian,
  name: 'RUSSIAN',
  mustTakeMost: false,
  farRowMidCapture: 'goes-on-as-king',
  kingMoveLimit: 2 * 15,
  endgames: russianEndgames,
};

export const international: Variant = {
  ...brazilian,
  name: 'INTERNATIONAL',
  board: makeBoard(10, numbered),
  startingRows: 4,
  kingMoveLimit: 2 * 25,
  endgames: internationalEndgames,
};

/** The variants that a match can be played in. Events store these names. */
export const variants = {
  HOUSE: house,
  ENGLISH: english,
  BRAZILIAN: brazilian,
  RUSSIAN: russian,
  INTERNATIONAL: international,
} as const;

export type VariantName = keyof typeof variants;

export const variantNames = Object.keys(variants) as VariantName[];

/** The side that opens, then the other. */
export const sidesOf = (name: VariantName) => [variants[name].first, opponent(variants[name].first)] as const;
