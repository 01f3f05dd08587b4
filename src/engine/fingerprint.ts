import { hash } from 'node:crypto';

/** A copy with every object's keys in order. A replacer would do the same, at three times the cost. */
function sorted(given: unknown): unknown {
  if (typeof given !== 'object' || given === null) return given;
  if (Array.isArray(given)) return given.map(sorted);
  const value = given as Record<string, unknown>;
  if (typeof value.toJSON === 'function') return given;
  const keys = Object.keys(value).filter((key) => value[key] !== undefined);
  return Object.fromEntries(keys.sort().map((key) => [key, sorted(value[key])]));
}

/** A short hash of JSON data, whatever the order of its keys. The journal stores it, so it never changes. */
export function fingerprint(value: unknown): string {
  return hash('sha256', JSON.stringify(sorted(value)), 'base64url').slice(0, 16);
}
