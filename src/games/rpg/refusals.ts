/** RPG combat's own codes, each with its status on a REST path. */
export const refusals = {
  SELF_ATTACK: 422,
  ALLY_ATTACK: 422,
  OUT_OF_RANGE: 422,
  DEAD: 422,
  NOT_AN_ALLY: 422,
  NOT_A_CHARACTER: 422,
  NOT_READY: 409,
  TOO_FAR: 422,
};

export type RpgCode = keyof typeof refusals;
