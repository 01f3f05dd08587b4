import type { ApolloServer } from '@apollo/server';
import { expressMiddleware } from '@as-integrations/express5';
import express, { type Express } from 'express';
import type { Logger } from 'pino';
import type { Caller, Context } from '../api/caller.ts';
import type { GameModule } from '../api/game-module.ts';
import { send, type RestLocals } from '../api/rest/router.ts';
import { failedRequests, unknownPaths } from './http-errors.ts';
import { pages } from './pages.ts';

interface Parts {
  readonly modules: readonly GameModule[];
  readonly apollo: ApolloServer<Context>;
  readonly admit: () => Caller;
  readonly log: Logger;
}

/** Everything that is served over plain HTTP. */
export function httpApp({ modules, apollo, admit, log }: Parts): Express {
  const app = express().disable('x-powered-by').disable('etag');
  app.use((_request, response, next) => {
    (response.locals as RestLocals).admit = admit;
    next();
  });
  for (const { routes } of modules) if (routes) app.use(routes);
  app.get('/healthz', (_request, response) => send(response, { body: { status: 'alive' } }));
  app.use(pages());
  app.all(
    '/graphql',
    express.json({ limit: 2 * 1024 * 1024 }),
    (request, response, next) => {
      // Apollo takes a missing body for a missing parser, and answers 500.
      request.body ??= {};
      response.setHeader('Cache-Control', 'no-store');
      next();
    },
    expressMiddleware(apollo, { context: () => Promise.resolve({ caller: admit() }) }),
  );
  app.use(unknownPaths);
  app.use(failedRequests(log));
  return app;
}
