import { clockOn } from '../clock.ts';
import { Connection } from '../connection.ts';
import { gaveUp, Refusal } from '../refusal.ts';
import { outside, Socket } from '../socket.ts';
import { CallQueue, newCall, type Call } from './calls.ts';
import { operationsOf } from './operations.ts';
import { codeOf, dropFromAddress, inAddress, siteOf, thisPage } from './page.ts';
import { storageOf, type Seat } from './storage.ts';
import {
  blank,
  type ListedTable,
  type Seating,
  type TableOptions,
  type TableSnapshot,
  type TableStatus,
} from './types.ts';
import { LiveView, type Shown } from './view.ts';
import { bearer } from '../tokens.ts';

/**
 * A move that is older than this counts only if the game has not changed since it was made. One that has already left
 * the device cannot be called back, and one that was made before any view has no such guard.
 */
const lateMs = 10_000;

/** Asking for the same view again would not help. */
const finalCodes = [
  'UNAUTHENTICATED',
  'FORBIDDEN',
  'NOT_FOUND',
  'BAD_USER_INPUT',
  'GRAPHQL_VALIDATION_FAILED',
];
const seatGoneCodes = ['UNAUTHENTICATED', 'NOT_FOUND'];
const tableShutCodes = ['NOT_FOUND', 'TABLE_FULL', 'TABLE_CLOSED', 'TABLE_OVER'];

const isLive = (seating: Seating | null) => seating?.status === 'OPEN' || seating?.status === 'PLAYING';
const tokenEnded = (reason: string) =>
  new Refusal(`The token of this seat has ended (${reason}).`, 'UNAUTHENTICATED', { reason });

interface Reply {
  readonly id: string;
  readonly version: number;
}

/** One player's seat, view and calls. A socket keeps the token that it was opened with, so a seat has its own. */
export class TableSession {
  now: TableSnapshot = blank;
  readonly listeners = new Set<(now: TableSnapshot) => void>();
  readonly site;
  private readonly page = thisPage();
  private readonly operations;
  private readonly storage;
  private readonly queue: CallQueue;
  private readonly connections = new Set<Connection>();
  private link: string | undefined;
  /** With the token that the client was given, if any. */
  private visitor: Connection;
  private held: (Seat & { readonly connection: Connection }) | undefined;
  private live: LiveView | undefined;
  private clock: ReturnType<typeof clockOn>;
  private closed = false;

  constructor(
    private readonly webSocketImpl: unknown,
    private readonly options: TableOptions,
  ) {
    this.site = siteOf(options, this.page);
    this.operations = operationsOf(this.site.game);
    this.storage = storageOf(this.site.game, options, this.page);
    const { link, seat, calls } = this.storage.load();
    this.link = inAddress(this.page, 'token') ?? link;
    this.visitor = this.open(options.token ?? this.link);
    this.clock = clockOn(this.visitor);
    this.held = seat && { ...seat, connection: this.open(seat.token) };
    const invited = inAddress(this.page, 'table');
    this.now = { ...blank, invited: invited ? codeOf(invited) : null, busy: calls.length > 0 };

    const unseated = !seat && calls.length === 0;
    const others = unseated ? this.storage.deviceSeats().filter(({ id }) => this.wants(id)) : [];
    this.queue = new CallQueue(
      { perform: (call) => this.perform(call), settled: (refusal) => this.settled(refusal) },
      others.length > 0 ? this.resume(others) : Promise.resolve(),
    );
    for (const call of calls) void this.queue.add(call);
    // No screen should show a token. Where it cannot be kept, a reload needs it there.
    if (this.save()) dropFromAddress(this.page, 'token');
    if (others.length === 0) this.start();
    if ((options.token ?? this.link) && !options.watch) this.askWhoseLink();
  }

