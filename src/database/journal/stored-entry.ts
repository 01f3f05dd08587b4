import { damagedType } from '#engine/event-codec.ts';
import type { Entry, EntryKey } from '#engine/journal.ts';
import { latestTime } from '#contract/stored.ts';

/** The highest that an id can hold. */
export const lastVersion = 9_999_999_999;

/** A time as the driver or Prisma's raw queries give it. */
export type StoredTime = Date | { readonly $date: string };

/** A document of the journal. */
export interface StoredEntry extends Omit<Entry, 'at' | 'fingerprint'> {
  readonly _id: string;
  readonly at: StoredTime;
  readonly fingerprint?: string | null;
}

/** Ids sort by stream, then by version, so the one index that every collection has serves the journal. */
export function entryId({ stream, version }: EntryKey): string {
  return `${stream}/${String(version).padStart(10, '0')}`;
}

/** The ids of a stream's entries beyond this one. */
export const idsBeyond = (key: EntryKey) => ({
  $gt: entryId(key),
  $lte: entryId({ ...key, version: lastVersion }),
});

/** The ids that start with a kind's name and its colon. A semicolon sorts just after a colon. */
export const idsOfKind = (kind: string) => ({ $gt: `${kind}:`, $lt: `${kind};` });

export function millisecondsOf(at: StoredTime): number {
  return '$date' in at ? Date.parse(at.$date) : at.getTime();
}

const isLabel = (value: unknown) => typeof value === 'string' && value !== '' && value.length <= 512;

/** The first field that is missing, or is not as Placar stores it. */
function damagedField(
  stored: { readonly [Field in keyof StoredEntry]: unknown },
  at: number,
): string | undefined {
  const { _id, stream, version, type, data, requestId, fingerprint } = stored;
  if (typeof stream !== 'string') return 'stream';
  if (typeof version !== 'number') return 'version';
  if (_id !== entryId({ stream, version })) return '_id';
  if (!(at >= 0 && at <= latestTime)) return 'at';
  if (typeof data !== 'string') return 'data';
  if (!isLabel(type)) return 'type';
  if (!isLabel(requestId)) return 'requestId';
  return isLabel(fingerprint ?? '-') ? undefined : 'fingerprint';
}

/** A damaged document becomes an entry of a type that no stream has, with the whole document as its data. */
export function toEntry(stored: StoredEntry): Entry {
  const { stream, version, type, data, requestId, fingerprint, writer } = stored;
  const { _id, at: time }: Record<'_id' | 'at', unknown> = stored;
  const at = isTime(time) ? millisecondsOf(time) : NaN;
  const field = damagedField(stored, at);
  if (!field)
    return { stream, version, at, type, data, requestId, fingerprint: fingerprint ?? undefined, writer };

  const id = String(_id);
  const [, inStream = `:${id}`, number = 1] = /^(.+)\/(\d{10})$/s.exec(id) ?? [];
  return {
    stream: inStream,
    version: Number(number),
    at: 0,
    type: damagedType,
    data: JSON.stringify({ field, document: stored }),
    requestId: id,
    fingerprint: undefined,
  };
}

function isTime(value: unknown): value is StoredTime {
  return typeof value === 'object' && value !== null && ('getTime' in value || '$date' in value);
}
