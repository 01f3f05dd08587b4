import type { Express } from 'express';
import { createServer, IncomingMessage, ServerResponse, type RequestListener, type Server } from 'node:http';

/**
 * A proxy that sends a request just as the server closes an idle connection answers 502, so the proxy has to close first.
 * Most do after 60 s, and Google's load balancer after 600 s.
 */
const keepAliveTimeout = 620_000;

/**
 * An HTTP server whose requests and responses are born with Express's prototypes. Express would otherwise
 * swap them in on every request, which slows all the code that touches those objects afterwards.
 */
export function expressServer(app: Express, listener: RequestListener, headersTimeout = 10_000): Server {
  class Request extends IncomingMessage {
    declare private offered: boolean | null;

    /**
     * Only a request for a WebSocket counts as an upgrade. Node would hand every other offer, such as the h2c of
     * Java's client and of `curl --http2`, to the same listener, and Node 20 has no setting for that.
     */
    get upgrade(): boolean {
      return (
        Boolean(this.offered) &&
        (this.method === 'CONNECT' || /\bwebsocket\b/i.test(this.headers.upgrade ?? ''))
      );
    }

    set upgrade(offered: boolean | null) {
      this.offered = offered;
    }
  }
  class Response<Incoming extends IncomingMessage> extends ServerResponse<Incoming> {}
  Object.assign(app, {
    request: Object.setPrototypeOf(Request.prototype, app.request) as unknown,
    response: Object.setPrototypeOf(Response.prototype, app.response) as unknown,
  });
  const options = {
    IncomingMessage: Request,
    ServerResponse: Response,
    keepAliveTimeout,
    headersTimeout,
    requestTimeout: 6 * headersTimeout,
    connectionsCheckingInterval: headersTimeout / 10,
  };
  // It also ends connections that stop reading. `ws` lifts that from one that it takes over.
  return createServer(options, listener).setTimeout(options.requestTimeout);
}
