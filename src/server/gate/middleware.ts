import cors, { type CorsOptions } from 'cors';
import type { RequestHandler } from 'express';
import type { Caller } from '#api/caller.ts';
import { refusalHeaders, refusalStatus, send, type RestLocals } from '#api/rest/router.ts';
import { Refused } from '#contract/refusal.ts';
import { anyReader, isAmong } from '#input/origins.ts';
import type { Gate } from './gate.ts';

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

/** Each game's routes word a refusal in their own way, so they admit a request themselves. */
export function offerAdmission(gate: Gate): RequestHandler {
  return (request, response, next) => {
    (response.locals as RestLocals).admit = () => gate.admit(request);
    next();
  };
}

/** A page whose socket is refused could not say why, so the refusal takes its place. */
export function admitPages(gate: Gate): RequestHandler {
  return (request, response, next) => {
    const refusal = gate.pageRefusal(request);
    if (refusal) response.status(403).type('text').send(`${refusal.message}\n`);
    else next();
  };
}

export interface GraphqlLocals {
  caller: Caller;
}

/** Admits a GraphQL request before its body is read. */
export function admitGraphql(gate: Gate): RequestHandler {
  return (request, response, next) => {
    try {
      (response.locals as GraphqlLocals).caller = gate.admit(request);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      const { message, code, details } = error.refusal;
      const body = { errors: [{ message, extensions: { code, details } }] };
      send(response, { status: refusalStatus(error), headers: refusalHeaders(error), body });
      return;
    }
    next();
  };
}
