import { sameData } from './same-data.ts';

/** The codes that any module may give. A module declares its own beside its rules. */
export const sharedCodes = [
  'BAD_USER_INPUT',
  'NOT_FOUND',
  'ALREADY_EXISTS',
  'IN_USE',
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

/** Why a call was turned down. `Own` is a module's own codes. */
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

const v8 = Error as { stackTraceLimit?: number | undefined };

/** Carries a refusal through a promise, from the engine to the transport that words it. */
export class Refused extends Error {
  readonly refusal: Refusal;

  constructor(refusal: Refusal) {
    // It is an answer and no fault, and a stack would be most of what it costs.
    const { stackTraceLimit } = v8;
    v8.stackTraceLimit = 0;
    super(refusal.message);
    v8.stackTraceLimit = stackTraceLimit;
    this.refusal = refusal;
  }
}

export function refusedAs(error: unknown, ...codes: string[]): error is Refused {
  return error instanceof Refused && codes.includes(error.refusal.code);
}

/** What comes of a call, or undefined where it is refused with one of these codes. */
export async function unlessRefused<T>(call: () => Promise<T>, ...codes: string[]): Promise<T | undefined> {
  try {
    return await call();
  } catch (error) {
    if (refusedAs(error, ...codes)) return undefined;
    throw error;
  }
}

/** For the edge of the pure code: gives the value, or throws its refusal. */
export function orThrow<T>(value: T | Refusal): T {
  if (value instanceof Refusal) throw new Refused(value);
  return value;
}

/** A refusal whose type tells its code, its `details.reason` if it has one, and its other details. */
export interface Known<Code extends string, Reason extends string | null, Own> extends Refusal {
  readonly code: Code;
  readonly details: Details & Own & { readonly reason?: Reason };
}

/** Has a row for each way in which a kind of stream refuses. The pages' words are typed against it, by `WordsFor`. */
export type RefusalTable<OwnCode extends string = never> = Record<
  string,
  (...values: never) => { readonly code: SharedCode | OwnCode }
>;

/** Starts a row of such a table. `reason` is null where the code says it all. */
export const refusal = <Code extends string, Reason extends string | null, Own extends object = object>(
  code: Code,
  reason: Reason,
  own?: Own,
) => ({
  saying: (message: string) =>
    new Refusal<Code>(code, message, { ...(reason && { reason }), ...own }) as Known<Code, Reason, Own>,
});

const withCode =
  <Code extends SharedCode>(code: Code) =>
  <Reason extends string | null, Own extends object = object>(reason: Reason, own?: Own) =>
    refusal(code, reason, own);

export const notFound = withCode('NOT_FOUND');
export const exists = withCode('ALREADY_EXISTS');
/** For a removal of something that has results. Its details say what holds it. */
export const inUse = withCode('IN_USE');
export const overLimit = withCode('LIMIT_EXCEEDED');
export const stale = withCode('STALE');
export const barred = withCode('FORBIDDEN');
export const bad = <Reason extends string | null, Own extends object = object>(
  field: string,
  reason: Reason,
  own?: Own,
) => refusal('BAD_USER_INPUT', reason, { field, ...own } as Own);

/** The same refusal, with details that say where in a long call it arose. */
export const withDetails = ({ code, message, details }: Refusal, more: Details, prefix = '') =>
  new Refusal<string>(code, prefix + message, { ...more, ...details });

/** The refusal of a call whose `ifVersion` no longer holds, if it does not. */
export function staleVersion(ifVersion: number | undefined, version: number) {
  if (ifVersion === undefined || ifVersion === version) return undefined;
  const message = `This call was for version ${ifVersion}, but the version is now ${version}.`;
  return stale(null, { ifVersion, version }).saying(message);
}

/** Guards a call that replaces a value whole. `seen` is what its argument `guard` says that the value is, if it is given. */
export function wouldOverwrite(
  guard: string,
  { seen, now, wanted }: Record<'seen' | 'now' | 'wanted', unknown>,
) {
  if (seen === undefined || sameData(seen, now) || sameData(wanted, now)) return undefined;
  const message = `What this call would replace is no longer as ${guard} has it. Read it again.`;
  return stale('changed-meanwhile', { field: guard }).saying(message);
}
