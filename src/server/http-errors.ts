import type { ErrorRequestHandler, RequestHandler } from 'express';
import type { Logger } from 'pino';
import { problem } from '#api/rest/problem.ts';
import { send } from '#api/rest/router.ts';
import { quote } from '#contract/fields.ts';
import { requestIdForLog } from './operating/request-id.ts';

const noSuchPage = `<!doctype html>
<html lang="en">
<meta name="viewport" content="width=device-width">
<meta name="color-scheme" content="light dark">
<title>404 · Placar</title>
<p>There is no page at this address. <a href="/">Go to the first page</a>.
<p lang="pt-BR">Não há página neste endereço. <a href="/?lang=pt">Ir para o início</a>.
`;

export const unknownPaths: RequestHandler = (request, response) => {
  const { method, path } = request;
  response.vary('Accept');
  if (method === 'GET' && request.accepts('json', 'html') === 'html') {
    response.status(404).send(noSuchPage);
    return;
  }
  send(
    response,
    problem(404, { code: 'NOT_FOUND', message: `There is nothing at ${method} ${quote(path)}.` }),
  );
};

/** Answers what fails before a route or Apollo can, such as a body that is not JSON, and any fault. */
export function failedRequests(log: Logger): ErrorRequestHandler {
  return (error: Error & { status?: number }, request, response, next) => {
    if (response.headersSent) {
      next(error);
      return;
    }
    const graphql = /^\/graphql\b/i.test(request.path);
    const status =
      error.status !== undefined && error.status >= 400 && error.status < 500 ? error.status : 500;
    let code = graphql ? 'BAD_REQUEST' : 'BAD_USER_INPUT';
    let message = `The request cannot be read: ${error.message.slice(0, 200).toWellFormed()}.`;
    if (status === 413) {
      code = 'LIMIT_EXCEEDED';
      message = 'The body is larger than 2 MB.';
    } else if (status === 500) {
      log.error({ requestId: requestIdForLog(request), err: error }, 'a request failed');
      code = 'INTERNAL_SERVER_ERROR';
      message = 'Something went wrong on the server. Its log has the cause.';
    }
    send(
      response,
      graphql
        ? { status, body: { errors: [{ message, extensions: { code } }] } }
        : problem(status, { code, message }),
    );
  };
}
