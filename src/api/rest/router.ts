import { Router, type Request, type Response } from 'express';
import type { ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';
import { Refused, type SharedCode } from '#contract/refusal.ts';
import type { Caller } from '../caller.ts';
import { BodyTooLarge, readBody, readFile } from './body.ts';
import type { Endpoint, Reply, RestRequest, Statuses } from './endpoint.ts';
import { problem } from './problem.ts';

const sharedStatuses: Statuses = {
  BAD_USER_INPUT: 400,
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  IN_USE: 409,
  REQUEST_ID_REUSED: 409,
  RATE_LIMITED: 429,
  UNAVAILABLE: 503,
} satisfies Partial<Record<SharedCode, number>>;

/** What the server leaves in `response.locals` for these routes. */
export interface RestLocals {
  /** Resolves in the request's turn. May throw `Refused`. */
  admit: () => Promise<Caller>;
}

export function restRouter(endpoints: readonly Endpoint[], statuses: Statuses = {}): Router {
  const router = Router();
  for (const endpoint of endpoints) {
    const [method, path = ''] = endpoint.route.split(' ');
    router.all(path, (request, response, next) => {
      if (request.method === method || (request.method === 'HEAD' && method === 'GET'))
        answer(endpoint, request, response, statuses).then((reply) => send(response, reply), next);
      else next();
    });
  }
  return router;
}

async function answer(
  endpoint: Endpoint,
  request: Request,
  response: Response,
  statuses: Statuses,
): Promise<Reply> {
  try {
    const caller = await (response.locals as RestLocals).admit();
    const paid = <T>(read: Promise<T>) => read.finally(() => caller.payer.resume());
    const given: RestRequest = {
      caller,
      param: (name) => String(request.params[name]),
      query: () => request.query,
      idempotencyKey: request.get('idempotency-key'),
      body: () => paid(readBody(request)),
      file: (encoding) => paid(readFile(request, encoding)),
    };
    endpoint.needs(given.caller.permit, given, undefined);
    return await endpoint.answer(given);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    const status = refusalStatus(error) ?? statuses[error.refusal.code];
    const reply = endpoint.refusals?.word(error.refusal, status) ?? problem(status ?? 422, error.refusal);
    return { ...reply, headers: { ...reply.headers, ...refusalHeaders(error) } };
  }
}

export function refusalStatus(error: Refused): number | undefined {
  return error instanceof BodyTooLarge ? 413 : sharedStatuses[error.refusal.code];
}

export function refusalHeaders({ refusal: { code } }: Refused): Record<string, string> {
  if (code === 'UNAUTHENTICATED') return { 'WWW-Authenticate': 'Bearer' };
  return code === 'UNAVAILABLE' || code === 'RATE_LIMITED' ? { 'Retry-After': '1' } : {};
}

export function send(response: ServerResponse, { status = 200, headers, body, chunks }: Reply): void {
  const text = body === undefined ? undefined : JSON.stringify(body);
  const content = text && {
    'Content-Type': 'application/json; charset=utf-8',
    'Content-Length': Buffer.byteLength(text),
  };
  response.writeHead(status, { 'Cache-Control': 'no-store', ...content, ...headers });
  // A failure half-way cuts the connection, so that the client cannot take a part for the whole.
  if (chunks) pipeline(chunks, response).catch(() => response.destroy());
  else response.end(text);
}
