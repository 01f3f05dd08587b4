import type { Delivery, Source } from '../../api/live/source.ts';
import { Refused } from '../../engine/refusal.ts';
import type { Outlet } from './outlet.ts';

const retryMs = 500;

type Eventually<T> = T | Promise<T>;

/** One subscription on one socket. */
export interface Subscriber {
  readonly outlet: Outlet;
  /** The start of each of its messages, up to the payload. */
  readonly head: Buffer;
  fail(error: unknown): void;
}

interface Seat {
  readonly subscriber: Subscriber;
  cursor: number | undefined;
  /** Waiting for its first read, for a parcel or for its socket. It is served again when the wait ends. */
  waiting: boolean;
}

/** A delivery that has been executed: the rest of each message, after a subscriber's head. */
interface Parcel {
  readonly messages: readonly Buffer[];
  readonly cursor: number;
}

/** Subscribers with the same document and variables. They share one execution and one serialisation. */
export class Audience {
  private readonly seats = new Map<Subscriber, Seat>();
  private latest: { key: string; parcel: Eventually<Parcel> } | undefined;
  private scheduled = false;

  constructor(
    private readonly source: Source<unknown>,
    private readonly render: (value: unknown) => Eventually<Buffer>,
  ) {
    source.open(() => this.schedule());
  }

  get size(): number {
    return this.seats.size;
  }

  join(subscriber: Subscriber): void {
    const seat: Seat = { subscriber, cursor: undefined, waiting: true };
    this.seats.set(subscriber, seat);
    this.source.refresh().then(
      () => this.resume([seat]),
      (error: unknown) => subscriber.fail(error),
    );
  }

  leave(subscriber: Subscriber): void {
    this.seats.delete(subscriber);
    if (this.seats.size === 0) this.source.close();
  }

  /** The events of one commit arrive together, and are sent as one state. */
  private schedule(): void {
    if (this.scheduled) return;
    this.scheduled = true;
    queueMicrotask(() => {
      this.scheduled = false;
      this.serve(this.seats.values());
    });
  }

  private resume(seats: readonly Seat[]): void {
    this.serve(this.stopWaiting(seats));
  }

  /** Gives the seats that have not been left during the wait. */
  private stopWaiting(seats: readonly Seat[]): Seat[] {
    for (const seat of seats) seat.waiting = false;
    return seats.filter((seat) => this.seats.has(seat.subscriber));
  }

  private serve(seats: Iterable<Seat>): void {
    const byCursor = new Map<number | undefined, Seat[]>();
    for (const seat of seats) {
      if (!seat.waiting && !byCursor.get(seat.cursor)?.push(seat)) byCursor.set(seat.cursor, [seat]);
    }
    for (const [cursor, row] of byCursor) this.serveFrom(cursor, row);
  }

  private serveFrom(cursor: number | undefined, seats: Seat[]): void {
    try {
      const next = this.source.next(cursor);
      const parcel = next instanceof Promise ? next.then((delivery) => this.pack(delivery)) : this.pack(next);
      if (!(parcel instanceof Promise)) {
        this.hand(parcel, seats);
        return;
      }
      for (const seat of seats) seat.waiting = true;
      parcel.then(
        (ready) => {
          const present = this.stopWaiting(seats);
          this.hand(ready, present);
          this.serve(present);
        },
        (error: unknown) => this.recover(error, seats),
      );
    } catch (error) {
      this.recover(error, seats);
    }
  }

  private pack(delivery: Delivery<unknown> | undefined): Eventually<Parcel> | undefined {
    if (!delivery) return undefined;
    const { key, cursor, values } = delivery;
    if (this.latest?.key === key) return this.latest.parcel;
    const messages = values.map(this.render);
    const parcel = messages.every((message): message is Buffer => Buffer.isBuffer(message))
      ? { messages, cursor }
      : Promise.all(messages.map(async (message) => message)).then((ready) => ({ messages: ready, cursor }));
    this.latest = { key, parcel };
    return parcel;
  }

  private hand(parcel: Parcel | undefined, seats: Seat[]): void {
    if (!parcel) return;
    for (const seat of seats) {
      const { outlet, head } = seat.subscriber;
      if (outlet.congested) {
        seat.waiting = true;
        outlet.whenDrained(() => this.resume([seat]));
      } else {
        for (const message of parcel.messages) outlet.send(head, message);
        seat.cursor = parcel.cursor;
      }
    }
  }

  /** A subscription outlives the database's absence. */
  private recover(error: unknown, seats: Seat[]): void {
    if (error instanceof Refused && error.refusal.code === 'UNAVAILABLE')
      setTimeout(() => this.resume(seats), retryMs);
    else for (const { subscriber } of seats) subscriber.fail(error);
  }
}
