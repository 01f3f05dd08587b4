import { hash } from 'node:crypto';

function sortKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** A short hash of JSON data, whatever the order of its keys. The journal stores it, so it never changes. */
export function fingerprint(value: unknown): string {
  return hash('sha256', JSON.stringify(value, sortKeys), 'base64url').slice(0, 16);
}
