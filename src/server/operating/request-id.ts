import { randomBytes } from 'node:crypto';
import type { IncomingMessage } from 'node:http';

export const requestIdHeader = 'x-request-id';

const sane = /^[\w.:=+/@-]{1,128}$/;
const prefix = randomBytes(6).toString('hex');
let count = 0;

export const newRequestId = (): string => `${prefix}-${(count += 1)}`;

/** The request's own id if it is sane, or a new one. It is left in the headers, where all can find it. */
export function requestIdForLog({ headers }: IncomingMessage): string {
  const given = headers[requestIdHeader];
  return typeof given === 'string' && sane.test(given) ? given : (headers[requestIdHeader] = newRequestId());
}
