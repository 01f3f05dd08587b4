import cors, { type CorsOptions } from 'cors';
import { json, type ErrorRequestHandler, type Request, type RequestHandler } from 'express';
import type { Caller } from '#api/caller.ts';
import { readAhead } from '#api/rest/body.ts';
import { refusalHeaders, refusalStatus, send, type RestLocals } from '#api/rest/router.ts';
import { orThrow, Refused } from '#contract/refusal.ts';
import { anyReader, isAmong } from '#input/origins.ts';
import { formatRefusal } from '../graphql/errors.ts';
import type { Tab } from '../load/tab.ts';
import type { Gate } from './gate.ts';
import { mayWrite, type Visitor } from './visitor.ts';

/** Lets pages on these origins read replies. The gate is what stops the others. */
export function crossOrigin(origins: readonly string[]): RequestHandler[] {
  const exposedHeaders = [
    'Placar-Bumpers',
    'Placar-Discarded',
    'Placar-Practice',
    'Retry-After',
    'X-Request-Id',
  ];
  const mayRead = (page: string) => origins.includes(anyReader) || isAmong(origins, page);
  // Given a list, `cors` says Vary: Origin also in a reply that the page may not read.
  const origin: CorsOptions['origin'] = (page, answer) => answer(null, page && mayRead(page) ? [page] : []);
  return origins.length > 0 ? [cors({ origin, exposedHeaders, maxAge: 600 })] : [];
}

/** What Node and Express spend on a request besides its answer, and on sending a file. */
const [requestMs, fileMs] = [0.1, 0.2];
/** Reading a body and parsing it. */
const byteMs = 1e-5;
const smallBody = 64 * 1024;
const largestGraphqlBody = 2 * 1024 * 1024;

/** Undefined where a request may go on at once. Otherwise it resolves in its turn, or throws `Refused`. */
function turn(tab: Tab, ms: number): Promise<void> | undefined {
  let started = false as boolean;
  const waiting = new Promise<void>((resolve, reject) => {
    const start = () => {
      started = true;
      tab.charge(ms);
      resolve();
    };
    tab.take({ since: performance.now(), start, refuse: (why) => reject(new Refused(why)) });
  });
  return started ? undefined : waiting;
}

const reads = ({ method }: Request) => method === 'GET' || method === 'HEAD';

/** Each game's routes word a refusal in their own way, so they admit a request themselves. */
export function offerAdmission(gate: Gate): RequestHandler {
  return (request, response, next) => {
    (response.locals as RestLocals).admit = async () => {
      const visitor = gate.admit(request);
      const tab = reads(request) ? visitor.calls : visitor.writes;
      orThrow(tab.account.count());
      const waiting = turn(tab, requestMs);
      if (waiting && !reads(request)) readAhead(request, response);
      await waiting;
      return visitor.caller(tab);
    };
    next();
  };
}

/** A page whose socket is refused could not say why, so the refusal takes its place. */
export function admitPages(gate: Gate): RequestHandler {
  return async (request, response, next) => {
    try {
      orThrow(gate.pageRefusal(request));
      if (reads(request)) await turn(gate.filesTab(request), requestMs + fileMs);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      response.status(refusalStatus(error) ?? 403).set(refusalHeaders(error));
      response.type('text').send(`${error.message}\n`);
      return;
    }
    next();
  };
}

export interface GraphqlLocals {
  visitor: Visitor;
  caller: Caller;
}

/** Admits a GraphQL request before its body is read, and has it wait for its turn after. A large body needs a turn of its own. */
export function admitGraphql(gate: Gate): (RequestHandler | ErrorRequestHandler)[] {
  const bodyBytes = new WeakMap<object, number>();
  const admit: RequestHandler = async (request, response, next) => {
    const { writes } = ((response.locals as GraphqlLocals).visitor = gate.admit(request));
    if (Number(request.headers['content-length']) > smallBody) await turn(writes, byteMs * smallBody);
    next();
  };
  const wait: RequestHandler = async (request, response, next) => {
    const locals = response.locals as GraphqlLocals;
    const given: unknown = (request.body as { query?: unknown } | undefined)?.query;
    const query = typeof given === 'string' ? given : '';
    const tab = locals.visitor.tabFor(query);
    tab.charge(byteMs * (bodyBytes.get(request) ?? 0));
    orThrow(tab.account.count());
    await turn(tab, requestMs);
    if (locals.visitor.gone && !mayWrite(query)) return;
    locals.caller = locals.visitor.caller(tab);
    next();
  };
  const read = json({
    limit: largestGraphqlBody,
    verify: (request, _response, { length }) => bodyBytes.set(request, length),
  });
  return [admit, read, wait, answerRefusal];
}

const answerRefusal: ErrorRequestHandler = (error, _request, response, next) => {
  if (!(error instanceof Refused)) {
    next(error);
    return;
  }
  const body = { errors: [formatRefusal(error.refusal)] };
  send(response, { status: refusalStatus(error), headers: refusalHeaders(error), body });
};
