import type { PrismaClient } from '#prisma';
import { randomUUID } from 'node:crypto';
import { isNamesErased, namesErased, type Eraser } from '#contract/erasure.ts';
import { BadEvent, decodeEvent, encodeEvent } from '#engine/event-codec.ts';
import { Conflict, splitStreamName, type Entry } from '#engine/journal.ts';
import type { StreamKind } from '#contract/kind.ts';
import { entriesAtOnce } from '#engine/read/past.ts';
import { eventsBetween, isCheckpoint, snapshotOf } from '#engine/read/snapshots.ts';
import { bounded, Unreadable } from '#engine/unavailable.ts';
import type { PrismaJournal } from '../journal/prisma-journal.ts';
import { rawWrite } from '../journal/raw-command.ts';
import { StreamReplay } from '../rebuild/stream-replay.ts';
import type { ChangedRows } from './changed-rows.ts';
import type { Matcher } from './matcher.ts';
import type { Pace } from './pace.ts';
import { eventCommands, snapshotCommand, type Rewrite } from './rewrites.ts';

/** So many of the last events wait for the closing transaction, since a node reads them on top of the old snapshot. */
const tailLength = 2 * eventsBetween;

export interface RewriterParts {
  readonly prisma: PrismaClient;
  /** Its `writer` is no engine's, so that every node hears of what it stores. */
  readonly journal: PrismaJournal;
  readonly kinds: readonly StreamKind[];
  readonly now: () => number;
  readonly pace: Pace;
  readonly erasure: string;
  readonly matcher: Matcher;
}

/**
 * Takes a target's names out of one stream while it is being played. It replays the stream, rewriting as it goes,
 * and closes with `NamesErased` as the very next version, in one transaction with the rows and the snapshot.
 */
export class StreamRewriter {
  private readonly replay: StreamReplay;
  /** The data of this erasure's closing events. */
  private readonly closing: string;
  private closings = 0;
  private readonly eraser: Eraser;
  /** The holders whose name has gone, also in a run that was cut off. */
  private readonly erased = new Set<string>();
  /** Whether the event in hand may have lost a name, and whether it is about one of those holders. */
  private seen = { name: false, holder: false };
  /** The first event with a name is rewritten last, so that a run which is cut off finds the stream again. */
  private first: Rewrite | undefined;
  private rewrites: Rewrite[] = [];
  private checkpoints: object[] = [];

  constructor(
    private readonly stream: string,
    private readonly rows: ChangedRows,
    private readonly parts: RewriterParts,
  ) {
    this.replay = new StreamReplay(stream, parts.kinds);
    this.closing = JSON.stringify({ erasure: parts.erasure });
    this.eraser = parts.matcher.eraser({
      judged: (verdict, { holder }) => {
        if (verdict !== 'erased' && verdict !== 'reworded') return;
        this.erased.add(holder);
        this.seen = { name: true, holder: true };
      },
      refersTo: (holder) => void (this.seen.holder ||= this.erased.has(holder)),
      isRunning: (erasure) => (this.seen.name = erasure === parts.erasure),
      closings: () => this.closings,
    });
  }

  /** Throws `Unreadable`. */
  async run(): Promise<void> {
    const { journal, pace, now } = this.parts;
    for (;;) {
      const page = await bounded(
        journal.after([{ stream: this.stream, version: this.version }], entriesAtOnce),
      );
      for (const entry of page) this.take(entry);
      if (await this.storeOlder(page.length === entriesAtOnce)) continue;
      try {
        if (await this.close()) return;
        await pace();
      } catch (error) {
        if (!(error instanceof Conflict)) throw error;
        await bounded(journal.announceWaits([this.stream], now()));
      }
    }
  }

  private get version(): number {
    return this.replay.head?.version ?? 0;
  }

  private take(entry: Entry): void {
    const { replay } = this;
    const data = this.erase(entry);
    for (const change of replay.apply({ ...entry, data })) this.rows.note(change);
    const { kind, head, unreadable } = replay;
    if (unreadable) throw unreadable;
    if (isNamesErased(entry) && entry.data === this.closing) this.closings += 1;
    if (kind && head && (isCheckpoint(head) || (isNamesErased(entry) && head.version >= eventsBetween)))
      this.checkpoints.push(snapshotCommand({ ...snapshotOf(kind, head), checkpoint: true }));
  }

  /** The entry's data without the names. What cannot be read is left for the replay to report. */
  private erase(entry: Entry): string {
    const { kind } = this.replay;
    if (!kind || isNamesErased(entry)) return entry.data;
    this.seen = { name: false, holder: false };
    let data = entry.data;
    try {
      const before = decodeEvent(kind, entry);
      const event = kind.erase(before, this.eraser, splitStreamName(this.stream).id);
      if ((this.seen.name || this.first) && JSON.stringify(event) !== JSON.stringify(before))
        ({ data } = encodeEvent(kind, event));
    } catch (error) {
      if (!(error instanceof BadEvent)) throw error;
      // A developer's schema may refuse the neutral name.
      if (this.seen.name) throw new Unreadable(this.stream, entry.version, error.message);
    }
    const changed = data !== entry.data;
    if (changed && !this.first) this.first = { entry, data };
    else if (changed || (this.seen.holder && entry.fingerprint !== undefined))
      this.rewrites.push({ entry, data });
    return data;
  }

  /** Stores what need not wait for the end. Says whether to read on: after a pause, the stream may have moved. */
  private async storeOlder(more: boolean): Promise<boolean> {
    const older = this.rewrites.filter(({ entry }) => entry.version <= this.version - tailLength);
    const commands = [...eventCommands(older), ...this.checkpoints];
    if (!more && older.length < tailLength && this.checkpoints.length === 0) return false;
    [this.rewrites, this.checkpoints] = [this.rewrites.slice(older.length), []];
    for (const command of commands) {
      const reply = await bounded(
        rawWrite(this.parts.prisma, { ...command, writeConcern: { w: 'majority' } }),
      );
      const failure = reply.writeConcernError ?? reply.writeErrors?.[0];
      if (failure) throw new Error(failure.errmsg);
    }
    await this.parts.pace();
    return true;
  }

  /** Says whether that was the last of the rows. Throws `Conflict` where the stream has moved on. */
  private async close(): Promise<boolean> {
    const { replay, rows, stream, first } = this;
    const { kind, head: before } = replay;
    if (!kind || !before || !first) return true;
    const at = Math.max(this.parts.now(), before.at);
    const head = { ...before, version: before.version + 1, at };
    const stamp = { stream, version: head.version, at, requestId: randomUUID(), fingerprint: undefined };
    const entry = { ...stamp, ...namesErased, data: this.closing };
    const tasks = replay.apply(entry);
    // The next page brings this entry back, or the one that won its place.
    replay.head = before;

    const batch = rows.batch();
    const last = batch.length === rows.size;
    const snapshot = snapshotOf(kind, head);
    const snapshots = head.version < eventsBetween ? [] : [snapshot, { ...snapshot, checkpoint: true }];
    const rewrites = last && !rows.rest ? [first, ...this.rewrites] : this.rewrites;
    const commands = [...eventCommands(rewrites), ...snapshots.map(snapshotCommand)];
    const stored = this.parts.journal.append([entry], [...batch, ...tasks], commands);
    await bounded(stored, (error) => error instanceof Conflict);
    rows.stored(batch);
    this.rewrites = [];
    return last;
  }
}
