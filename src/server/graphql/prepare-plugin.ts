import { HeaderMap, type ApolloServerPlugin, type GraphQLRequestListener } from '@apollo/server';
import { GraphQLError, OperationTypeNode, parse } from 'graphql';
import type { Logger } from 'pino';
import type { Context } from '#api/caller.ts';
import type { Documents, Prepared } from './documents.ts';
import { blame } from '../operating/operation-log.ts';
import { requestIdHeader } from '../operating/request-id.ts';
import { formatError, formatResult, withCode } from './errors.ts';
import type { Metered } from './limits/meter.ts';

/** Apollo parses the text unless it has a document, so a refused request gets this one. It is never run. */
const standIn = parse('{ __typename }');
const needsSocket =
  'A subscription needs a WebSocket. Connect to this same address with a graphql-ws client.';

/** The context of an operation over HTTP. */
export interface HttpContext extends Context, Metered {
  /** Resolves once the client has read the reply, or gone. */
  readonly read: () => Promise<unknown>;
}

/** Has Apollo take its documents from where the socket does, in place of parsing and validating them. */
export function preparePlugin(documents: Documents, log: Logger): ApolloServerPlugin<HttpContext> {
  const refusing = (errors: GraphQLError[]): GraphQLRequestListener<HttpContext> => ({
    responseForOperation({ request }) {
      blame(errors, request.http?.headers.get(requestIdHeader));
      return Promise.resolve({
        http: { status: 400, headers: new HeaderMap() },
        body: { kind: 'single', singleResult: { errors: errors.map((error) => formatError(error, log)) } },
      });
    },
  });
  const running = ({ executor }: Prepared): GraphQLRequestListener<HttpContext> => ({
    async responseForOperation({ request, contextValue }) {
      const result = await executor.runCompiled(request.variables, contextValue);
      if (!result) return null;
      if (result.errors) blame(result.errors, request.http?.headers.get(requestIdHeader));
      return {
        http: { headers: new HeaderMap() },
        body: { kind: 'single', singleResult: formatResult(result, log) },
      };
    },
    willSendResponse({ request, response: { body }, contextValue: { meter, read } }) {
      const refused = meter.finish({}, read);
      if (refused.errors && body.kind === 'single') {
        blame(refused.errors, request.http?.headers.get(requestIdHeader));
        body.singleResult = formatResult(refused, log);
      }
      return Promise.resolve();
    },
  });
  return {
    requestDidStart(context) {
      const { query, operationName, variables } = context.request;
      if (!query) return Promise.resolve();
      let prepared = documents.prepare({ query, operationName, variables });
      if (!Array.isArray(prepared) && prepared.operation.operation === OperationTypeNode.SUBSCRIPTION)
        prepared = [withCode(new GraphQLError(needsSocket), 'BAD_REQUEST')];
      Object.assign(context, { document: Array.isArray(prepared) ? standIn : prepared.document });
      return Promise.resolve(Array.isArray(prepared) ? refusing(prepared) : running(prepared));
    },
  };
}