  call(action: Call['action'], variables: object = {}): Promise<void> {
    const { id, version, view } = this.now;
    const seen = id !== null && view !== null && action !== 'join' ? { id, version } : undefined;
    const done = this.queue.add(newCall(action, variables, seen));
    this.save();
    this.update({ busy: true, refusal: null });
    return done;
  }

  /** Shows a table, or with none the client's own. */
  show(wanted: string | undefined, changes: Partial<TableSnapshot> = {}): void {
    if (this.closed) return;
    const id = wanted ?? this.held?.id;
    const held = id !== undefined && codeOf(id) === this.held?.id ? this.held : undefined;
    const connection = held?.connection ?? this.visitor;
    this.live?.stop();
    this.live = undefined;
    this.clock = clockOn(connection);
    if (id !== undefined) {
      // Asked for first, the time is known when the first view is drawn.
      this.clock.now();
      this.live = this.follow(connection, id, held !== undefined);
    }
    const nothing = { view: null, version: 0, seat: null, seating: null, online: true };
    this.update({ ...nothing, id: id ?? null, loading: id !== undefined, ...changes });
  }

  list(listener: (tables: readonly ListedTable[]) => void, status: TableStatus | undefined): () => void {
    return this.visitor.run<{ it: { nodes: (ListedTable | null)[] } }, object>(
      this.operations.list,
      { status },
      {
        next: ({ it }) => {
          this.heard(true);
          listener(it.nodes.filter((table) => table !== null));
        },
        lost: () => this.heard(false),
        refused: (refusal) => this.update({ refusal }),
      },
    );
  }

  time(): number {
    return this.clock.now();
  }

  close(): void {
    this.closed = true;
    this.live?.stop();
    for (const connection of this.connections) this.shut(connection);
  }

  /** A seat is shown unless the page was opened for another table. */
  private wants(id: string): boolean {
    const wanted = this.options.id ?? this.now.invited;
    return wanted === null || codeOf(wanted) === id;
  }

  private start(): void {
    const { held, options, now } = this;
    const id = options.id ?? (options.watch ? now.invited : null);
    if (held && this.wants(held.id)) this.show(held.id, this.spendInvitation());
    else if (id !== null) this.show(id);
    else this.update({ loading: now.busy });
  }

  /** A link that has ended names nobody, and the join that tries it says why. */
  private askWhoseLink(): void {
    this.visitor.ask<{ it: { person: { name: string } | null } }, undefined>(this.operations.person).then(
      ({ it }) => this.update({ person: it.person?.name ?? null }),
      () => undefined,
    );
  }

  /** Takes up a seat of this device's that no other tab is showing, which the server knows. */
  private async resume(seats: readonly Seat[]): Promise<void> {
    for (const seat of seats) {
      const connection = this.open(seat.token);
      try {
        const { seating } = await this.ask<{ seating: Seating }>(connection, this.operations.seating, {
          id: seat.id,
        });
        const sitter = seating.sitters.find((each) => each.seat === seating.seat);
        if (!sitter || !isLive(seating)) this.storage.forget(seat);
        else if (!sitter.connected) {
          this.hold(seat, connection);
          break;
        }
      } catch (error) {
        if (finalCodes.includes((error as Refusal).code)) this.storage.forget(seat);
      }
      this.shut(connection);
    }
    if (!this.live) this.start();
  }

  private follow(connection: Connection, id: string, seated: boolean): LiveView {
    let fault: Refusal | undefined;
    const refused = (refusal: Refusal) => {
      if (this.live !== live) return;
      fault = refusal;
      if (seated && seatGoneCodes.includes(refusal.code)) this.lose(refusal);
      else if (!seated && finalCodes.includes(refusal.code)) this.show(undefined, { refusal });
      else this.update({ refusal, loading: false, online: true });
    };
    const next = ({ seating, ...shown }: Shown) => {
      // A token that has ended still reads what the public may.
      if (seated && seating?.seat === null)
        connection
          .ask<{ server: { reason: string | null } }, undefined>('{ server { reason } }')
          .then(({ server }) => refused(tokenEnded(server.reason ?? 'left')), refused);
      else if (this.options.watch && seating?.next) this.show(seating.next);
      else
        this.update({
          ...shown,
          seating: seating ?? null,
          seat: seating?.seat ?? null,
          loading: false,
          online: true,
          ...(this.now.refusal === fault && { refusal: null }),
        });
    };
    const lost = () => this.update({ online: false });
    const live = new LiveView(connection, this.operations, id, { next, lost, refused });
    return live;
  }

