import type { Db } from 'mongodb';
import { randomUUID } from 'node:crypto';
import type { GameTime } from '#engine/game-time.ts';
import type { Observer } from '#engine/observer.ts';
import { repeat } from '#engine/repeat.ts';
import { bounded } from '#engine/unavailable.ts';

const exchangeEveryMs = 500;
const renewEveryMs = 3000;
/** A node that has died is believed for so long. */
const believedMs = 10_000;

/** One node's note of who is connected to it. Each entry is a place, a space and an attendee. */
interface Note {
  readonly _id: string;
  readonly revision: number;
  readonly until: Date;
  readonly entries: readonly string[];
}

/** Who is connected to the places of one game, on any node. Nodes tell one another by notes that soon expire. */
export class Attendance {
  private readonly id: string;
  /** How many connections each entry has here. */
  private readonly own = new Map<string, number>();
  private readonly others = new Map<string, { revision: number; entries: ReadonlySet<string> }>();
  private readonly watchers = new Map<string, Set<() => void>>();
  private revision = 0;
  private written = { revision: 0, at: 0 };

  constructor(private readonly game: string) {
    this.id = `${game} ${randomUUID()}`;
  }

  has(place: string, attendee: string): boolean {
    const entry = `${place} ${attendee}`;
    return this.own.has(entry) || [...this.others.values()].some(({ entries }) => entries.has(entry));
  }

  /** Gives the way to leave. */
  enter(place: string, attendee: string): () => void {
    const entry = `${place} ${attendee}`;
    const add = (change: number) => {
      const count = (this.own.get(entry) ?? 0) + change;
      if (count > 0) this.own.set(entry, count);
      else this.own.delete(entry);
      this.revision += 1;
      this.tell(entry);
    };
    add(1);
    return () => add(-1);
  }

  /** Calls `changed` whenever someone may have come or gone, until the function that it gives is called. */
  watch(place: string, changed: () => void): () => void {
    const watchers = this.watchers.get(place) ?? new Set();
    this.watchers.set(place, watchers.add(changed));
    return () => {
      if (watchers.delete(changed) && watchers.size === 0) this.watchers.delete(place);
    };
  }

  /** Exchanges notes with the other nodes, until it is stopped. */
  share(db: Db, time: Pick<GameTime, 'now'>, observer: Observer): { stop(): Promise<void> } {
    const notes = db.collection<Note>('attendance');
    const stopping = new AbortController();
    const quick = { writeConcern: { w: 1 } };
    let indexed = false;
    const exchange = async () => {
      if (!indexed) await notes.createIndex({ until: 1 }, { expireAfterSeconds: 0 }, {});
      indexed = true;
      const [{ revision, written }, at] = [this, time.now()];
      if (revision !== written.revision || (this.own.size > 0 && Math.abs(at - written.at) > renewEveryMs)) {
        const note = { revision, until: new Date(at + believedMs), entries: [...this.own.keys()] };
        await notes.replaceOne({ _id: this.id }, note, { upsert: true, ...quick });
        this.written = { revision, at };
      }
      const ofOthers = { $gt: `${this.game} `, $lt: `${this.game}!`, $ne: this.id };
      const alive = await notes
        .find({ _id: ofOthers, until: { $gt: new Date(at) } }, { projection: { revision: 1 }, hint: '_id_' })
        .toArray();
      for (const node of this.others.keys()) if (!alive.some(({ _id }) => _id === node)) this.hear(node);
      for (const { _id, revision: now } of alive)
        if (now !== this.others.get(_id)?.revision) this.hear(_id, await notes.findOne({ _id }));
    };
    const running = repeat(
      () => bounded(exchange()),
      exchangeEveryMs,
      stopping.signal,
      (error) => observer.trouble('telling who is connected', error),
    );
    return {
      stop: async () => {
        stopping.abort();
        await running;
        await notes.deleteOne({ _id: this.id }, quick);
      },
    };
  }

  private hear(node: string, note?: Note | null): void {
    const [was, now] = [this.others.get(node)?.entries ?? new Set<string>(), new Set(note?.entries)];
    if (note) this.others.set(node, { revision: note.revision, entries: now });
    else this.others.delete(node);
    for (const entry of [...was, ...now]) if (was.has(entry) !== now.has(entry)) this.tell(entry);
  }

  private tell(entry: string): void {
    for (const changed of this.watchers.get(entry.slice(0, entry.indexOf(' '))) ?? []) changed();
  }
}
