import type { Db } from 'mongodb';
import type { Entry, Journal, Snapshot } from '#engine/journal.ts';
import type { RowChange, StreamKind } from '#contract/kind.ts';
import { eventsBetween, isCheckpoint, snapshotOf } from '#engine/read/snapshots.ts';
import type { Unreadable } from '#engine/unavailable.ts';
import { collectionOf, dropOldExpiries } from '../collections.ts';
import { idsOfKind } from '../journal/stored-entry.ts';
import { noteService } from '../time/uptime.ts';
import { dropAnnounced } from './announced.ts';
import { StreamReplay } from './stream-replay.ts';
import { charactersIn, StreamRows } from './stream-rows.ts';

const mostCharacters = 2_000_000;
/** So much work is the most that a kill loses, besides the stream in hand. */
const mostEvents = 20_000;

export interface RemakeOptions {
  /** Comes before each write, and throws if this run may no longer write. */
  checkHeld(): Promise<void>;
  /** All that comes from the streams up to this one has been stored. */
  reached?(stream: string): Promise<void>;
}

/** Deletes all that is made from these kinds' events. Dropping the collections would lose their indexes. */
export async function clearDerived(db: Db, kinds: readonly StreamKind[]): Promise<void> {
  const clear = (name: string, filter: object) => db.collection(name).deleteMany(filter, { hint: '_id_' });
  for (const { name, tables = [] } of kinds) {
    const own = { _id: idsOfKind(name) };
    await Promise.all([clear('snapshots', own), clear('tasks', own)]);
    // A shared table keeps the rows of a game that is not loaded.
    for (const table of tables) {
      await clear(collectionOf(table.model), table.shared ? own : {});
      await dropOldExpiries(db, table);
    }
  }
}

/** Makes snapshots, rows and owed tasks from a journal that it is given stream by stream, in bounded memory. */
export class Remaker {
  private replay: StreamReplay | undefined;
  private readonly own: StreamRows;
  private rows: RowChange[] = [];
  private snapshots: Snapshot[] = [];
  private characters = 0;
  private events = 0;
  private newestAt = 0;
  private done: string | undefined;

  constructor(
    private readonly db: Db,
    private readonly journal: Journal,
    private readonly kinds: readonly StreamKind[],
    private readonly options: RemakeOptions,
  ) {
    this.own = new StreamRows(db);
  }

  /** Gives an `Unreadable` for the entry at which its stream stops. */
  async take(entry: Entry): Promise<Unreadable | undefined> {
    if (this.replay?.stream !== entry.stream) {
      await this.endStream();
      this.replay = new StreamReplay(entry.stream, this.kinds);
    }
    const { replay, own, options } = this;
    const stopped = replay.unreadable;
    for (const change of replay.apply(entry)) own.add(change);
    const { kind, head, unreadable } = replay;
    if (kind && head && !unreadable && isCheckpoint(head))
      this.keep({ ...snapshotOf(kind, head), checkpoint: true });
    this.newestAt = Math.max(this.newestAt, entry.at);
    this.events += 1;
    if (own.full) {
      await options.checkHeld();
      await own.stage();
    }
    if (this.characters >= mostCharacters || this.events >= mostEvents) await this.write();
    return stopped ? undefined : unreadable;
  }

  async finish(): Promise<void> {
    await this.endStream();
    await this.write();
    await dropAnnounced(this.db, () => this.options.checkHeld());
  }

  /** A stream that stopped keeps the rows that it had until then. Its tasks may have been cancelled since. */
  private async endStream(): Promise<void> {
    if (!this.replay) return;
    const { stream, kind, head, unreadable } = this.replay;
    for await (const change of this.own.take()) {
      if (unreadable && change.table === 'Task') continue;
      this.rows.push(change);
      this.characters += charactersIn(change);
      if (this.characters >= mostCharacters) await this.write();
    }
    if (kind && head && !unreadable && head.version >= eventsBetween) this.keep(snapshotOf(kind, head));
    this.done = stream;
  }

  private keep(snapshot: Snapshot): void {
    this.snapshots.push(snapshot);
    this.characters += snapshot.state.length;
  }

  private async write(): Promise<void> {
    const { db, journal, rows, snapshots, options, newestAt, done } = this;
    [this.rows, this.snapshots, this.characters, this.events] = [[], [], 0, 0];
    await options.checkHeld();
    if (rows.length > 0) await journal.append([], rows);
    await journal.saveSnapshots(snapshots);
    // The newest event is the last proof of service, so the time since is given back to running clocks.
    for (const kind of this.kinds)
      if ('timed' in kind && newestAt > 0) await noteService(db, kind.name, newestAt);
    if (done !== undefined) await options.reached?.(done);
  }
}
