import type { Server } from 'node:http';

/** Ends connections that send nothing, send too slowly or stop reading. Call it before `listen`. */
export function setDeadlines(http: Server, headersMs = 10_000): void {
  http.headersTimeout = headersMs;
  http.requestTimeout = 6 * headersMs;
  // `ws` lifts this one from a connection that it takes over.
  http.timeout = 6 * headersMs;
  Object.assign(http, { connectionsCheckingInterval: headersMs / 10 });
}
