import { hash } from 'node:crypto';
import type { StreamKind, Typed } from '#contract/kind.ts';
import { canonicalJson } from '#contract/same-data.ts';

/** A short hash of JSON data, whatever the order of its keys. The journal stores it, so it never changes. */
export function fingerprint(value: unknown): string {
  return hash('sha256', canonicalJson(value), 'base64url').slice(0, 16);
}

/** The same for two checked commands that are the same call. */
export const callFingerprint = (kind: StreamKind, command: Typed) =>
  fingerprint(kind.commands?.[command.type]?.identity?.(command) ?? command);