  private async perform(call: Call): Promise<void> {
    if (this.closed) throw gaveUp('closed');
    if (this.options.watch) throw new Refusal('This client only watches.', 'FORBIDDEN', { reason: 'watch' });
    if (call.action === 'join') return this.join(call);
    const { held } = this;
    const id = call.action === 'leave' ? (held?.id ?? this.live?.id) : (call.seen?.id ?? this.live?.id);
    if (call.action === 'leave') return this.leave(call, id);
    if (id === undefined)
      throw new Refusal('Join a table first, or give connect the id of a game.', 'NOT_FOUND', {
        reason: 'no-table',
      });
    const reply = await this.send(held?.connection ?? this.visitor, call, id).catch((error: unknown) => {
      if (held && this.held === held && (error as Refusal).code === 'UNAUTHENTICATED')
        this.lose(error as Refusal);
      throw error;
    });
    if (call.action === 'rematch') {
      if (held) this.hold({ id: reply.id, token: held.token }, held.connection);
      this.show(reply.id);
    } else {
      // A player's own call does not make their next one late.
      for (const later of this.queue.calls)
        if (later !== call && later.seen?.id === reply.id && later.seen.version === reply.version - 1)
          later.seen = reply;
    }
    if (this.now.id === reply.id || this.now.loading) await this.live?.shows(reply.version);
  }

  private async send(connection: Connection, call: Call, id: string): Promise<Reply> {
    const { action, variables, requestId, at, seen } = call;
    const isLate = () => action === 'move' && Math.abs(Date.now() - at) > lateMs;
    const guard = () => (isLate() ? { ifVersion: seen?.version } : {});
    try {
      return await this.ask(connection, this.operations[action], { ...variables, id, requestId }, guard);
    } catch (error) {
      // Only the guard differs between two tries, so an earlier one has counted.
      if ((error as Refusal).code !== 'REQUEST_ID_REUSED') throw error;
      return this.ask(connection, this.operations.version, { id });
    }
  }

  private async join({ variables, requestId }: Call): Promise<void> {
    const { id, unlisted } = variables as { id?: string; unlisted?: boolean };
    if (id && codeOf(id) === this.held?.id && this.now.id !== this.held.id)
      this.show(undefined, this.spendInvitation());
    await this.live?.shows();
    const { held: former, now } = this;
    // A second tap may come after the first has been answered.
    const isThere = id ? codeOf(id) === now.id : !unlisted || now.seating?.unlisted;
    if (former?.id === now.id && isLive(now.seating) && isThere) return;

    const seat = await this.ask<Seat>(this.visitor, this.operations.join, { ...variables, requestId }).catch(
      (error: unknown) => {
        this.getPast(error as Refusal, id);
        throw error;
      },
    );
    const leaving = this.held?.token === seat.token ? undefined : this.held;
    this.hold(seat, this.held && !leaving ? this.held.connection : this.open(seat.token));
    this.show(seat.id, this.spendInvitation());
    if (leaving) {
      this.storage.forget(leaving);
      await this.ask(leaving.connection, this.operations.leave, { id: leaving.id, requestId }).catch(
        () => undefined,
      );
      this.shut(leaving.connection);
    }
    await this.live?.shows();
  }

