import { once } from 'node:events';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { Webhook } from 'standardwebhooks';
import type { ResultEvent } from '../feed/read.ts';
import type { Receiver } from './settings.ts';

/** Standard Webhooks asks for 15 to 30 s. */
const answerWithinMs = 30_000;
/** A wrong date in a reply must not silence a receiver for good. */
const longestRetryAfterMs = 24 * 60 * 60 * 1000;

export interface Failure {
  readonly why: string;
  /** The wait that the receiver asked for, or Infinity where it wants no more. */
  readonly waitMs: number;
}

function askedWait({ statusCode, headers: { 'retry-after': after = '' } }: IncomingMessage): number {
  if (statusCode === 410) return Infinity;
  const ms = /^\d+$/.test(after) ? Number(after) * 1000 : Date.parse(after) - Date.now();
  return ms > 0 ? Math.min(ms, longestRetryAfterMs) : 0;
}

/** Posts one result, signed by the Standard Webhooks scheme. Gives why it was not taken, if it was not. */
export async function post(
  { address, secrets }: Pick<Receiver, 'address' | 'secrets'>,
  { id, number, at, type, data }: ResultEvent,
  stopping: AbortSignal,
  withinMs = answerWithinMs,
): Promise<Failure | undefined> {
  const body = JSON.stringify({ type, timestamp: at, id, number, data });
  const now = new Date();
  const url = new URL(address);
  // Not `fetch`, which refuses the ports that browsers do, such as 6000 and 10080.
  const request = (url.protocol === 'https:' ? https : http).request(url, {
    method: 'POST',
    headers: {
      'content-type': 'application/json',
      'user-agent': 'Placar',
      'webhook-id': id,
      'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
      'webhook-signature': secrets.map((secret) => new Webhook(secret).sign(id, now, body)).join(' '),
    },
    signal: stopping,
  });
  const late = new Error(`it did not answer in ${withinMs / 1000} s`);
  // It also ends a reply whose body never does, after its status has counted.
  const timer = setTimeout(() => request.destroy(late), withinMs);
  request.on('close', () => clearTimeout(timer)).on('error', () => undefined);
  try {
    const [response] = (await once(request.end(body), 'response')) as [IncomingMessage];
    const { statusCode = 0 } = response.resume();
    if (statusCode >= 200 && statusCode < 300) return undefined;
    return { why: `it answered ${statusCode}`, waitMs: askedWait(response) };
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    return { why: error === late ? message : `it could not be reached (${code ?? message})`, waitMs: 0 };
  }
}
