import { createClient } from 'graphql-ws';
import { Agent, request } from 'node:http';
import WebSocket from 'ws';

const hangUpAfterMs = 15_000;

export const openSocket = (node, options) =>
  createClient({
    url: `ws://127.0.0.1:${node.relay.port}/graphql`,
    webSocketImpl: WebSocket,
    retryAttempts: 0,
    ...options,
  });

const fromGraphql = ({ data, errors }) =>
  errors ? { code: errors[0].extensions?.code ?? errors[0].message } : { data };

/** The ways to call one node. Each gives `{ data }` or an error's `{ code }`, which is LOST for no reply. */
export class Line {
  #agent = new Agent({ keepAlive: true });
  #socket;

  constructor(node) {
    this.node = node;
    this.#socket = openSocket(node, { lazyCloseTimeout: 2000 });
  }

  socket(query, variables) {
    return new Promise((resolve) => {
      const timer = setTimeout(() => resolve({ code: 'LOST' }), hangUpAfterMs);
      const end = (reply) => {
        clearTimeout(timer);
        resolve(reply);
      };
      this.#socket.subscribe(
        { query, variables },
        {
          next: (result) => end(fromGraphql(result)),
          error: (errors) => end(Array.isArray(errors) ? fromGraphql({ errors }) : { code: 'LOST' }),
          complete: () => end({ code: 'LOST' }),
        },
      );
    });
  }

  async http(query, variables, token) {
    const headers = token && { authorization: `Bearer ${token}` };
    const reply = await this.#send('POST', '/graphql', { query, variables }, headers);
    return reply ? fromGraphql(reply.body) : { code: 'LOST' };
  }

  async rest({ method = 'POST', path, body }, requestId) {
    const reply = await this.#send(method, path, body, requestId && { 'idempotency-key': requestId });
    if (!reply) return { code: 'LOST' };
    if (reply.status < 300) return { data: reply };
    return { code: reply.status === 503 ? 'UNAVAILABLE' : (reply.body?.code ?? `HTTP_${reply.status}`) };
  }

  close() {
    this.#agent.destroy();
    this.#socket.dispose().catch(() => {});
  }

  #send(method, path, body, headers) {
    const options = {
      host: '127.0.0.1',
      port: this.node.relay.port,
      agent: this.#agent,
      timeout: hangUpAfterMs,
      method,
      path,
      headers: { ...(body && { 'content-type': 'application/json' }), ...headers },
    };
    return new Promise((resolve) => {
      const call = request(options, (response) => {
        let text = '';
        response.setEncoding('utf8').on('data', (chunk) => (text += chunk));
        response.on('error', () => resolve());
        response.on('end', () =>
          resolve({
            status: response.statusCode,
            headers: response.headers,
            body: JSON.parse(text || 'null'),
          }),
        );
      });
      call.on('timeout', () => call.destroy()).on('error', () => resolve());
      call.end(body && JSON.stringify(body));
    });
  }
}
