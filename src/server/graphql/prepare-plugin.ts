import {
  HeaderMap,
  type ApolloServerPlugin,
  type GraphQLRequest,
  type GraphQLRequestListener,
} from '@apollo/server';
import { GraphQLError, OperationTypeNode, parse, type ExecutionResult } from 'graphql';
import type { Logger } from 'pino';
import type { Context } from '#api/caller.ts';
import type { Documents, Prepared } from './documents.ts';
import { requestIdHeader } from '../operating/request-id.ts';
import { formatResult, withCode } from './errors.ts';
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

export const requestIdIn = ({ http }: GraphQLRequest) => http?.headers.get(requestIdHeader);

/** Has Apollo take its documents from where the socket does, in place of parsing and validating them. */
export function preparePlugin(documents: Documents, log: Logger): ApolloServerPlugin<HttpContext> {
  const bodyOf = (result: ExecutionResult, request: GraphQLRequest) =>
    ({ kind: 'single', singleResult: formatResult(result, log, requestIdIn(request)) }) as const;
  const refusing = (errors: GraphQLError[]): GraphQLRequestListener<HttpContext> => ({
    responseForOperation: ({ request }) =>
      Promise.resolve({ http: { status: 400, headers: new HeaderMap() }, body: bodyOf({ errors }, request) }),
  });
  const running = ({ executor }: Prepared): GraphQLRequestListener<HttpContext> => ({
    async responseForOperation({ request, contextValue }) {
      const result = await executor.runCompiled(request.variables, contextValue);
      return result ? { http: { headers: new HeaderMap() }, body: bodyOf(result, request) } : null;
    },
    willSendResponse({ request, response, contextValue: { meter, read } }) {
      const refused = meter.finish({}, read);
      if (refused.errors) response.body = bodyOf(refused, request);
      return Promise.resolve();
    },
  });
  return {
    requestDidStart(context) {
      const { query, operationName, variables } = context.request;
      if (!query) return Promise.resolve();
      let prepared = documents.prepare(
        { query, operationName, variables },
        context.contextValue.caller.payer,
      );
      if (!Array.isArray(prepared) && prepared.operation.operation === OperationTypeNode.SUBSCRIPTION)
        prepared = [withCode(new GraphQLError(needsSocket), 'BAD_REQUEST')];
      Object.assign(context, { document: Array.isArray(prepared) ? standIn : prepared.document });
      return Promise.resolve(Array.isArray(prepared) ? refusing(prepared) : running(prepared));
    },
  };
}
