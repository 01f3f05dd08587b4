import type { Prisma, PrismaClient } from '#prisma';
import { randomBytes } from 'node:crypto';
import type { RowChange } from '#contract/kind.ts';
import { batchesOf } from '#engine/batches.ts';
import {
  Conflict,
  ConflictAt,
  type Entry,
  type Journal,
  type EntryKey,
  type RequestKey,
  type Snapshot,
} from '#engine/journal.ts';
import { rawDate, rawWrite } from './raw-command.ts';
import { rowWrites } from './row-writes.ts';
import {
  entryId,
  idsBeyond,
  idsOfKind,
  lastVersion,
  millisecondsOf,
  toEntry,
  type StoredEntry,
  type StoredTime,
} from './stored-entry.ts';

const duplicateKey = 'P2002';
const writeConflict = 'P2034';
const rawDuplicateKey = 11_000;
/** An insert waits for another's open transaction, where the transaction that retries it is told at once. */
const longestInsertMs = 500;
const branchesAtOnce = 100;
/** Well within MongoDB's 16 MB for a command, at three bytes a character. */
const snapshotCharactersAtOnce = 2_000_000;
const largestSnapshotBytes = 15_000_000;

export const fitsDocument = ({ state }: Snapshot) => Buffer.byteLength(state) <= largestSnapshotBytes;

export function snapshotDocument({ stream, at, checkpoint, ...rest }: Snapshot) {
  return { _id: checkpoint ? entryId({ stream, version: rest.version }) : stream, ...rest, at: rawDate(at) };
}

interface StoredSnapshot extends Omit<Snapshot, 'stream' | 'at'> {
  readonly _id: string;
  readonly at: StoredTime;
}

/** The journal in MongoDB. Its reads are raw, as Prisma's own filters do not always keep to an index. */
export class PrismaJournal implements Journal {
  readonly writer = randomBytes(6).toString('base64url');
  readonly appendInOrder: Journal['appendInOrder'];

  constructor(
    private readonly prisma: PrismaClient,
    private readonly options: {
      readonly sharded: boolean;
      readonly onWriteConflict?: (() => void) | undefined;
    },
  ) {
    // mongos splits a batch, and goes on after a part that a failover may yet take back.
    this.appendInOrder = options.sharded ? undefined : (entries) => this.insert(entries);
  }

  /** `commands` are raw writes that share the transaction. */
  async append(
    entries: readonly Entry[],
    rows: readonly RowChange[],
    commands: readonly object[] = [],
  ): Promise<void> {
    const data = entries.map((entry) => ({
      id: entryId(entry),
      ...entry,
      at: new Date(entry.at),
      writer: this.writer,
    }));
    const { prisma } = this;
    const writes = [
      ...(data.length > 0 ? [prisma.event.createMany({ data })] : []),
      ...rowWrites(prisma, rows),
      ...commands.map((command) => rawWrite(prisma, command)),
    ];
    // Prisma retries a lone operation's write conflict for 12 s, and reports that of two at once.
    if (writes.length === 1) writes.push(prisma.snapshot.findRaw({ filter: { _id: '' } }));
    try {
      await prisma.$transaction(writes);
    } catch (error) {
      const { code } = error as { code?: unknown };
      if (code === writeConflict) this.options.onWriteConflict?.();
      throw code === duplicateKey || code === writeConflict ? new Conflict() : error;
    }
  }

  at(keys: readonly EntryKey[]): Promise<Entry[]> {
    return this.find(
      { _id: { $in: keys.map(entryId) }, ...this.routed({ $in: keys.map(({ stream }) => stream) }) },
      { hint: '_id_' },
    );
  }

  async after(keys: readonly EntryKey[], count: number): Promise<Entry[]> {
    const entries = await this.findAny(
      keys.map((key) => this.following(key, count)),
      { hint: '_id_' },
    );
    return entries.sort((a, b) => a.version - b.version);
  }

  async page(key: EntryKey, count: number, characters: number): Promise<Entry[]> {
    // Never more than JavaScript counts, and nothing for a damaged document.
    const length = { $cond: [{ $eq: [{ $type: '$data' }, 'string'] }, { $strLenCP: '$data' }, 0] };
    const before = { $sum: length, window: { documents: ['unbounded', -1] } };
    const pipeline = [
      { $match: this.following(key, count) },
      { $setWindowFields: { sortBy: { _id: 1 }, output: { before } } },
      { $match: { before: { $lt: characters } } },
      { $unset: 'before' },
    ];
    const found = await this.prisma.event.aggregateRaw({ pipeline, options: { hint: '_id_' } });
    return (found as unknown as StoredEntry[]).map(toEntry);
  }

  private following({ stream, version }: EntryKey, count: number) {
    const _id = { $gt: entryId({ stream, version }), $lte: entryId({ stream, version: version + count }) };
    return { ...this.routed(stream), _id };
  }

  firstBeyond(keys: readonly EntryKey[]): Promise<Entry[]> {
    const branches = keys.map((key) => ({ ...this.routed(key.stream), _id: idsBeyond(key) }));
    return this.findAny(branches, { hint: '_id_', limit: 1 });
  }

