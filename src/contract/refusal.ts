import { sameData } from './same-data.ts';

/** The codes that any module may give. A module declares its own beside its rules. */
export const sharedCodes = [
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
] as const;

export type SharedCode = (typeof sharedCodes)[number];

/** The values that a refusal's message names, as data, so that a client can word it in any language. */
export type Details = Readonly<Record<string, unknown>>;

/** Why a command was turned down. It changed nothing. `Own` is a module's own codes. */
export class Refusal<Own extends string = never> {
  readonly code: string;

  constructor(
    code: SharedCode | NoInfer<Own>,
    readonly message: string,
    readonly details: Details = {},
  ) {
    this.code = code;
  }
}

/** Carries a refusal through a promise, from the engine to the transport that words it. */
export class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.message);
  }
}

export function refusedAs(error: unknown, ...codes: string[]): error is Refused {
  return error instanceof Refused && codes.includes(error.refusal.code);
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

/** Guards a call that replaces a value whole. `seen` is what its argument `guard` says that the value is, if it is given. */
export function wouldOverwrite(
  guard: string,
  { seen, now, wanted }: Record<'seen' | 'now' | 'wanted', unknown>,
): Refusal | undefined {
  if (seen === undefined || sameData(seen, now) || sameData(wanted, now)) return undefined;
  return new Refusal(
    'STALE',
    `What this call would replace is no longer as ${guard} has it. Read it again.`,
    {
      reason: 'changed-meanwhile',
      field: guard,
    },
  );
}
