/** Bowling's own codes, each with its status on a REST path. */
export const refusals = {
  TOO_MANY_PINS: 422,
};

export type BowlingCode = keyof typeof refusals;
