import { execute, getOperationAST, GraphQLError, type ExecutionArgs, type GraphQLSchema } from 'graphql';
import { makeServer, type Server } from 'graphql-ws';
import type { Logger } from 'pino';
import type { Caller, Context } from '../../api/caller.ts';
import { Documents } from '../graphql/documents.ts';
import { formatError, formatResult } from '../graphql/errors.ts';
import type { Hub } from './hub.ts';
import type { Outlet } from './outlet.ts';
import { Subscription } from './subscription.ts';

export interface Connection {
  readonly outlet: Outlet;
  readonly subscriptions: Set<Subscription>;
  /** The caller of one operation. May throw `Refused`. */
  admit(parameters: Readonly<Record<string, unknown>> | undefined): Caller;
}

interface OperationArgs extends ExecutionArgs {
  readonly id: string;
  readonly connection: Connection;
}

/** The graphql-ws protocol. A bad operation gets an error of its own, and never closes the socket. */
export function socketProtocol(schema: GraphQLSchema, hub: Hub, log: Logger): Server<Connection> {
  const documents = new Documents(schema);
  return makeServer<Record<string, unknown>, Connection>({
    onSubscribe({ extra: connection, connectionParams }, id, { query, operationName, variables }) {
      try {
        const contextValue: Context = { caller: connection.admit(connectionParams) };
        const document = documents.read(query);
        if (Array.isArray(document)) return document;
        if (!getOperationAST(document, operationName)) {
          const message = 'operationName must name one of the operations in the query.';
          return [new GraphQLError(message, { extensions: { code: 'OPERATION_RESOLUTION_FAILURE' } })];
        }
        const args: OperationArgs = {
          schema,
          document,
          operationName,
          variableValues: variables,
          contextValue,
          id,
          connection,
        };
        return args;
      } catch (error) {
        return [new GraphQLError('The operation was not started.', { originalError: error as Error })];
      }
    },
    execute,
    subscribe(args) {
      const { id, connection } = args as OperationArgs;
      return new Subscription(id, connection.outlet, hub, args, connection.subscriptions);
    },
    onNext: (_context, _id, _payload, _args, result) => formatResult(result, log),
    onError: (_context, _id, _payload, errors) => errors.map((error) => formatError(unwrap(error), log)),
  });
}

/** graphql-ws wraps whatever ends a subscription in an error of its own. */
function unwrap(error: GraphQLError): unknown {
  return error.nodes || error.extensions.code ? error : (error.originalError ?? error);
}
