import type { ApolloServer } from '@apollo/server';
import { expressMiddleware } from '@as-integrations/express5';
import express, { type Express, type RequestHandler, type Response, type Router } from 'express';
import type { Logger } from 'pino';
import type { Module } from '#api/module.ts';
import { openApiDocument } from '#api/rest/openapi.ts';
import { restRouter, send } from '#api/rest/router.ts';
import { version } from '#manifest.ts';
import { gamePages, type GamePagesConfig } from './game-pages/router.ts';
import type { Gate } from './gate/gate.ts';
import {
  admitGraphql,
  admitPages,
  crossOrigin,
  offerAdmission,
  type GraphqlLocals,
} from './gate/middleware.ts';
import { Meter } from './graphql/limits/meter.ts';
import type { HttpContext } from './graphql/prepare-plugin.ts';
import { failedRequests, unknownPaths } from './http-errors.ts';
import { missingPages, pages } from './pages.ts';

interface Parts {
  readonly modules: readonly Module[];
  readonly apollo: ApolloServer<HttpContext>;
  readonly eventStreams: RequestHandler;
  readonly gate: Gate;
  readonly origins: readonly string[];
  readonly timeZone: string;
  readonly site: GamePagesConfig;
  /** /readyz and /metrics. */
  readonly operating: Router;
  /** Those of the program that has started the server. */
  readonly ownRoutes: Router | undefined;
  readonly log: Logger;
}

/** Everything that is served over plain HTTP. */
export function httpApp({
  modules,
  apollo,
  eventStreams,
  gate,
  origins,
  timeZone,
  site,
  operating,
  ownRoutes,
  log,
}: Parts): Express {
  const graphql: RequestHandler[] = [
    (request, response, next) => {
      // Apollo takes a missing body for a missing parser, and answers 500.
      request.body ??= {};
      response.setHeader('Cache-Control', 'no-store');
      next();
    },
    eventStreams,
    expressMiddleware(apollo, { context: ({ res }) => Promise.resolve(contextOf(res)) }),
  ];
  const app = express().disable('x-powered-by').disable('etag');
  app.use([...crossOrigin(origins), offerAdmission(gate)]);
  // A router on the way could cost a turn of the loop, after which the body of a client that has hung up is lost.
  app.post('/graphql', admitGraphql(gate), graphql);
  for (const { endpoints, refusals } of modules) if (endpoints) app.use(restRouter(endpoints, refusals));
  app.get('/healthz', (_request, response) => send(response, { body: { status: 'alive' } }));
  app.use(operating, admitPages(gate));
  const openApi = openApiDocument(version, modules);
  app.get('/openapi.json', (_request, response) => send(response, { body: openApi }));
  app.use(
    pages(
      modules.flatMap((module) => Object.values(module.pages ?? {})),
      { origins, timeZone },
    ),
  );
  app.all('/graphql', admitGraphql(gate), graphql);
  app.use(gamePages(modules, site));
  if (ownRoutes) app.use(ownRoutes);
  app.use(...missingPages({ origins, timeZone }), unknownPaths);
  app.use(failedRequests(log));
  return app;
}

function contextOf(response: Response): HttpContext {
  const { caller } = response.locals as GraphqlLocals;
  const meter = new Meter(caller.payer);
  // A client that has gone needs no result, and must not keep its turn.
  response.on('close', () => meter.stop());
  const read = () =>
    new Promise((resolve) => (response.closed ? resolve(undefined) : response.on('close', resolve)));
  return { caller, meter, read };
}
