import type { Entry, Place } from '../engine/journal.ts';

/** A document of the journal, with its time as the driver or Prisma's raw queries give it. */
export interface StoredEntry {
  readonly stream: string;
  readonly version: number;
  readonly at: Date | { readonly $date: string };
  readonly type: string;
  readonly data: string;
  readonly requestId: string;
  readonly fingerprint?: string | null;
}

/** Ids sort by stream, then by version, so the one index that every collection has serves the journal. */
export function entryId({ stream, version }: Place): string {
  return `${stream}/${String(version).padStart(10, '0')}`;
}

export function millisecondsOf(at: StoredEntry['at']): number {
  return '$date' in at ? Date.parse(at.$date) : at.getTime();
}

export function toEntry({ stream, version, at, type, data, requestId, fingerprint }: StoredEntry): Entry {
  return {
    stream,
    version,
    at: millisecondsOf(at),
    type,
    data,
    requestId,
    fingerprint: fingerprint ?? undefined,
  };
}
