import { orThrow, Refusal, Refused } from '#contract/refusal.ts';
import { optional, parse, quote, requestId } from '#contract/fields.ts';
import type { Body } from './body.ts';
import type { RestRequest } from './endpoint.ts';

const anyRequestId = optional(requestId);

/** A string as RFC 8941 writes it, which is the form that the header's draft gives. */
const quoted = /^"((?:[^"\\]|\\["\\])*)"$/;

/** A call's request id: its Idempotency-Key, or `requestId` in its body. */
export function requestIdOf({ idempotencyKey: key }: RestRequest, body?: Body): string | undefined {
  const bare = key?.replace(quoted, (_, inner: string) => inner.replace(/\\(.)/g, '$1'));
  const given = body?.get('requestId');
  const inBody = orThrow(parse(anyRequestId, typeof given === 'number' ? String(given) : given, 'requestId'));
  if (bare !== undefined && inBody !== undefined && inBody !== bare) {
    const message = `requestId is ${quote(inBody)} in the body, but the Idempotency-Key is ${quote(bare)}.`;
    throw new Refused(new Refusal('BAD_USER_INPUT', message, { field: 'requestId', reason: 'two-ids' }));
  }
  return bare ?? inBody;
}
