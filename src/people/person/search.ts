import type { PrismaClient } from '#prisma';
import { plain, plainWords } from '#contract/plain-words.ts';

/** A pair is the first three letters of one word, and any start of another. */
const pairLetters = 3;

export const byName = { sortKey: 1 } as const;
export const byStart = { starts: 1, sortKey: 1 } as const;
export const sortKeys = /^[^\t]*\t[\da-f-]{36}$/;

/** Each word as its letters. */
const wordsOf = (text: string) => plainWords(text).map((word) => Array.from(word));

const start = (word: readonly string[], letters: number) => word.slice(0, letters).join('');

export const sortKeyOf = (name: string, id: string) => `${plain(name)}\t${id}`;

/** With the pairs, a search for a common first name and a few more letters reads only those who have both. */
export function startsOf(name: string): string[] {
  const words = wordsOf(name);
  const starts = words.flatMap((word) => word.map((_, index) => start(word, index + 1)));
  const pairs = words
    .filter(({ length }) => length >= pairLetters)
    .flatMap((word) => starts.map((other) => `${start(word, pairLetters)} ${other}`));
  return [...new Set([...starts, ...pairs])];
}

/** The people who have a word that starts with each word of `search`, by name, from beyond the sort key `after`. */
export async function findPersonRows(
  prisma: PrismaClient,
  search: string,
  after: string | undefined,
  limit: number,
): Promise<{ id: string; sortKey: string }[]> {
  const words = wordsOf(search);
  if (words.length === 0 && search.trim() !== '') return [];
  const [first, ...long] = words.filter(({ length }) => length >= pairLetters);
  // A name's last word is usually its rarest.
  const other = long.at(-1) ?? words.findLast((word) => word !== first);
  const pair = first && other && `${start(first, pairLetters)} ${other.join('')}`;
  const whole = words.map((word) => word.join('')).sort((a, b) => b.length - a.length);
  const [entry, ...rest] = [...(pair ? [pair] : []), ...whole];
  const filter = {
    sortKey: { $gt: after ?? '' },
    ...(entry !== undefined && { starts: entry }),
    // As an expression, the rest cannot be chosen to enter the index by.
    ...(rest.length > 0 && { $expr: { $setIsSubset: [rest, '$starts'] } }),
  };
  const options = {
    hint: entry === undefined ? byName : byStart,
    sort: byName,
    limit,
    projection: { sortKey: 1 },
  };
  const found = await prisma.person.findRaw({ filter, options });
  return (found as unknown as { _id: string; sortKey: string }[]).map(({ _id, sortKey }) => ({
    id: _id,
    sortKey,
  }));
}
