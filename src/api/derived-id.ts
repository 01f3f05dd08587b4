import { hash, randomUUID } from 'node:crypto';

const uuids = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;

export const isUuid = (text: string) => uuids.test(text);

/**
 * The id of a new stream. A repeated request gets the same id on any node, and so meets its first call in that
 * stream's journal. Request ids are remembered for good, so the derivation never changes. It gives a version 8 UUID.
 */
export function derivedId(what: string, requestId: string | null | undefined): string {
  if (requestId == null) return randomUUID();
  const bytes = hash('sha256', `placar:${what}:${requestId}`, 'buffer');
  bytes.writeUInt8((bytes.readUInt8(6) & 0x0f) | 0x80, 6);
  bytes.writeUInt8((bytes.readUInt8(8) & 0x3f) | 0x80, 8);
  return bytes.toString('hex', 0, 16).replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
}
