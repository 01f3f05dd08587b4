import { STATUS_CODES, type IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { problem } from '#api/rest/problem.ts';
import { refusalStatus } from '#api/rest/router.ts';
import { Refusal, Refused } from '#contract/refusal.ts';
import type { Gate, SocketAdmission } from './gate.ts';

/** Admits a request for a WebSocket, or answers it with the refusal and gives nothing. */
export function admitUpgrade(
  gate: Gate,
  request: IncomingMessage,
  wire: Duplex,
): SocketAdmission | undefined {
  try {
    if (/^\/graphql\/?(\?|$)/i.test(request.url ?? '')) return gate.admitSocket(request);
    throw new Refused(new Refusal('NOT_FOUND', 'WebSockets are served at /graphql.'));
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    const status = refusalStatus(error) ?? 400;
    const head = `HTTP/1.1 ${status} ${STATUS_CODES[status] ?? ''}\r\nConnection: close\r\nX-Content-Type-Options: nosniff\r\nContent-Type: application/problem+json`;
    wire
      .on('error', () => undefined)
      .end(`${head}\r\n\r\n${JSON.stringify(problem(status, error.refusal).body)}`, () => wire.destroy());
    return undefined;
  }
}
