import { hash } from 'node:crypto';
import { Dependencies } from '#api/live/dependencies.ts';
import type { Delivery, Source } from '#api/live/source.ts';
import { refusedAs } from '#contract/refusal.ts';
import { Unreadable } from '#engine/unavailable.ts';

const retryMs = 500;
/** A parcel is kept for latecomers only up to this size. */
const mostBytesKept = 1_000_000;

type Eventually<T> = T | Promise<T>;

/** The sending side of a connection. */
export interface Sink {
  /** Whether the client has yet to read what it was sent. */
  readonly congested: boolean;
  send(head: Buffer, rest: Buffer): void;
  /** Calls back once the client has caught up, or gone. */
  whenDrained(callback: () => void): void;
}

/** One subscription on one connection. */
export interface Subscriber {
  readonly outlet: Sink;
  /** The start of each of its messages, up to the payload. */
  readonly head: Buffer;
  fail(error: unknown): void;
}

interface Attendee {
  readonly subscriber: Subscriber;
  cursor: number | undefined;
  /** Those of the last parcel that it was handed. */
  edition: number;
  digest?: string | undefined;
  /** Waiting for its first read, for a parcel or for its socket. It is served again when the wait ends. */
  waiting: boolean;
}

/** A delivery that has been executed: the rest of each message, after a subscriber's head. */
interface Parcel {
  readonly messages: readonly Buffer[];
  readonly cursor: number;
  /** The audience's, when its execution began. */
  readonly edition: number;
  /** Set where it may be made again for a change that it does not show. */
  readonly digest: string | undefined;
}

/** Subscribers with the same document and variables. They share one execution and one serialisation. */
export class Audience {
  private readonly attendees = new Map<Subscriber, Attendee>();
  private latest: { key: string; parcel: Promise<Parcel> } | undefined;
  private scheduled = false;
  private readonly dependencies: Dependencies | undefined;
  /** Rises when a dependency changes. Whoever has an older edition is served as a new reader is. */
  private edition = 0;

  constructor(
    private readonly source: Source<unknown>,
    private readonly render: (value: unknown, dependencies: Dependencies | undefined) => Eventually<Buffer>,
  ) {
    this.dependencies = source.restartable && new Dependencies(() => this.outdate());
    source.open(() => this.schedule());
  }

  get size(): number {
    return this.attendees.size;
  }

  join(subscriber: Subscriber, cursor: number | undefined): void {
    const attendee: Attendee = { subscriber, cursor, edition: this.edition, waiting: true };
    this.attendees.set(subscriber, attendee);
    Promise.all([this.source.refresh(), this.dependencies?.refresh()]).then(
      () => this.resume([attendee]),
      (error: unknown) => subscriber.fail(error),
    );
  }

  leave(subscriber: Subscriber): void {
    this.attendees.delete(subscriber);
    if (this.attendees.size > 0) return;
    this.source.close();
    this.dependencies?.close();
  }

  private outdate(): void {
    this.edition += 1;
    this.latest = undefined;
    this.schedule();
  }

  /** The events of one commit arrive together, and are sent as one state. */
  private schedule(): void {
    if (this.scheduled) return;
    this.scheduled = true;
    queueMicrotask(() => {
      this.scheduled = false;
      this.serve(this.attendees.values());
    });
  }

  private resume(attendees: readonly Attendee[]): void {
    this.serve(this.stopWaiting(attendees));
  }

  /** Gives the attendees that have not left during the wait. */
  private stopWaiting(attendees: readonly Attendee[]): Attendee[] {
    for (const attendee of attendees) attendee.waiting = false;
    return attendees.filter((attendee) => this.attendees.has(attendee.subscriber));
  }

  private serve(attendees: Iterable<Attendee>): void {
    const byCursor = new Map<number | undefined, Attendee[]>();
    for (const attendee of attendees) {
      if (attendee.waiting || this.awaitsSocket(attendee)) continue;
      const cursor = attendee.edition === this.edition ? attendee.cursor : undefined;
      if (!byCursor.get(cursor)?.push(attendee)) byCursor.set(cursor, [attendee]);
    }
    for (const [cursor, row] of byCursor) this.serveFrom(cursor, row);
  }

  private serveFrom(cursor: number | undefined, attendees: Attendee[]): void {
    try {
      const next = this.source.next(cursor);
      const parcel = next instanceof Promise ? next.then((delivery) => this.pack(delivery)) : this.pack(next);
      if (!parcel) return;
      for (const attendee of attendees) attendee.waiting = true;
      parcel.then(
        (ready) => {
          const present = this.stopWaiting(attendees);
          this.hand(ready, present);
          this.serve(present);
        },
        (error: unknown) => this.recover(error, attendees),
      );
    } catch (error) {
      this.recover(error, attendees);
    }
  }

  private pack(delivery: Delivery<unknown> | undefined): Promise<Parcel> | undefined {
    if (!delivery) return undefined;
    const { key, cursor, values } = delivery;
    if (this.latest?.key === key) return this.latest.parcel;
    const { dependencies, edition } = this;
    // So every audience of a commit is rendered before the first is written to, and the writes go in one burst.
    const rendered = Promise.all(values.map((value) => Promise.resolve(this.render(value, dependencies))));
    const parcel = rendered.then((messages) => {
      const digest = dependencies?.any ? hash('sha256', Buffer.concat(messages)) : undefined;
      return { messages, cursor, edition, digest };
    });
    this.latest = { key, parcel };
    return parcel;
  }

  private hand(parcel: Parcel | undefined, attendees: Attendee[]): void {
    if (!parcel) return;
    if (parcel.messages.some(({ length }) => length > mostBytesKept)) this.latest = undefined;
    for (const attendee of attendees) {
      if (this.awaitsSocket(attendee)) continue;
      const { outlet, head } = attendee.subscriber;
      const known = attendee.cursor === parcel.cursor && parcel.digest && attendee.digest === parcel.digest;
      if (!known) for (const message of parcel.messages) outlet.send(head, message);
      attendee.cursor = parcel.cursor;
      attendee.edition = parcel.edition;
      attendee.digest = parcel.digest;
    }
  }

  /** One whose client has yet to read what it was sent is served again when it has. */
  private awaitsSocket(attendee: Attendee): boolean {
    const { outlet } = attendee.subscriber;
    if (!outlet.congested) return false;
    attendee.waiting = true;
    outlet.whenDrained(() => this.resume([attendee]));
    return true;
  }

  /** A subscription outlives the database's absence and a crowd of large results, but not its stream's stopping. */
  private recover(error: unknown, attendees: Attendee[]): void {
    this.latest = undefined;
    if (refusedAs(error, 'UNAVAILABLE', 'RATE_LIMITED') && !(error instanceof Unreadable))
      setTimeout(() => this.resume(attendees), retryMs);
    else for (const { subscriber } of attendees) subscriber.fail(error);
  }
}
