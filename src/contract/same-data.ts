/** A copy with every object's keys in order. A replacer would do the same, at three times the cost. */
function sorted(given: unknown): unknown {
  if (typeof given !== 'object' || given === null) return given;
  if (Array.isArray(given)) return given.map(sorted);
  const value = given as Record<string, unknown>;
  if (typeof value.toJSON === 'function') return given;
  const keys = Object.keys(value).filter((key) => value[key] !== undefined);
  return Object.fromEntries(keys.sort().map((key) => [key, sorted(value[key])]));
}

/** The one text of some JSON data, whatever the order of its keys. Stored fingerprints rest on it, so it never changes. */
export const canonicalJson = (value: unknown) => JSON.stringify(sorted(value));

export const sameData = (one: unknown, other: unknown) => canonicalJson(one) === canonicalJson(other);
