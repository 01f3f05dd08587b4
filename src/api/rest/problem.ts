import { STATUS_CODES } from 'node:http';
import type { Details } from '#contract/refusal.ts';
import type { Reply } from './endpoint.ts';

/** RFC 9457 problem details, with the code and values that GraphQL gives too. */
export function problem(
  status: number,
  { code, message, details }: { code: string; message: string; details?: Details },
): Reply {
  return {
    status,
    headers: { 'Content-Type': 'application/problem+json; charset=utf-8' },
    body: {
      type: 'about:blank',
      title: STATUS_CODES[status],
      status,
      detail: message,
      code,
      details: details ?? {},
    },
  };
}
