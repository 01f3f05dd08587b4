import { ApolloServer, type ApolloServerPlugin, type GraphQLRequestListener } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginInlineTraceDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import type { GraphQLSchema } from 'graphql';
import type { Logger } from 'pino';
import { Documents } from './documents.ts';
import { formatError } from './errors.ts';
import { preparePlugin, requestIdIn, type HttpContext } from './prepare-plugin.ts';

/** The request that each error belongs to, of which Apollo's `formatError` is not told. */
const requestIds = new WeakMap<object, string | undefined>();
const noting: GraphQLRequestListener<HttpContext> = {
  didEncounterErrors({ errors, request }) {
    for (const error of errors) requestIds.set(error, requestIdIn(request));
    return Promise.resolve();
  },
};
const noteRequests: ApolloServerPlugin<HttpContext> = { requestDidStart: () => Promise.resolve(noting) };

/** GraphQL over HTTP. */
export async function startApollo(schema: GraphQLSchema, log: Logger): Promise<ApolloServer<HttpContext>> {
  const apollo = new ApolloServer<HttpContext>({
    schema,
    logger: log,
    introspection: true,
    // It would refuse a query by plain GET, as urql sends it. The gate keeps other sites from writing.
    csrfPrevention: false,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    persistedQueries: false,
    documentStore: null,
    formatError: (_formatted, error) => formatError(error, log, requestIds.get(error as object)),
    plugins: [
      preparePlugin(new Documents(schema), log),
      noteRequests,
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginInlineTraceDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
  });
  await apollo.start();
  return apollo;
}
