import type { RowChange, Stamp } from '#contract/kind.ts';

/** An event as the journal holds it. */
export interface Entry extends Stamp {
  readonly stream: string;
  readonly type: string;
  /** The event's other fields, as JSON text. */
  readonly data: string;
  readonly requestId: string;
  readonly fingerprint: string | undefined;
  /** The `writer` of the journal that stored it. */
  readonly writer?: string | undefined;
}

export interface Snapshot extends Stamp {
  readonly stream: string;
  readonly format: number;
  /** JSON text. */
  readonly state: string;
  /** A checkpoint is kept for good, where any other snapshot replaces the stream's last. */
  readonly checkpoint?: boolean;
}

export interface EntryKey {
  readonly stream: string;
  readonly version: number;
}

export interface RequestKey {
  readonly stream: string;
  readonly requestId: string;
}

/** Another writer has one of the versions, or a request id is in use. */
export class Conflict extends Error {}

/** An ordered write met a conflict: a majority has the entries before that one, and the rest were not tried. */
export class ConflictAt extends Conflict {
  constructor(readonly index: number) {
    super();
  }
}

/** The storage that the engine needs. A read gives only what a majority has, and all that was acknowledged. */
export interface Journal {
  /** Tells this node's entries from those of others. */
  readonly writer: string;
  /**
   * Stores entries and row changes in one transaction, and resolves once a majority has them. Rejects with
   * `Conflict`, or with any other error when the outcome is unknown.
   */
  append(entries: readonly Entry[], rows: readonly RowChange[]): Promise<void>;
  /**
   * As `append` with no rows, but in one round trip and no transaction. A conflict is a `ConflictAt`. After
   * any other failure, the entries before some point may be stored. Not every database can promise that order.
   */
  readonly appendInOrder?: ((entries: readonly Entry[]) => Promise<void>) | undefined;
  /** Those of these entries that exist. */
  at(keys: readonly EntryKey[]): Promise<Entry[]>;
  /** Up to `count` entries after each key, each stream's in order. */
  after(keys: readonly EntryKey[], count: number): Promise<Entry[]>;
  /** Up to `count` entries after a key, in order, and none that starts beyond so many characters of data. */
  page(key: EntryKey, count: number, characters: number): Promise<Entry[]>;
  /** Where any of these streams has an entry beyond its key, the first such entry of at least one. */
  firstBeyond(keys: readonly EntryKey[]): Promise<Entry[]>;
  last(stream: string): Promise<Entry | undefined>;
  /** The name of a kind's first stream, or of the one that follows `passed`. */
  nextStream(kind: string, passed: string | undefined): Promise<string | undefined>;
  requests(keys: readonly RequestKey[]): Promise<Entry[]>;
  snapshots(streams: readonly string[]): Promise<Snapshot[]>;
  /** The stream's last checkpoint of this format, at or before a version. */
  checkpoint(upTo: EntryKey, format: number): Promise<Snapshot | undefined>;
  /** Leaves out any that is too large to store, and any that would replace a newer one or an erasure's. */
  saveSnapshots(snapshots: readonly Snapshot[]): Promise<void>;
  /** Tells other nodes that this one keeps losing the race for these streams. */
  announceWaits(streams: readonly string[], at: number): Promise<void>;
  /** The streams for which another node has announced a wait since then. */
  waitedFor(since: number): Promise<string[]>;
}

export function streamName(kind: string, id: string): string {
  return `${kind}:${id}`;
}

export function splitStreamName(stream: string): { kind: string; id: string } {
  const colon = stream.indexOf(':');
  return { kind: stream.slice(0, colon), id: stream.slice(colon + 1) };
}
