import type { GraphiQLProps } from 'graphiql';
import { OperationTypeNode } from 'graphql';
import { createClient, type Sink } from 'graphql-ws';
import { authorization as ofDevice } from '../browser/secret.ts';
import { operationIn } from './operation.ts';

type Fetcher = GraphiQLProps['fetcher'];
type Operation = Parameters<Fetcher>[0];
type Answer = Awaited<ReturnType<Fetcher>>;

const endpoint = new URL('/graphql', location.href).href;

/** Sends subscriptions over a socket, and the rest over HTTP. */
export const fetcher: Fetcher = (given, options) => {
  const headers = new Headers(options?.headers);
  if (ofDevice.authorization && !headers.has('authorization'))
    headers.set('authorization', ofDevice.authorization);
  const chosen = operationIn(given.query, given.operationName);
  const operation = chosen ? { ...given, operationName: chosen.name?.value } : given;
  return chosen?.operation === OperationTypeNode.SUBSCRIPTION
    ? (subscription(operation, headers.get('authorization')) as Answer)
    : (post(operation, headers) as Promise<Answer>);
};

export async function post(operation: Operation, headers = new Headers(ofDevice)): Promise<unknown> {
  if (!headers.has('content-type')) headers.set('content-type', 'application/json');
  const response = await fetch(endpoint, { method: 'POST', headers, body: JSON.stringify(operation) });
  return response.json();
}

/** Each subscription has a socket of its own, so that it goes with the headers as they are now. */
function subscription(operation: Operation, authorization: string | null) {
  return {
    subscribe(sink: Sink) {
      const client = createClient({
        url: endpoint.replace(/^http/, 'ws'),
        connectionParams: authorization === null ? undefined : { authorization },
      });
      const unsubscribe = client.subscribe(operation, {
        next: (result) => sink.next(result),
        error: (error) => sink.error(error instanceof Event ? socketError(error) : error),
        // GraphiQL takes "complete" to mean its newest run, which a stopped one must not end.
        complete: () => {
          if (!stopped) sink.complete();
        },
      });
      let stopped = false;
      return {
        unsubscribe() {
          stopped = true;
          unsubscribe();
        },
      };
    },
  };
}

/** A socket's events have no message of their own to show. */
function socketError(event: Event): { message: string } {
  const why =
    event instanceof CloseEvent ? `closed with code ${event.code}. ${event.reason}` : 'could not connect.';
  return { message: `The socket to ${endpoint} ${why}`.trim() };
}
