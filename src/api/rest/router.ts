import { Router, type NextFunction, type Request, type Response } from 'express';
import type { ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';
import { Refused, type Refusal, type SharedCode } from '#contract/refusal.ts';
import type { Need } from '../access/needs.ts';
import type { Caller } from '../caller.ts';
import { BodyTooLarge, readBody, readFile, type Body } from './body.ts';

export interface RestRequest {
  readonly caller: Caller;
  /** A parameter of the route's path. */
  readonly param: (name: string) => string;
  /** The parameters after the path's question mark. */
  readonly query: () => unknown;
  /** The header as it was sent. `requestIdOf` reads it. */
  readonly idempotencyKey: string | undefined;
  readonly body: () => Promise<Body>;
  /** In place of `body`, where that is a file. */
  readonly file: (encoding?: string) => Promise<string>;
}

export interface Reply {
  /** 200 unless given. */
  readonly status?: number;
  readonly headers?: Readonly<Record<string, string>>;
  readonly body?: unknown;
  /** In place of a JSON body: text that is sent as it is made. */
  readonly chunks?: AsyncIterable<string> | Iterable<string>;
}

/** What a path asks of its caller, and then what it does. */
type Handler = readonly [Need<RestRequest>, (request: RestRequest) => Promise<Reply> | Reply];

/** Paths in the order in which they are tried, each with its methods. HEAD is GET unless it is given. */
export type Routes = Readonly<Record<string, Partial<Record<'GET' | 'HEAD' | 'POST' | 'DELETE', Handler>>>>;

/** Words a refusal. `status` is set where its code has one, and is then to be used. */
export type RefusalFormat = (refusal: Refusal, status: number | undefined) => Reply;

type Statuses = Readonly<Record<string, number>>;

const sharedStatuses: Statuses = {
  BAD_USER_INPUT: 400,
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  REQUEST_ID_REUSED: 409,
  RATE_LIMITED: 429,
  UNAVAILABLE: 503,
} satisfies Partial<Record<SharedCode, number>>;

/** What the server leaves in `response.locals` for these routes. */
export interface RestLocals {
  /** May throw `Refused`. */
  admit: () => Caller;
}

/** `statuses` are those of the module's own refusal codes. */
export function restRouter(routes: Routes, statuses: Statuses, word: RefusalFormat): Router {
  const format: RefusalFormat = (refusal, status) => word(refusal, status ?? statuses[refusal.code]);
  const router = Router();
  for (const [path, methods] of Object.entries(routes)) {
    const handlers = new Map<string, Handler | undefined>(Object.entries({ HEAD: methods.GET, ...methods }));
    router.all(path, (request: Request, response: Response, next: NextFunction) => {
      const handler = handlers.get(request.method);
      if (!handler) {
        next();
        return;
      }
      answer(handler, request, response, format).then((reply) => send(response, reply), next);
    });
  }
  return router;
}

async function answer(
  [need, handle]: Handler,
  request: Request,
  response: Response,
  format: RefusalFormat,
): Promise<Reply> {
  try {
    const given: RestRequest = {
      caller: (response.locals as RestLocals).admit(),
      param: (name) => String(request.params[name]),
      query: () => request.query,
      idempotencyKey: request.get('idempotency-key'),
      body: () => readBody(request),
      file: (encoding) => readFile(request, encoding),
    };
    need(given.caller.permit, given, undefined);
    return await handle(given);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    const reply = format(error.refusal, refusalStatus(error));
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
