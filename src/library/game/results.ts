import type { Step, Typed } from '#contract/kind.ts';
import type { NameInResult, Result } from '#contract/result.ts';
import type { Checked } from './check.ts';
import { limits } from './rules.ts';

function textsIn(value: unknown, path: NameInResult['path'] = []): NameInResult['path'][] {
  if (typeof value === 'string') return [path];
  if (typeof value !== 'object' || value === null) return [];
  const isList = Array.isArray(value);
  return Object.entries(value).flatMap(([key, part]) => textsIn(part, [...path, isList ? Number(key) : key]));
}

/** A result's data has no schema, so any text in it may be a name. */
export function resultsOf(
  game: Checked,
  { id, before, after, event }: Omit<Step<unknown, Typed>, 'version' | 'at'>,
): Result[] {
  return [game.results?.(after, { ...event }, before) ?? []].flat().map(({ type, data }) => {
    const text = JSON.stringify({ ...data });
    if (!/^[A-Z][A-Za-z\d]*$/.test(type) || text.length > limits.event)
      throw new Error(
        `results() must give { type, data }, with a type such as DuelWon and up to ${limits.event} characters of data.`,
      );
    const { id: _own, ...fields } = JSON.parse(text) as Record<string, unknown>;
    const names = textsIn(fields).map((path) => ({ path, what: 'player', holder: `${game.name}:${id}` }));
    return { type, data: { id, ...fields }, names };
  });
}
