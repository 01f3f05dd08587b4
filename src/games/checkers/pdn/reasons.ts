// The details that come with each reason. The server and the pages each word them.
import type { Side } from '../match/rules/side.ts';

type None = Record<string, never>;

/** A refusal by the rules, as a move or a `fen` would get it. */
export interface RuleRefusal {
  readonly code: string;
  readonly details: Readonly<Record<string, unknown>>;
}

/** Why a game was not read. */
export interface ProblemDetails {
  NO_GAME: None;
  NOT_A_TAG: { text: string };
  NOT_A_MOVE: { text: string };
  OPEN_COMMENT: None;
  OPEN_VARIATION: None;
  STRAY_BRACKET: None;
  TOO_LARGE: { limit: 'moves' | 'characters' | 'tags'; max: number };
  TAG_TOO_LONG: { tag: string; max: number };
  VARIANT_NOT_PLAYED: { tag: 'GameType' | 'Variant'; value: string };
  BAD_FEN: { variant: string; refusal: RuleRefusal };
  BAD_MOVE: { variant: string; side: Side; number: number; move: string; refusal: RuleRefusal };
  TWO_RESULTS: { tag: string; afterMoves: string };
}

/** What was taken for granted in a game that was read. */
export interface AssumptionDetails {
  VARIANT_GUESSED: { variant: string; fits: number; of: number; rivals: string[] };
  VARIANT_TAG_IGNORED: { value: string; variant: string };
  VARIANT_GIVEN: { value: string; variant: string };
  BOARD_TURNED: None;
  RESULT_INTERPRETED: { text: string; result: 'BLACK_WON' | 'WHITE_WON' | 'DRAW' };
  RESULT_AGAINST_BOARD: { winner: Side };
  RESULT_NOT_UNDERSTOOD: { text: string };
  RESULT_LIKE_A_MOVE: { text: string };
  ENDED_BY_REPEATED_TAG: { tag: string };
  NAME_SHORTENED: { name: string };
}

/** Words for every reason. */
export type Wordings<Details> = { readonly [Reason in keyof Details]: (details: Details[Reason]) => string };
