import { enforce } from './limits.ts';

/** Checks variables before anything coerces, quotes or serialises them, all of which recurse. */
export function checkVariables(variables: unknown): void {
  countValues(variables, 1, 0);
}

function countValues(value: unknown, nesting: number, before: number): number {
  if (typeof value !== 'object' || value === null) return before;
  enforce('nesting', nesting);
  const members: unknown[] = Array.isArray(value) ? value : Object.values(value);
  let count = before + members.length;
  enforce('variableValues', count);
  for (const member of members) count = countValues(member, nesting + 1, count);
  return count;
}

/** A subscription keeps these for as long as it runs. */
export function checkSubscription(
  variables: unknown,
  extensions: Parameters<typeof checkVariables>[0],
): void {
  checkVariables(extensions);
  enforce('subscriptionVariables', JSON.stringify([variables, extensions]).length);
}