  async last(stream: string): Promise<Entry | undefined> {
    const _id = idsBeyond({ stream, version: 0 });
    return (await this.find({ ...this.routed(stream), _id }, { sort: { _id: -1 }, limit: 1 }))[0];
  }

  async nextStream(kind: string, passed: string | undefined): Promise<string | undefined> {
    const _id = idsOfKind(kind);
    if (passed !== undefined) _id.$gt = entryId({ stream: passed, version: lastVersion });
    return (await this.find({ _id }, { sort: { _id: 1 }, limit: 1 }))[0]?.stream;
  }

  requests(keys: readonly RequestKey[]): Promise<Entry[]> {
    return this.findAny(keys.map(({ stream, requestId }) => ({ stream, requestId })));
  }

  snapshots(streams: readonly string[]): Promise<Snapshot[]> {
    return this.findSnapshots({ _id: { $in: streams } });
  }

  async checkpoint(upTo: EntryKey, format: number): Promise<Snapshot | undefined> {
    const filter = { _id: { $gt: entryId({ ...upTo, version: 0 }), $lte: entryId(upTo) }, format };
    const [found] = await this.findSnapshots(filter, { sort: { _id: -1 }, limit: 1 });
    return found && { ...found, stream: upTo.stream };
  }

  async saveSnapshots(snapshots: readonly Snapshot[]): Promise<void> {
    const fitting = snapshots.filter(fitsDocument);
    for (const batch of batchesOf(fitting, ({ state }) => state.length, snapshotCharactersAtOnce)) {
      const updates = batch.map(snapshotDocument).map(({ _id, ...document }) => {
        const { version, format } = document;
        // This node may not have heard of an erasure yet. Where the filter fails, the insert fails too.
        const $nor = [{ version: { $gt: version } }, { version, format, erased: true }];
        return { q: { _id, $nor }, u: document, upsert: true };
      });
      await rawWrite(this.prisma, { update: 'snapshots', updates, ordered: false });
    }
  }

  async announceWaits(streams: readonly string[], at: number): Promise<void> {
    const { writer } = this;
    const updates = streams.map((stream) => ({
      q: { _id: `${stream} ${writer}` },
      u: { stream, writer, at: rawDate(at) },
      upsert: true,
    }));
    await rawWrite(this.prisma, { update: 'waits', updates, ordered: false });
  }

  async waitedFor(since: number): Promise<string[]> {
    const filter = { at: { $gt: rawDate(since) }, writer: { $ne: this.writer } };
    // It is only a hint, and a linearizable read would cost the database a write.
    const found = await this.prisma.$runCommandRaw({ find: 'waits', filter, singleBatch: true });
    return (found.cursor as { firstBatch: { stream: string }[] }).firstBatch.map(({ stream }) => stream);
  }

  /** A snapshot with a field missing is left out, as one of another format is. */
  private async findSnapshots(
    filter: Prisma.InputJsonObject,
    options?: Prisma.InputJsonObject,
  ): Promise<Snapshot[]> {
    const whole = { at: { $type: 'date' }, version: { $type: 'number' } };
    const found = await this.prisma.snapshot.findRaw({ filter: { ...filter, ...whole }, options });
    return (found as unknown as StoredSnapshot[]).map(({ _id, at, ...rest }) => ({
      ...rest,
      stream: _id,
      at: millisecondsOf(at),
    }));
  }

  private async insert(entries: readonly Entry[]): Promise<void> {
    const documents = entries.map((entry) => ({
      _id: entryId(entry),
      ...entry,
      at: rawDate(entry.at),
      writer: this.writer,
    }));
    const { writeErrors = [], writeConcernError } = await rawWrite(this.prisma, {
      insert: 'events',
      documents,
      ordered: true,
      writeConcern: { w: 'majority' },
      maxTimeMS: longestInsertMs,
    });
    const failure = writeConcernError ?? writeErrors.find(({ code }) => code !== rawDuplicateKey);
    if (failure) throw new Error(failure.errmsg);
    if (writeErrors[0]) throw new ConflictAt(writeErrors[0].index);
  }

  /** With the stream named, mongos asks only the shard that has it. Elsewhere that would hide a damaged document. */
  private routed(stream: Prisma.InputJsonValue): Prisma.InputJsonObject {
    return this.options.sharded ? { stream } : {};
  }

  private async findAny(
    branches: Prisma.InputJsonObject[],
    options?: Prisma.InputJsonObject,
  ): Promise<Entry[]> {
    const reads: Promise<Entry[]>[] = [];
    for (let start = 0; start < branches.length; start += branchesAtOnce) {
      reads.push(this.find({ $or: branches.slice(start, start + branchesAtOnce) }, options));
    }
    return (await Promise.all(reads)).flat();
  }

  private async find(filter: Prisma.InputJsonObject, options?: Prisma.InputJsonObject): Promise<Entry[]> {
    const found = await this.prisma.event.findRaw({ filter, options });
    return (found as unknown as StoredEntry[]).map(toEntry);
  }
}
