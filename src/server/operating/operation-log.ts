import type { ApolloServerPlugin } from '@apollo/server';
import type { GraphQLFormattedError } from 'graphql';
import type { Logger } from 'pino';
import { newRequestId, requestIdHeader } from './request-id.ts';

const requestIds = new WeakMap<object, string>();

/** Notes the request that these errors belong to, for when they are formatted and logged. */
export function blame(errors: readonly unknown[], requestId: string | undefined): void {
  for (const error of errors) {
    if (requestId && typeof error === 'object' && error) requestIds.set(error, requestId);
  }
}

/** The id of the request that opened the socket, then the client's own id for the operation. */
export const operationId = (socket: { readonly requestId: string }, id: string): string =>
  `${socket.requestId}/${id.slice(0, 64)}`;

const listener = {
  didEncounterErrors({ errors, request }) {
    blame(errors, request.http?.headers.get(requestIdHeader));
    return Promise.resolve();
  },
} satisfies Awaited<ReturnType<NonNullable<ApolloServerPlugin['requestDidStart']>>>;

/** Apollo's `formatError` is not told of the request. */
export const blameRequests: ApolloServerPlugin = { requestDidStart: () => Promise.resolve(listener) };

/** An execution that many subscribers share belongs to no one request, and gets an id of its own. */
export const requestBehind = (error: unknown): string => requestIds.get(error as object) ?? newRequestId();

/** The message is left out, since it may quote anything that the client sent. */
export function logRefusal(log: Logger, error: unknown, { extensions, path }: GraphQLFormattedError): void {
  const code = extensions?.code;
  if (code === 'INTERNAL_SERVER_ERROR') return;
  log.info({ requestId: requestBehind(error), code, field: path?.[0] }, 'an operation was refused');
}
