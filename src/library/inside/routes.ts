import { Router, type Request as Incoming, type Response as Outgoing } from 'express';
import { pipeline } from 'node:stream/promises';
import type { Permit } from '#api/access/permit.ts';
import type { Module } from '#api/module.ts';
import { readBytes } from '#api/rest/body.ts';
import { problem } from '#api/rest/problem.ts';
import { refusalHeaders, refusalStatus, send, type RestLocals } from '#api/rest/router.ts';
import { Refusal as CallRefusal } from '#client/refusal.ts';
import { quote } from '#contract/fields.ts';
import { orThrow, Refusal, Refused } from '#contract/refusal.ts';
import { isPathTaken } from '#server/game-pages/check.ts';
import type { InProcess } from '#server/in-process.ts';
import { StartupError } from '#startup-error.ts';
import type { ServedGame } from '../game/served.ts';
import { callsOf } from './calls.ts';
import type { RouteCaller, RouteHandler, Routes } from './types.ts';

const largestBody = 1024 * 1024;

const form = /^(GET|POST|PUT|PATCH|DELETE) (?:\/(?::[a-z_]\w*|[\w.~-]+))+$/i;

/** These say that the route's own operation is wrong, which is nothing that its client could mend. */
const ownMistakes = /^(INTERNAL_SERVER_ERROR|GRAPHQL_\w+|BAD_REQUEST)$/;

function faultIn(route: string, handler: unknown, served: readonly Module[]): string | undefined {
  const first = route.split('/')[1]?.toLowerCase() ?? '';
  const isOfGame = served.some(({ name, site }) => name === first && (site?.folder ?? site?.tables));
  if (/^\w+ \/$/.test(route)) return "would hide Placar's home page";
  if (!form.test(route))
    return 'must be GET, POST, PUT, PATCH or DELETE and a path, as in "GET /hello/:name"';
  if (first.startsWith(':')) return "would hide Placar's own paths. Start its path with a fixed word";
  if (isOfGame || first === 'openapi.json' || isPathTaken(first, served))
    return `is under /${first}, which Placar serves itself. Start its path with another word, such as /api`;
  return typeof handler === 'function' ? undefined : 'must be a function that gives a Response';
}

/** Throws a `StartupError` that names any route which could not be served. */
export function checkRoutes(routes: unknown, served: readonly Module[]): void {
  if (typeof routes !== 'object' || routes === null || Array.isArray(routes))
    throw new StartupError('The option routes is an object, as { "GET /hello/:name": (request) => … }.');
  for (const [route, handler] of Object.entries(routes)) {
    const fault = faultIn(route, handler, served);
    if (fault) throw new StartupError(`The route ${quote(route)} ${fault}.`);
  }
}

const roleOf = ({ lack, grants: [grant] }: Permit): RouteCaller['role'] =>
  lack ? 'NOBODY' : grant ? (grant.role ?? 'TOKEN') : 'OPERATOR';

async function standardRequest(incoming: Incoming, hasBody: boolean): Promise<Request> {
  const { method, originalUrl, headers, headersDistinct } = incoming;
  const origin = URL.parse(`http://${headers.host ?? ''}`)?.origin ?? 'http://localhost';
  return new Request(new URL(originalUrl, origin), {
    method,
    headers: Object.entries(headersDistinct).flatMap(([name, values = []]) =>
      values.map((value): [string, string] => [name, value]),
    ),
    body: hasBody ? await readBytes(incoming, largestBody) : null,
  });
}

async function sendStandard({ status, headers, body }: Response, outgoing: Outgoing): Promise<void> {
  outgoing.status(status).setHeader('Cache-Control', 'no-store');
  for (const [name, value] of headers)
    outgoing.setHeader(name, name === 'set-cookie' ? headers.getSetCookie() : value);
  if (!body) outgoing.end();
  // A failure half-way cuts the connection, so that the client cannot take a part for the whole.
  else await pipeline(body, outgoing).catch(() => outgoing.destroy());
}

/** Serves checked routes. Any error but a refusal goes on to the server's handler of faults. */
export function ownRouter(routes: Routes, server: InProcess, games: readonly ServedGame[]): Router {
  const { gate } = server;
  async function answer(route: string, handler: RouteHandler, incoming: Incoming, outgoing: Outgoing) {
    const { permit } = await (outgoing.locals as RestLocals).admit();
    // A route may act as the operator, so a page that may only read gets no further than GET.
    const writes = incoming.method !== 'GET' && incoming.method !== 'HEAD';
    if (writes) orThrow(permit.writesRefused);
    const callsAs = (holder: Permit) => callsOf(server, games, holder, () => !outgoing.closed);
    const response: unknown = await handler(await standardRequest(incoming, writes), {
      params: { ...incoming.params } as Record<string, string>,
      caller: { ...callsAs(permit), role: roleOf(permit), person: permit.person },
      placar: callsAs(gate.owner()),
    });
    if (response instanceof Response && response.type !== 'error' && !response.bodyUsed)
      return sendStandard(response, outgoing);
    throw new Error(`The route ${route} must give a new Response, such as Response.json(data).`);
  }
  const router = Router();
  for (const [route, handler] of Object.entries(routes)) {
    const [method, path] = route.split(' ') as [string, string];
    router[method.toLowerCase() as 'get'](path, (incoming, outgoing) =>
      answer(route, handler, incoming, outgoing).catch((error: unknown) => {
        const refused = refusedIn(error);
        // Express would take an error's own `status`, or the word "route", for an instruction.
        if (!refused) throw new Error(`The route ${route} failed`, { cause: error });
        const reply = problem(refusalStatus(refused) ?? 422, refused.refusal);
        send(outgoing, { ...reply, headers: { ...reply.headers, ...refusalHeaders(refused) } });
      }),
    );
  }
  return router;
}

function refusedIn(error: unknown): Refused | undefined {
  if (error instanceof CallRefusal && !ownMistakes.test(error.code))
    return new Refused(new Refusal<string>(error.code, error.message, error.details));
  return error instanceof Refused ? error : undefined;
}
