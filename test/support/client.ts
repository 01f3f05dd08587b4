import { createClient } from 'graphql-ws';
import { request } from 'node:http';
import WebSocket from 'ws';

/** What one subscription has been sent. */
export class Screen {
  seen = [];
  stop = () => {};
  private read = 0;
  private error;
  private wake = () => {};

  push(data) {
    this.seen.push(data);
    this.wake();
  }

  fail(error) {
    this.error = error;
    this.wake();
  }

  /** The first result not yet read. */
  async next() {
    while (this.read === this.seen.length) {
      if (this.error) throw this.error;
      await new Promise((resolve) => (this.wake = resolve));
    }
    return this.seen[this.read++];
  }

  async until(condition) {
    for (;;) {
      const data = await this.next();
      if (condition(data)) return data;
    }
  }
}

const plain = ({ message, extensions }) => ({
  code: extensions?.code,
  message,
  details: extensions?.details,
});
const failure = (error) => Object.assign(new Error(error.message), plain(error));

/** `fetch` would spend more time on a call than Placar does. */
const send = (url, method, headers, body) =>
  new Promise((resolve, reject) => {
    const call = request(url, { method, headers }, (reply) => {
      const chunks = [];
      reply.on('data', (chunk) => chunks.push(chunk)).on('error', reject);
      reply.on('end', () => {
        const text = new TextDecoder().decode(Buffer.concat(chunks));
        resolve({ status: reply.statusCode, headers: reply.headers, text });
      });
    });
    call.on('error', reject).end(body);
  });

/** Calls one server as users do: over HTTP, and with the stock graphql-ws client. */
export class Client {
  private sockets = new Set();

  constructor(
    private address,
    private secret = undefined,
  ) {}

  get url() {
    return this.address();
  }

  private get authorization() {
    return this.secret === undefined ? {} : { authorization: `Bearer ${this.secret}` };
  }

  /** The same server, called with a key or a token. */
  as(secret) {
    const client = new Client(this.address, secret);
    client.sockets = this.sockets;
    return client;
  }

  /** The whole GraphQL response. */
  async post(document, variables = undefined) {
    const headers = { 'content-type': 'application/json' };
    return (await this.rest('POST', '/graphql', { query: String(document), variables }, headers)).body;
  }

  async call(document, variables = undefined) {
    const { data, errors } = await this.post(document, variables);
    if (errors) throw failure(errors[0]);
    return data;
  }

  async refusal(document, variables = undefined) {
    const { data, errors } = await this.post(document, variables);
    if (!errors) throw new Error(`Expected a refusal, but got ${JSON.stringify(data)}`);
    return plain(errors[0]);
  }

  async rest(method, path, body = undefined, headers = {}) {
    const isRaw = body === undefined || typeof body === 'string' || Buffer.isBuffer(body);
    const type = isRaw ? typeof body === 'string' && 'text/plain;charset=UTF-8' : 'application/json';
    const sent = { accept: '*/*', ...(type && { 'content-type': type }), ...this.authorization, ...headers };
    const { text, ...reply } = await send(this.url + path, method, sent, isRaw ? body : JSON.stringify(body));
    const isJson = text !== '' && /json/.test(reply.headers['content-type'] ?? '');
    return { ...reply, body: isJson ? JSON.parse(text) : text || undefined };
  }

  socket(options = {}) {
    const socket = createClient({
      url: () => `${this.url.replace('http', 'ws')}/graphql`,
      webSocketImpl: WebSocket,
      connectionParams: this.authorization,
      retryAttempts: 0,
      ...options,
    });
    this.sockets.add(socket);
    return socket;
  }

  /** Runs any operation on a socket: one of its own, unless it is given one. */
  follow(document, variables = undefined, socket = this.socket()) {
    const screen = new Screen();
    screen.stop = socket.subscribe(
      { query: String(document), variables },
      {
        next: ({ data, errors }) => (errors ? screen.fail(failure(errors[0])) : screen.push(data)),
        error: (error) =>
          screen.fail(Array.isArray(error) ? failure(error[0]) : { code: error.code, message: error.reason }),
        complete: () => {},
      },
    );
    return screen;
  }

  async closeSockets() {
    await Promise.allSettled([...this.sockets].map((socket) => socket.dispose()));
    this.sockets.clear();
  }
}
