/** Checkers' own codes, each with its status on a REST path. The specification gives a broken rule a 400. */
export const refusals = {
  NOT_YOUR_TURN: 400,
  ILLEGAL_MOVE: 400,
  AMBIGUOUS_MOVE: 400,
  CAPTURE_REQUIRED: 400,
  MATCH_OVER: 400,
  ROUND_UNFINISHED: 422,
  ROUND_HAS_RESULTS: 422,
  NO_PAIRING: 422,
  TOURNAMENT_OVER: 422,
};

export type CheckersCode = keyof typeof refusals;
