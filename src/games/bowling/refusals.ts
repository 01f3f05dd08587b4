/** Bowling's own codes, each with its status on a REST path. */
export const refusals = {
  TOO_MANY_PINS: 422,
  LIMIT_REACHED: 409,
  OUT_OF_ORDER: 409,
  LANE_TAKEN: 409,
};

export type BowlingCode = keyof typeof refusals;
