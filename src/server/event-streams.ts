import type { Request, RequestHandler, Response } from 'express';
import { GraphQLError, OperationTypeNode, type ExecutionResult, type GraphQLSchema } from 'graphql';
import type { RequestParams } from 'graphql-sse';
import { createHandler } from 'graphql-sse/lib/use/express';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { GraphqlLocals } from './gate/middleware.ts';
import { Documents } from './graphql/documents.ts';
import { formatError, withCode } from './graphql/errors.ts';
import { Meter } from './graphql/limits/meter.ts';
import { checkSubscription } from './graphql/limits/variables.ts';
import { requestIdForLog } from './operating/request-id.ts';
import type { Hub } from './sockets/hub.ts';
import { Screen, type Sink } from './sockets/screen.ts';
import { Subscription } from './sockets/subscription.ts';

const eventStream = 'text/event-stream';
const [eventStart, eventEnd] = [Buffer.from('event: next\ndata: '), Buffer.from('\n\n')];

/** graphql-sse queues without bound for a client that does not read, so the hub writes results itself. */
const sinkOf = (response: Response): Sink => ({
  get congested() {
    return response.writableNeedDrain;
  },
  send(head, rest) {
    // A parcel ends with the brace that closes a socket's message.
    if (!response.writableEnded) response.write(Buffer.concat([head, rest.subarray(0, -1), eventEnd]));
  },
  whenDrained(callback) {
    const wake = () => {
      response.off('drain', wake).off('close', wake);
      callback();
    };
    response.on('drain', wake).on('close', wake);
  },
});

/** GraphQL as server-sent events, with a connection for each operation: one for all would tie a client to one node. */
export class EventStreams {
  private readonly documents: Documents;
  private readonly open = new Set<Response>();
  private readonly handle = createHandler({
    authenticate: () => null,
    onSubscribe: ({ raw, context }, parameters) => this.results(raw, context.res, parameters),
  });

  constructor(
    private readonly schema: GraphQLSchema,
    private readonly hub: Hub,
    private readonly log: Logger,
  ) {
    this.documents = new Documents(schema);
  }

  /** Takes a request that accepts an event stream and no JSON. It comes after the gate. */
  readonly serve: RequestHandler = async (request, response, next) => {
    const { accept = '' } = request.headers;
    if (!accept.includes(eventStream) || accept.includes('json')) {
      next();
      return;
    }
    request.headers.accept = eventStream;
    // Without this, nginx holds events back until its buffer is full.
    response.setHeader('X-Accel-Buffering', 'no');
    await this.handle(request, response).catch((error: unknown) => {
      if (!response.headersSent) throw error;
      response.destroy();
    });
  };

  /** Cuts every subscription off, at which its client connects again, here or to another node. */
  stop(): Promise<void> {
    for (const response of this.open) response.destroy();
    return Promise.resolve();
  }

  private async *results(request: Request, response: Response, parameters: RequestParams) {
    const { errors, ...rest } = await this.run(request, response, parameters).catch((error: unknown) => ({
      errors: [error],
    }));
    const formatted = errors?.map((error) => formatError(error, this.log, requestIdForLog(request)));
    if (!response.closed) yield { ...rest, errors: formatted } as ExecutionResult;
  }

  /** Gives a query's or a mutation's result. A subscription ends only with its connection, or by throwing. */
  private async run(
    request: Request,
    response: Response,
    parameters: RequestParams,
  ): Promise<ExecutionResult> {
    const { query, operationName, variables, extensions } = parameters;
    const { caller, visitor } = response.locals as GraphqlLocals;
    const prepared = this.documents.prepare({ query, operationName, variables }, caller.payer);
    if (Array.isArray(prepared)) return { errors: prepared };
    const { document, operation, executor } = prepared;
    const closed = new Promise<void>((resolve) =>
      response.closed ? resolve() : response.on('close', resolve),
    );

    if (operation.operation === OperationTypeNode.MUTATION && request.method !== 'POST')
      return { errors: [withCode(new GraphQLError('A mutation has to be sent by POST.'), 'BAD_REQUEST')] };
    if (operation.operation !== OperationTypeNode.SUBSCRIPTION) {
      const meter = new Meter(caller.payer);
      return meter.settle(executor.run(variables, { caller, meter }), () => closed);
    }

    checkSubscription(variables, extensions);
    // By then graphql-sse has written the headers.
    await nextTurn();
    const args = {
      schema: this.schema,
      document,
      operationName,
      variableValues: variables,
      contextValue: { caller },
      executor,
    };
    const subscription = new Subscription(
      eventStart,
      new Screen(sinkOf(response), visitor.newScreens()),
      this.hub,
      args,
    );
    this.open.add(response);
    void closed.then(() => {
      this.open.delete(response);
      return subscription.return();
    });
    await subscription.next();
    return {};
  }
}
