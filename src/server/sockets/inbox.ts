import { CloseCode, MessageType, parseMessage, type Message, type SubscribeMessage } from 'graphql-ws';
import type { WebSocket } from 'ws';
import type { Refusal } from '#contract/refusal.ts';
import type { SocketAdmission } from '../gate/gate.ts';
import { mayWrite, type Visitor } from '../gate/visitor.ts';
import { formatRefusal } from '../graphql/errors.ts';
import { enforce, limits } from '../graphql/limits/limits.ts';
import type { Outlet } from './outlet.ts';

/** Past either of these, the next message waits until a reply has gone. */
const mostCostInFlight = 2 * limits.cost.max;
const mostBytesInFlight = 4_000_000;
/** Connection parameters are kept, and a ping's payload is sent back. */
const largestOtherMessage = 8000;
const tooBig = 1009;
/** Before `connection_init`, nobody can be charged for them. */
const mostEarlyMessages = 20;
/** Calls that wait for a busy node are read on, so that their age is known. */
const mostBytesWaiting = 1_000_000;
/** What reading and answering a message costs, besides its operation. */
const readingMs = (bytes: number) => 0.03 + bytes / 100_000;

const wordings = new WeakMap<Refusal, string>();

interface Letter {
  readonly message: Message;
  readonly bytes: number;
  readonly since: number;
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
 * The receiving side of one WebSocket. It hands messages to graphql-ws in order, each operation in its turn. It stops
 * reading while the client is not reading, has much in flight or is in debt, so that neither work nor replies pile up.
 */
export class Inbox {
  private readonly operations = new Map<string, Operation>();
  private readonly calls = new Load();
  private readonly subscriptions = new Load();
  private letters: Letter[] = [];
  private lettersBytes = 0;
  private handle: ((message: Message) => Promise<void>) | undefined;
  private known: Visitor | undefined;
  private earlyMessages = 0;
  private draining = false;
  private delivering = false;
  /** Set while a job of this socket is in the backlog. There is one at a time, which keeps its messages in order. */
  private awaitsTurn = false;

  constructor(
    private readonly socket: WebSocket,
    private readonly outlet: Outlet,
    private readonly admit: SocketAdmission,
  ) {}

  /** Until `connection_init` has come, it is whoever opened the socket. */
  get visitor(): Visitor {
    return this.known ?? this.admit(undefined);
  }

  /** `handle` settles when the message's operation has ended, and never rejects. */
  open(handle: (message: Message) => Promise<void>): void {
    this.handle = handle;
    this.socket.on('message', (data: Buffer) => this.receive(data));
    // `ws` answers these itself.
    this.socket.on('ping', ({ length }) => {
      this.heard('', length);
      this.deliver();
    });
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
    if (message.type === MessageType.ConnectionInit) this.known ??= this.admit(message.payload ?? undefined);
    this.heard(queryIn(message), data.length);
    const letter = { message, bytes: data.length, since: performance.now() };
    // A client takes a late pong for a dead connection, so a ping passes the calls that wait for their turn.
    if (message.type === MessageType.Ping && this.awaitsTurn && !this.outlet.congested) this.start(letter);
    else this.queue(letter);
    this.deliver();
  }

  private queue(letter: Letter): void {
    this.letters.push(letter);
    this.lettersBytes += letter.bytes;
  }

  private heard(query: string, bytes: number): void {
    if (this.known) this.known.tabFor(query).charge(readingMs(bytes));
    else if (++this.earlyMessages > mostEarlyMessages)
      this.socket.close(CloseCode.Unauthorized, 'Unauthorized');
  }

  private deliver(): void {
    if (this.delivering) return;
    const { socket, outlet } = this;
    // Of what is still waiting, only a change matters now. The socket is read on for the client's own close.
    const open = socket.readyState === socket.OPEN;
    if (!open) this.letters = this.letters.filter(({ message }) => mayWrite(queryIn(message)));
    this.delivering = true;
    for (let next; !this.awaitsTurn && (next = this.letters[0]) && !this.mustWait(next.message);) {
      this.letters.shift();
      this.lettersBytes -= next.bytes;
      this.offer(next);
    }
    this.delivering = false;
    if (outlet.congested && !this.draining) {
      this.draining = true;
      outlet.whenDrained(() => {
        this.draining = false;
        this.deliver();
      });
    }
    const full = this.awaitsTurn ? this.lettersBytes > mostBytesWaiting : this.letters.length > 0;
    if (open && (full || outlet.congested || this.rests())) socket.pause();
    else if (socket.isPaused) socket.resume();
  }

  /** A client that is in debt is not read, since even a ping or a refusal takes time. */
  private rests(): boolean {
    const tab = this.known?.calls;
    if (!tab?.mustRest) return false;
    if (!this.awaitsTurn) {
      this.awaitsTurn = true;
      tab.take({ since: performance.now(), start: () => this.turnEnded() });
    }
    return true;
  }

  private turnEnded(): void {
    this.awaitsTurn = false;
    this.deliver();
  }

  private offer(letter: Letter): void {
    const { message, since } = letter;
    // graphql-ws closes the socket at an operation before `connection_init`, and at an id that is in use.
    if (message.type !== MessageType.Subscribe || !this.known || this.operations.has(message.id)) {
      this.start(letter);
      return;
    }
    const { query } = message.payload;
    const tab = this.known.tabFor(query);
    const tooMany = tab.account.count();
    if (tooMany) {
      this.refuse(message, tooMany);
      return;
    }
    const start = () => {
      if (this.socket.readyState === this.socket.OPEN || mayWrite(query)) this.start(letter);
      this.turnEnded();
    };
    const refuse = (refusal: Refusal) => {
      this.refuse(message, refusal);
      this.turnEnded();
    };
    this.awaitsTurn = true;
    // A subscription is as good late as early, and many clients would not ask for it again.
    tab.take({ since, start, refuse: /^\s*subscription\b/.test(query) ? undefined : refuse });
  }

  /** It passes graphql-ws by, as a node that is behind has to refuse far more cheaply than it serves. */
  private refuse({ id }: SubscribeMessage, refusal: Refusal): void {
    const payload = wordings.get(refusal) ?? JSON.stringify([formatRefusal(refusal)]);
    wordings.set(refusal, payload);
    this.outlet.reply(`{"id":${JSON.stringify(id)},"type":"error","payload":${payload}}`);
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

const queryIn = (message: Message) => (message.type === MessageType.Subscribe ? message.payload.query : '');
