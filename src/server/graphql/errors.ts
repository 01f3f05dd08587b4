import {
  GraphQLError,
  type ExecutionResult,
  type FormattedExecutionResult,
  type GraphQLFormattedError,
} from 'graphql';
import type { Logger } from 'pino';
import { Refused } from '#contract/refusal.ts';
import { logRefusal, requestBehind } from '../operating/operation-log.ts';

const longestMessage = 500;

function rootCause(error: unknown): unknown {
  return error instanceof GraphQLError && error.originalError ? rootCause(error.originalError) : error;
}

export function withCode(error: GraphQLError, code: string): GraphQLError {
  error.extensions.code ??= code;
  return error;
}

/** An error as a client sees it, on either transport. A fault is logged, and its cause never shown. */
export function formatError(error: unknown, log: Logger): GraphQLFormattedError {
  const shown = forClient(error, log);
  logRefusal(log, error, shown);
  return shown;
}

function forClient(error: unknown, log: Logger): GraphQLFormattedError {
  const { locations, path, extensions } =
    error instanceof GraphQLError ? error.toJSON() : ({} as Partial<GraphQLFormattedError>);
  const place = { ...(locations && { locations }), ...(path && { path }) };
  const cause = rootCause(error);
  if (cause instanceof Refused) {
    const { message, code, details } = cause.refusal;
    return { message, ...place, extensions: { code, details } };
  }
  // A result's own errors have a path and no code. One about the request, such as a wrong variable, has no path.
  const code = extensions?.code ?? (error instanceof GraphQLError && !path ? 'BAD_USER_INPUT' : undefined);
  if (error instanceof GraphQLError && code && code !== 'INTERNAL_SERVER_ERROR') {
    return { message: shorten(error.message), ...place, extensions: { code } };
  }
  log.error({ requestId: requestBehind(error), err: cause }, 'an operation failed');
  return {
    message: 'Something went wrong on the server. Its log has the cause.',
    ...place,
    extensions: { code: 'INTERNAL_SERVER_ERROR' },
  };
}

/** graphql-js quotes a wrong value whole, and gives the reason after it. */
function shorten(message: string): string {
  if (message.length <= longestMessage) return message;
  return `${message.slice(0, longestMessage / 2)} … ${message.slice(-longestMessage / 2)}`.toWellFormed();
}

export function formatResult(result: ExecutionResult, log: Logger): FormattedExecutionResult {
  return result.errors
    ? { ...result, errors: result.errors.map((error) => formatError(error, log)) }
    : result;
}
