import { GraphQLError, OperationTypeNode, type GraphQLSchema } from 'graphql';
import { makeServer, type Server } from 'graphql-ws';
import type { Logger } from 'pino';
import type { Context } from '#api/caller.ts';
import { Documents } from '../graphql/documents.ts';
import { formatError, formatResult } from '../graphql/errors.ts';
import type { Traffic } from '../operating/traffic.ts';
import { enforce } from '../graphql/limits/limits.ts';
import { Meter } from '../graphql/limits/meter.ts';
import { checkSubscription } from '../graphql/limits/variables.ts';
import type { Hub, OperationRequest } from './hub.ts';
import type { Inbox } from './inbox.ts';
import type { Outlet } from './outlet.ts';
import { Screen } from './screen.ts';
import { Subscription } from './subscription.ts';

export interface Connection {
  readonly requestId: string;
  readonly inbox: Inbox;
  readonly outlet: Outlet;
  /** Made at its first subscription. */
  screen?: Screen;
}

interface OperationArgs extends OperationRequest {
  readonly id: string;
  readonly connection: Connection;
}

/** The graphql-ws protocol. A bad operation gets an error of its own, and never closes the socket. */
export function socketProtocol(
  schema: GraphQLSchema,
  hub: Hub,
  log: Logger,
  traffic: Traffic,
): Server<Connection> {
  const documents = new Documents(schema);
  return makeServer<Record<string, unknown>, Connection>({
    onSubscribe({ extra: connection }, id, { query, operationName, variables, extensions }) {
      try {
        const { visitor } = connection.inbox;
        const contextValue: Context = { caller: visitor.caller(visitor.tabFor(query)) };
        enforce('operationId', id.length);
        const prepared = documents.prepare({ query, operationName, variables }, contextValue.caller.payer);
        if (Array.isArray(prepared)) return prepared;
        const { document, operation, executor, cost } = prepared;
        if (operation.operation === OperationTypeNode.SUBSCRIPTION) {
          // graphql-ws has ended a closed socket's subscriptions, and would not end this one.
          if (visitor.gone) return [new GraphQLError('The socket has closed.')];
          checkSubscription(variables, extensions);
          connection.inbox.acceptSubscription(id);
        } else {
          connection.inbox.acceptCall(id, cost);
        }
        const args: OperationArgs = {
          schema,
          document,
          operationName,
          variableValues: variables,
          contextValue,
          executor,
          id,
          connection,
        };
        return args;
      } catch (error) {
        return [new GraphQLError('The operation was not started.', { originalError: error as Error })];
      }
    },
    execute(args) {
      const { executor, variableValues, contextValue, connection } = args as OperationArgs;
      connection.outlet.expectReply();
      const { caller } = contextValue;
      const meter = new Meter(caller.payer, caller.gone);
      return traffic.track(() => {
        caller.payer.resume();
        return meter.settle(executor.run(variableValues, { caller, meter }), () => connection.outlet.read());
      });
    },
    subscribe(args) {
      const { id, connection } = args as OperationArgs;
      const head = Buffer.from(`{"id":${JSON.stringify(id)},"type":"next","payload":`);
      connection.screen ??= new Screen(connection.outlet, connection.inbox.visitor.newScreens());
      return new Subscription(head, connection.screen, hub, args as OperationArgs);
    },
    onNext: ({ extra }, id, _payload, _args, result) => {
      extra.screen?.catchUp();
      if (result.errors) return formatResult(result, log, operationId(extra, id));
      if (log.isLevelEnabled('debug'))
        log.debug({ requestId: operationId(extra, id) }, 'an operation was answered');
      return result;
    },
    onError: ({ extra }, id, _payload, errors) =>
      errors.map((error) => formatError(unwrap(error), log, operationId(extra, id))),
  });
}

/** The id of the request that opened the socket, then the client's own id for the operation. */
const operationId = ({ requestId }: Connection, id: string): string => `${requestId}/${id.slice(0, 64)}`;

/** graphql-ws wraps whatever ends a subscription in an error of its own. */
function unwrap(error: GraphQLError): unknown {
  return error.nodes || error.extensions.code ? error : (error.originalError ?? error);
}
