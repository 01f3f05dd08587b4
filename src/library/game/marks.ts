import { crc32 } from 'node:zlib';

/** A state that is no object is one field, with an empty name. */
export const fieldsOfState = (own: unknown) =>
  (typeof own === 'object' && own !== null && !Array.isArray(own) ? own : { '': own }) as Readonly<
    Record<string, unknown>
  >;

/** It is stored, so it never changes. A field that is absent has 0. */
export const markOf = (field: unknown) => (field === undefined ? 0 : crc32(JSON.stringify(field)));

/** The marks of all the fields of a state, or of those that it does not share with the one `before`. */
export function marksOf(own: unknown, before?: unknown): Record<string, number> {
  const [now, was] = [fieldsOfState(own), before === undefined ? {} : fieldsOfState(before)];
  const changed = Object.keys({ ...was, ...now }).filter((key) => now[key] !== was[key]);
  return Object.fromEntries(changed.map((key) => [key, markOf(now[key])]));
}