  /** Drops what the address brought, where it would turn down every later join too. */
  private getPast({ code }: Refusal, id: string | undefined): void {
    if (code === 'UNAUTHENTICATED' && this.link && !this.options.token) {
      this.link = undefined;
      dropFromAddress(this.page, 'token');
      this.visitor = this.open(undefined);
      this.update({ person: null });
    }
    if (id && codeOf(id) === this.now.invited && tableShutCodes.includes(code)) {
      this.update(this.spendInvitation());
      if (!this.live) this.start();
    }
  }

  private async leave({ requestId }: Call, id: string | undefined): Promise<void> {
    const { held, now } = this;
    if (id !== undefined && (held ?? now.seat))
      await this.ask(held?.connection ?? this.visitor, this.operations.leave, { id, requestId }).catch(
        (error: unknown) => {
          // The end of the token may come before the answer.
          const gone =
            this.held !== held || [...seatGoneCodes, 'TABLE_OVER'].includes((error as Refusal).code);
          if (!gone) throw error;
        },
      );
    this.lose(tokenEnded('left'));
  }

  private hold({ id, token }: Seat, connection: Connection): void {
    this.held = { id, token, connection };
    this.storage.remember({ id, token });
    this.save();
  }

  private lose(refusal: Refusal): void {
    const { held } = this;
    const asked = this.queue.calls.some(({ action }) => action === 'leave');
    this.held = undefined;
    this.queue.drop(refusal);
    this.save();
    if (held) this.storage.forget(held);
    this.show(undefined, { refusal: asked ? null : refusal });
    if (held) this.shut(held.connection);
  }

  /** Left in the address, it would lead a reload away from a rematch. */
  private spendInvitation() {
    dropFromAddress(this.page, 'table');
    return { invited: null };
  }

  private settled(refusal: Refusal | undefined): void {
    this.save();
    const busy = this.queue.calls.length > 0;
    this.update({ busy, ...(refusal && { refusal }), ...(!this.live && { loading: false }) });
  }

  private async ask<Result = Reply>(
    connection: Connection,
    operation: string,
    variables: object,
    atEachTry?: () => object,
  ): Promise<Result> {
    let limited: Refusal | undefined;
    // A limit may hold a call back for a minute, and the player should know why.
    const lost = (refusal?: Refusal) => {
      if (refusal?.code === 'RATE_LIMITED') this.update({ refusal: (limited = refusal) });
      this.heard(refusal?.code === 'RATE_LIMITED');
    };
    try {
      return (await connection.ask<{ it: Result }, object>(operation, variables, { lost, atEachTry })).it;
    } finally {
      if (this.now.refusal === limited) this.update({ refusal: null });
      this.heard(true);
    }
  }

  /** While a view is shown, `online` says whether it is up to date. */
  private heard(online: boolean): void {
    if (!this.live) this.update({ online });
  }

  private open(token: string | undefined): Connection {
    const socket = new Socket(this.site.origin, bearer(token ? [token] : []), this.webSocketImpl);
    const connection = new Connection(socket);
    this.connections.add(connection);
    if (this.closed) this.shut(connection);
    return connection;
  }

  private shut(connection: Connection): void {
    this.connections.delete(connection);
    connection.close();
  }

  /** After `close`, the storage is the next client's. */
  private save(): boolean | undefined {
    const { link, held, closed } = this;
    const seat = held && { id: held.id, token: held.token };
    return !closed && this.storage.save({ link, seat, calls: this.options.watch ? [] : this.queue.calls });
  }

  private update(changes: Partial<TableSnapshot>): void {
    const differs = Object.entries(changes).some(
      ([key, value]) => this.now[key as keyof TableSnapshot] !== value,
    );
    if (this.closed || !differs) return;
    const now = (this.now = { ...this.now, ...changes });
    // A listener's own call may have told the rest of something newer.
    for (const listener of [...this.listeners])
      if (this.now === now && this.listeners.has(listener)) outside(() => listener(now));
  }
}
