import type { GraphQLSchema } from 'graphql';
import { CloseCode, handleProtocols } from 'graphql-ws';
import type { IncomingMessage, Server } from 'node:http';
import type { Logger } from 'pino';
import { WebSocketServer, type WebSocket } from 'ws';
import type { Caller } from '../../api/caller.ts';
import { formatResult } from '../graphql/errors.ts';
import { Hub } from './hub.ts';
import { Outlet } from './outlet.ts';
import { socketProtocol, type Connection } from './protocol.ts';

const largestMessage = 2 * 1024 * 1024;
const pingEveryMs = 30_000;
const goingAway = 1001;

/** GraphQL over WebSockets at /graphql. */
export class SocketServer {
  readonly hub: Hub;
  private readonly protocol;
  private readonly sockets = new WebSocketServer({
    noServer: true,
    maxPayload: largestMessage,
    handleProtocols,
  });
  private readonly silent = new WeakSet<WebSocket>();
  private readonly pings = setInterval(() => this.ping(), pingEveryMs).unref();

  constructor(
    http: Server,
    schema: GraphQLSchema,
    private readonly admit: () => Caller,
    private readonly log: Logger,
  ) {
    this.hub = new Hub((result) => formatResult(result, log));
    this.protocol = socketProtocol(schema, this.hub, log);
    http.on('upgrade', (request, wire, head) => {
      if (/^\/graphql\/?(\?|$)/i.test(request.url ?? '')) {
        this.sockets.handleUpgrade(request, wire, head, (socket) => this.serve(socket, request));
      } else {
        wire.on('error', () => undefined).end('HTTP/1.1 404 Not Found\r\nConnection: close\r\n\r\n');
      }
    });
  }

  /** Tells every client to reconnect, here or to another node. */
  close(): void {
    clearInterval(this.pings);
    this.sockets.close();
    for (const socket of this.sockets.clients) socket.close(goingAway, 'The server is stopping');
  }

  /** Cuts off the clients that have not answered `close`. */
  terminate(): void {
    for (const socket of this.sockets.clients) socket.terminate();
  }

  private serve(socket: WebSocket, request: IncomingMessage): void {
    const outlet = new Outlet(socket, request.socket);
    const connection: Connection = { outlet, subscriptions: new Set(), admit: this.admit };
    const closed = this.protocol.opened(
      {
        protocol: socket.protocol,
        send: (message) => this.reply(socket, outlet, message),
        close: (code, reason) => socket.close(code, reason),
        onMessage: (handle) => {
          socket.on('message', (message: Buffer) => {
            handle(message.toString()).catch((error: unknown) => this.abandon(socket, error));
          });
        },
      },
      connection,
    );
    // `ws` itself closes the socket after a protocol error, with the code that fits.
    socket.on('error', () => undefined);
    socket.on('pong', () => this.silent.delete(socket));
    socket.on('close', (code, reason) => {
      void closed(code, reason.toString());
      for (const subscription of connection.subscriptions) void subscription.return();
    });
  }

  /** A client that does not read its replies is not read from either. */
  private reply(socket: WebSocket, outlet: Outlet, message: string): void {
    if (socket.readyState !== socket.OPEN) return;
    socket.send(message);
    if (!outlet.congested || socket.isPaused) return;
    socket.pause();
    outlet.whenDrained(() => socket.resume());
  }

  private abandon(socket: WebSocket, error: unknown): void {
    // graphql-ws throws this for a well-formed message that only a server may send.
    if (error instanceof Error && error.message.startsWith('Unexpected message')) {
      socket.close(CloseCode.BadRequest, 'Invalid message received');
      return;
    }
    this.log.error({ err: error }, 'a socket failed');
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
