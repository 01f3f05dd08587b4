export const errorCodes = [
  'BAD_USER_INPUT',
  'NOT_FOUND',
  'ALREADY_EXISTS',
  'LIMIT_EXCEEDED',
  'REQUEST_ID_REUSED',
  'STALE',
  'UNAVAILABLE',
  'UNAUTHENTICATED',
  'FORBIDDEN',
  'RATE_LIMITED',
  'TOO_MANY_PINS',
  'NOT_YOUR_TURN',
  'ILLEGAL_MOVE',
  'AMBIGUOUS_MOVE',
  'CAPTURE_REQUIRED',
  'MATCH_OVER',
  'SELF_ATTACK',
  'ALLY_ATTACK',
  'OUT_OF_RANGE',
  'DEAD',
  'NOT_AN_ALLY',
  'NOT_A_CHARACTER',
] as const;

export type ErrorCode = (typeof errorCodes)[number];

/** The values that a refusal's message names, as data, so that a client can word it in any language. */
export type Details = Readonly<Record<string, unknown>>;

/** Why a command was turned down. It changed nothing. */
export class Refusal {
  constructor(
    readonly code: ErrorCode,
    readonly message: string,
    readonly details: Details = {},
  ) {}
}

/** Carries a refusal through a promise, from the engine to the transport that words it. */
export class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.message);
  }
}

/** For the edge of the pure code: gives the value, or throws its refusal. */
export function orThrow<T>(value: T | Refusal): T {
  if (value instanceof Refusal) throw new Refused(value);
  return value;
}

/** The refusal of a call whose `ifVersion` no longer holds, if it does not. */
export function staleVersion(ifVersion: number | undefined, version: number): Refusal | undefined {
  if (ifVersion === undefined || ifVersion === version) return undefined;
  return new Refusal('STALE', `This call was for version ${ifVersion}, but the version is now ${version}.`, {
    ifVersion,
    version,
  });
}
