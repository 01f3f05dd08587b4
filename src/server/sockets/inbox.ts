import { CloseCode, MessageType, parseMessage, type Message } from 'graphql-ws';
import type { WebSocket } from 'ws';
import { enforce, limits } from '../graphql/limits/limits.ts';
import type { Outlet } from './outlet.ts';

/** Past either of these, the next message waits until a reply has gone. */
const mostCostInFlight = 2 * limits.cost.max;
const mostBytesInFlight = 4_000_000;
/** Connection parameters are kept, and a ping's payload is sent back. */
const largestOtherMessage = 8000;
const tooBig = 1009;

interface Letter {
  readonly message: Message;
  readonly bytes: number;
}

interface Operation {
  readonly bytes: number;
  /** Whose load it is part of, once it is accepted. */
  load?: Load;
  cost: number;
  cancelled: boolean;
}

class Load {
  count = 0;
  bytes = 0;
  cost = 0;

  add({ bytes, cost }: Operation, sign: 1 | -1): void {
    this.count += sign;
    this.bytes += sign * bytes;
    this.cost += sign * cost;
  }
}

/**
 * The receiving side of one WebSocket. It hands messages to graphql-ws in order, and stops reading while
 * the client is not reading or has much in flight, so that replies cannot pile up.
 */
export class Inbox {
  private readonly operations = new Map<string, Operation>();
  private readonly calls = new Load();
  private readonly subscriptions = new Load();
  private readonly letters: Letter[] = [];
  private handle: ((message: Message) => Promise<void>) | undefined;
  private draining = false;

  constructor(
    private readonly socket: WebSocket,
    private readonly outlet: Outlet,
  ) {}

  /** `handle` settles when the message's operation has ended, and never rejects. */
  open(handle: (message: Message) => Promise<void>): void {
    this.handle = handle;
    this.socket.on('message', (data: Buffer) => this.receive(data));
    // `ws` answers these itself.
    this.socket.on('ping', () => this.deliver());
  }

  /** Counts a query or a mutation until it ends. May throw `Refused`. */
  acceptCall(id: string, cost: number): void {
    enforce('operationsInFlight', this.calls.count + 1);
    this.accept(id, this.calls, cost);
  }

  /** Counts a subscription, whose whole message is kept until it ends. May throw `Refused`. */
  acceptSubscription(id: string): void {
    enforce('subscriptions', this.subscriptions.count + 1);
    enforce('subscriptionBytes', this.subscriptions.bytes + (this.operations.get(id)?.bytes ?? 0));
    this.accept(id, this.subscriptions, 0);
  }

  private accept(id: string, load: Load, cost: number): void {
    const operation = this.operations.get(id);
    if (operation) load.add(Object.assign(operation, { load, cost }), 1);
  }

  private receive(data: Buffer): void {
    if (this.socket.readyState !== this.socket.OPEN) return;
    let message: Message;
    try {
      message = parseMessage(data.toString());
    } catch {
      this.socket.close(CloseCode.BadRequest, 'Invalid message received');
      return;
    }
    if (!isOperation(message) && data.length > largestOtherMessage) {
      this.socket.close(tooBig, `A ${message.type} message may have ${largestOtherMessage} bytes`);
      return;
    }
    this.letters.push({ message, bytes: data.length });
    this.deliver();
  }

  private deliver(): void {
    const { socket, outlet, letters } = this;
    // What is still waiting is dropped, and the socket is read for the client's own close.
    if (socket.readyState !== socket.OPEN) letters.length = 0;
    while (letters[0] && !this.mustWait(letters[0].message)) {
      this.start(letters[0]);
      letters.shift();
    }
    if (outlet.congested && !this.draining) {
      this.draining = true;
      outlet.whenDrained(() => {
        this.draining = false;
        this.deliver();
      });
    }
    if (letters.length > 0 || outlet.congested) socket.pause();
    else if (socket.isPaused) socket.resume();
  }

  private mustWait(message: Message): boolean {
    if (this.outlet.congested) return true;
    if (message.type !== MessageType.Subscribe) return false;
    // graphql-ws forgets an id when its operation ends, even if a newer operation has taken the id by then.
    if (this.operations.get(message.id)?.cancelled) return true;
    return this.calls.cost > mostCostInFlight || this.calls.bytes > mostBytesInFlight;
  }

  private start({ message, bytes }: Letter): void {
    if (message.type === MessageType.Subscribe && !this.operations.has(message.id)) {
      const operation: Operation = { bytes, cost: 0, cancelled: false };
      this.operations.set(message.id, operation);
      void this.handle?.(message).then(() => {
        this.operations.delete(message.id);
        operation.load?.add(operation, -1);
        this.deliver();
      });
      return;
    }
    if (message.type === MessageType.Complete) this.cancel(message.id);
    void this.handle?.(message);
  }

  /** A subscription makes room at once, for one that replaces it. A call goes on until it is answered. */
  private cancel(id: string): void {
    const operation = this.operations.get(id);
    if (!operation) return;
    operation.cancelled = true;
    if (operation.load !== this.subscriptions) return;
    this.subscriptions.add(operation, -1);
    delete operation.load;
  }
}

const isOperation = ({ type }: Message) => type === MessageType.Subscribe || type === MessageType.Complete;
