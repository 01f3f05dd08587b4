import type { GraphQLSchema } from 'graphql';
import { CloseCode, handleProtocols } from 'graphql-ws';
import type { IncomingMessage, Server } from 'node:http';
import type { Logger } from 'pino';
import { WebSocketServer, type WebSocket } from 'ws';
import type { Gate, SocketAdmission } from '../gate/gate.ts';
import { admitUpgrade } from '../gate/upgrade.ts';
import { requestIdForLog } from '../operating/request-id.ts';
import type { Traffic } from '../operating/traffic.ts';
import type { Hub } from './hub.ts';
import { Inbox } from './inbox.ts';
import { Outlet } from './outlet.ts';
import { socketProtocol } from './protocol.ts';

const largestMessage = 2 * 1024 * 1024;
const pingEveryMs = 30_000;
const goingAway = 1001;
const longestCloseReason = 123;
/** How long a client has to answer a close. The types of `ws` lack this option. */
const closing = { closeTimeout: 3000 };

/** GraphQL over WebSockets at /graphql. */
export class SocketServer {
  private readonly protocol;
  private readonly sockets = new WebSocketServer({
    noServer: true,
    maxPayload: largestMessage,
    handleProtocols,
    ...closing,
  });
  private readonly silent = new WeakSet<WebSocket>();
  private readonly pings = setInterval(() => this.ping(), pingEveryMs).unref();

  constructor(
    http: Server,
    schema: GraphQLSchema,
    hub: Hub,
    gate: Gate,
    private readonly log: Logger,
    private readonly traffic: Traffic,
  ) {
    this.protocol = socketProtocol(schema, hub, log, traffic);
    this.sockets.on('headers', (headers, request) =>
      headers.push(`X-Request-Id: ${requestIdForLog(request)}`),
    );
    http.on('upgrade', (request, wire, head) => {
      const admit = admitUpgrade(gate, request, wire);
      if (admit)
        this.sockets.handleUpgrade(request, wire, head, (socket) => this.serve(socket, request, admit));
    });
  }

  get open(): number {
    return this.sockets.clients.size;
  }

  /** Tells every client to reconnect, here or to another node, and resolves once all have gone. */
  close(): Promise<void> {
    clearInterval(this.pings);
    for (const socket of this.sockets.clients) socket.close(goingAway, 'The server is stopping');
    return new Promise((resolve) => this.sockets.close(() => resolve()));
  }

  /** Cuts off the clients that have not answered `close`. */
  terminate(): void {
    for (const socket of this.sockets.clients) socket.terminate();
  }

  private serve(socket: WebSocket, request: IncomingMessage, admit: SocketAdmission): void {
    const outlet = new Outlet(socket, request.socket);
    const inbox = new Inbox(socket, outlet, admit);
    const closed = this.protocol.opened(
      {
        protocol: socket.protocol,
        send: (message) => outlet.reply(message),
        // A reason may quote an id, and `ws` throws on one that does not fit a frame.
        close: (code, reason = '') =>
          socket.close(code, Buffer.byteLength(reason) > longestCloseReason ? '' : reason),
        onMessage: (handle) => {
          // graphql-ws takes a parsed message as well as a text.
          const run = handle as (message: unknown) => Promise<void>;
          // A client sends what went unanswered again, once the close has made it reconnect.
          const take = (message: unknown) => (this.traffic.stopping ? Promise.resolve() : run(message));
          inbox.open((message) =>
            take(message).catch((error: unknown) => this.abandon(socket, request, error)),
          );
        },
      },
      { requestId: requestIdForLog(request), inbox, outlet },
    );
    // `ws` itself closes the socket after a protocol error, with the code that fits.
    socket.on('error', () => undefined);
    socket.on('pong', () => this.silent.delete(socket));
    // With that, graphql-ws ends the socket's subscriptions.
    socket.on('close', (code, reason) => void closed(code, reason.toString()));
  }

  private abandon(socket: WebSocket, request: IncomingMessage, error: unknown): void {
    // graphql-ws throws this for a well-formed message that only a server may send.
    if (error instanceof Error && error.message.startsWith('Unexpected message')) {
      socket.close(CloseCode.BadRequest, 'Invalid message received');
      return;
    }
    this.log.error({ requestId: requestIdForLog(request), err: error }, 'a socket failed');
    socket.close(CloseCode.InternalServerError, 'Internal server error');
  }

  private ping(): void {
    for (const socket of this.sockets.clients) {
      if (this.silent.has(socket)) {
        socket.terminate();
      } else {
        this.silent.add(socket);
        socket.ping();
      }
    }
  }
}
