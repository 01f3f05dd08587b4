import {
  GraphQLError,
  type ExecutionResult,
  type FormattedExecutionResult,
  type GraphQLFormattedError,
} from 'graphql';
import type { Logger } from 'pino';
import { Refused, type Refusal } from '#contract/refusal.ts';
import { newRequestId } from '../operating/request-id.ts';

const longestMessage = 500;

/** All that a client is told of a fault. */
export const fault = {
  code: 'INTERNAL_SERVER_ERROR',
  message: 'Something went wrong on the server. Its log has the cause.',
};

function rootCause(error: unknown): unknown {
  return error instanceof GraphQLError && error.originalError ? rootCause(error.originalError) : error;
}

export function withCode(error: GraphQLError, code: string): GraphQLError {
  error.extensions.code ??= code;
  return error;
}

/**
 * Logs an error, and gives it as a client sees it on any transport. A fault's cause is never shown. An execution that
 * many subscribers share belongs to no one request, and is logged under an id of its own.
 */
export function formatError(error: unknown, log: Logger, requestId = newRequestId()): GraphQLFormattedError {
  const { locations, path } =
    error instanceof GraphQLError ? error.toJSON() : ({} as Partial<GraphQLFormattedError>);
  const cause = rootCause(error);
  const { message, ...extensions } = refusalIn(error, cause) ?? fault;
  if (extensions.code === fault.code) log.error({ requestId, err: cause }, 'an operation failed');
  // The message is left out, since it may quote anything that the client sent.
  else log.info({ requestId, code: extensions.code, field: path?.[0] }, 'an operation was refused');
  return { message, ...(locations && { locations }), ...(path && { path }), extensions };
}

/** As `formatError`, for an operation that is turned away before it is read. Those come in floods, and are only counted. */
export const formatRefusal = ({ message, code, details }: Refusal): GraphQLFormattedError => ({
  message,
  extensions: { code, details },
});

function refusalIn(error: unknown, cause: unknown) {
  if (cause instanceof Refused) {
    const { message, code, details } = cause.refusal;
    return { message, code, details };
  }
  if (!(error instanceof GraphQLError)) return undefined;
  // A result's own errors have a path and no code. One about the request, such as a wrong variable, has no path.
  const code = error.extensions.code ?? (error.path ? fault.code : 'BAD_USER_INPUT');
  return code === fault.code ? undefined : { message: shorten(error.message), code };
}

/** graphql-js quotes a wrong value whole, and gives the reason after it. */
function shorten(message: string): string {
  if (message.length <= longestMessage) return message;
  return `${message.slice(0, longestMessage / 2)} … ${message.slice(-longestMessage / 2)}`.toWellFormed();
}

export function formatResult(
  result: ExecutionResult,
  log: Logger,
  requestId?: string,
): FormattedExecutionResult {
  return result.errors
    ? { ...result, errors: result.errors.map((error) => formatError(error, log, requestId)) }
    : result;
}
