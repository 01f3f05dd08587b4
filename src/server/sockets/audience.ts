import { hash } from 'node:crypto';
import { Dependencies } from '#api/live/dependencies.ts';
import type { Delivery, Source } from '#api/live/source.ts';
import type { Payer } from '#engine/payer.ts';
import { refusedAs } from '#contract/refusal.ts';
import { Unreadable } from '#engine/unavailable.ts';
import { stopwatch } from '../load/stopwatch.ts';
import type { Screen } from './screen.ts';

const retryMs = 500;
/** A parcel is kept for latecomers only up to this size. */
const mostBytesKept = 1_000_000;

type Render = (
  value: unknown,
  dependencies: Dependencies | undefined,
  payer: Payer,
) => Buffer | Promise<Buffer>;

/** One subscription on one connection. */
export interface Subscriber {
  readonly screen: Screen;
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
  /** Waiting for its first read, for a parcel or for its screen. It is served again when the wait ends. */
  waiting: boolean;
  /** For a source that holds its changes back. */
  readonly catchUp?: (() => void) | undefined;
}

/** Attendees who stand at one cursor. */
type Row = [Attendee, ...Attendee[]];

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
  /** Counts the times that there may have been more to send. */
  private changes = 0;
  private readonly dependencies: Dependencies | undefined;
  /** Rises when a dependency changes. Whoever has an older edition is served as a new reader is. */
  private edition = 0;

  constructor(
    private readonly source: Source<unknown>,
    private readonly render: Render,
  ) {
    this.dependencies = source.restartable && new Dependencies(() => this.outdate());
    source.open(() => this.schedule());
  }

  get size(): number {
    return this.attendees.size;
  }

  join(subscriber: Subscriber, cursor: number | undefined): void {
    const catchUp = this.source.paced && (() => this.serve([attendee]));
    const attendee: Attendee = { subscriber, cursor, edition: this.edition, waiting: true, catchUp };
    if (catchUp) subscriber.screen.follow(catchUp);
    this.attendees.set(subscriber, attendee);
    Promise.all([this.source.refresh(), this.dependencies?.refresh()]).then(
      () => this.resume([attendee]),
      (error: unknown) => subscriber.fail(error),
    );
  }

  leave(subscriber: Subscriber): void {
    subscriber.screen.unfollow(this.attendees.get(subscriber)?.catchUp);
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
    this.changes += 1;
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
    const byCursor = new Map<number | undefined, Row>();
    for (const attendee of attendees) {
      if (attendee.waiting || this.awaitsScreen(attendee)) continue;
      const cursor = attendee.edition === this.edition ? attendee.cursor : undefined;
      if (!byCursor.get(cursor)?.push(attendee)) byCursor.set(cursor, [attendee]);
    }
    for (const [cursor, row] of byCursor) this.serveFrom(cursor, row);
  }

  /** The first of them pays for what they share. */
  private serveFrom(cursor: number | undefined, attendees: Row): void {
    const { screen } = attendees[0].subscriber;
    screen.tab.resume();
    try {
      const next = this.source.next(cursor, screen.tab);
      const pack = (delivery: Delivery<unknown> | undefined) => this.pack(delivery, screen.tab);
      const parcel = next instanceof Promise ? screen.reading(next.then(pack)) : pack(next);
      if (!parcel) return;
      for (const attendee of attendees) attendee.waiting = true;
      const { changes } = this;
      parcel.then(
        (ready) => {
          const present = this.stopWaiting(attendees);
          // Each screen is charged for its own copy.
          stopwatch.turnTo(undefined);
          this.hand(ready, present);
          if (changes !== this.changes || !this.source.restartable) this.serve(present);
        },
        (error: unknown) => this.recover(error, attendees),
      );
    } catch (error) {
      this.recover(error, attendees);
    }
  }

  private pack(delivery: Delivery<unknown> | undefined, payer: Payer): Promise<Parcel> | undefined {
    if (!delivery) return undefined;
    payer.resume();
    const { key, cursor, values } = delivery;
    if (this.latest?.key === key) return this.latest.parcel;
    const { dependencies, edition } = this;
    // So every audience of a commit is rendered before the first is written to, and the writes go in one burst.
    const rendered = Promise.all(
      values.map((value) => Promise.resolve(this.render(value, dependencies, payer))),
    );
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
      const { screen, head } = attendee.subscriber;
      if (screen.congested && this.awaitsScreen(attendee)) continue;
      const known = attendee.cursor === parcel.cursor && parcel.digest && attendee.digest === parcel.digest;
      if (!known) for (const message of parcel.messages) screen.send(head, message);
      attendee.cursor = parcel.cursor;
      attendee.edition = parcel.edition;
      attendee.digest = parcel.digest;
    }
  }

  /** One whose screen cannot be served just now is served when it can. */
  private awaitsScreen(attendee: Attendee): boolean {
    const { screen } = attendee.subscriber;
    if (screen.claim()) return false;
    attendee.waiting = true;
    screen.whenFree(() => this.resume([attendee]));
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
