import type { Express } from 'express';
import { createServer, IncomingMessage, ServerResponse, type RequestListener, type Server } from 'node:http';

/**
 * An HTTP server whose requests and responses are born with Express's prototypes. Express would otherwise
 * swap them in on every request, which slows all the code that touches those objects afterwards.
 */
export function expressServer(app: Express, listener: RequestListener): Server {
  class Request extends IncomingMessage {}
  class Response<Incoming extends IncomingMessage> extends ServerResponse<Incoming> {}
  Object.assign(app, {
    request: Object.setPrototypeOf(Request.prototype, app.request) as unknown,
    response: Object.setPrototypeOf(Response.prototype, app.response) as unknown,
  });
  return createServer({ IncomingMessage: Request, ServerResponse: Response }, listener);
}
