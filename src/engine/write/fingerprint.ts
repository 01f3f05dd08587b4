import { hash } from 'node:crypto';
import { canonicalJson } from '#contract/same-data.ts';

/** A short hash of JSON data, whatever the order of its keys. The journal stores it, so it never changes. */
export function fingerprint(value: unknown): string {
  return hash('sha256', canonicalJson(value), 'base64url').slice(0, 16);
}
