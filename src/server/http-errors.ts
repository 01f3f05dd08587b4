import type { ErrorRequestHandler, RequestHandler } from 'express';
import type { Logger } from 'pino';
import { problem } from '#api/rest/problem.ts';
import type { Reply } from '#api/rest/endpoint.ts';
import { send } from '#api/rest/router.ts';
import { quote } from '#contract/fields.ts';
import { fault } from './graphql/errors.ts';
import { requestIdForLog } from './operating/request-id.ts';

const tooLarge = { code: 'LIMIT_EXCEEDED', message: 'The body is larger than 2 MB.' };

export const unknownPaths: RequestHandler = (request, response) => {
  const { method, path } = request;
  send(
    response,
    problem(404, { code: 'NOT_FOUND', message: `There is nothing at ${method} ${quote(path)}.` }),
  );
};

const isGraphql = (path: string) => /^\/graphql\b/i.test(path);

/** An error from before a request reached its handler, in the form that its path's clients read. */
export const errorReply = (path: string, status: number, { code, message }: typeof fault): Reply =>
  isGraphql(path)
    ? { status, body: { errors: [{ message, extensions: { code } }] } }
    : problem(status, { code, message });

/** Answers what fails before a route or Apollo can, such as a body that is not JSON, and any fault. */
export function failedRequests(log: Logger): ErrorRequestHandler {
  return (error: Error & { status?: number }, request, response, next) => {
    const { status = 500 } = error;
    const { path } = request;
    if (response.headersSent) next(error);
    else if (status === 413) send(response, errorReply(path, status, tooLarge));
    else if (status >= 400 && status < 500) {
      const code = isGraphql(path) ? 'BAD_REQUEST' : 'BAD_USER_INPUT';
      const message = `The request cannot be read: ${error.message.slice(0, 200).toWellFormed()}.`;
      send(response, errorReply(path, status, { code, message }));
    } else {
      log.error({ requestId: requestIdForLog(request), err: error }, 'a request failed');
      send(response, errorReply(path, 500, fault));
    }
  };
}
