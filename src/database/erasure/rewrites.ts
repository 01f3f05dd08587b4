import { batchesOf } from '#engine/batches.ts';
import type { Entry, Snapshot } from '#engine/journal.ts';
import { fitsDocument, snapshotDocument } from '../journal/prisma-journal.ts';
import { entryId } from '../journal/stored-entry.ts';

const charactersAtOnce = 2_000_000;

/** A stored entry, and the data that it is to have. */
export interface Rewrite {
  readonly entry: Entry;
  readonly data: string;
}

/** The raw commands that store these, and drop their fingerprints: a name can be guessed from its hash. */
export function eventCommands(rewrites: readonly Rewrite[]): object[] {
  const updateOf = ({ entry, data }: Rewrite) => ({
    // With the old data in the filter, a node that wakes from a long pause cannot undo a later erasure.
    q: { _id: entryId(entry), stream: entry.stream, data: entry.data },
    u: { $set: { data }, $unset: { fingerprint: true } },
  });
  const batches = batchesOf(rewrites, ({ entry, data }) => entry.data.length + data.length, charactersAtOnce);
  return Array.from(batches, (batch) => ({ update: 'events', updates: batch.map(updateOf) }));
}

/** The raw command that stores a snapshot in place of any other. One that is too large leaves a blank that none reads. */
export function snapshotCommand(snapshot: Snapshot): object {
  const { _id, ...document } = snapshotDocument(
    fitsDocument(snapshot) ? snapshot : { ...snapshot, state: '' },
  );
  return { update: 'snapshots', updates: [{ q: { _id }, u: { ...document, erased: true }, upsert: true }] };
}
