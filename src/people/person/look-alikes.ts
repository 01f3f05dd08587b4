import type { Caller } from '#api/caller.ts';
import { lookAlike } from '#contract/look-alike.ts';
import { plain, plainWords } from '#contract/plain-words.ts';
import { largestPage } from '#database/row-pages.ts';
import { nameIn, peoplePage, personTable } from './search.ts';

export const mostAlike = 20;

/** A slip is in one word, so a name like this one has its first word or its last. Of a lone word, the start is trusted. */
function searchesFor(name: string): string[] {
  const words = plainWords(name);
  const [only = ''] = words;
  if (words.length < 2) return only ? [Array.from(only).slice(0, 2).join('')] : [];
  const starts = words.map((word) => Array.from(word).slice(0, 3).join(''));
  return [starts, words.slice(1), words.slice(0, -1)].map((each) => each.join(' '));
}

/** The ids of the people who have just this name, but for case and accents, and then of those whose name looks like it. */
export async function peopleLike(caller: Caller, name: string): Promise<string[]> {
  const where = { sortKey: { $gt: `${plain(name)}\t`, $lt: `${plain(name)}\n` } };
  const same = await caller.query(
    personTable.find({ index: 'byName', where, sort: { sortKey: 1 }, limit: mostAlike }),
  );
  const ids = new Set(same.map(({ id }) => id));
  for (const search of searchesFor(name))
    for (const { id, sortKey } of (await caller.query(peoplePage(search, { first: largestPage }))).rows)
      if (lookAlike(name, [nameIn(sortKey)])) ids.add(id);
  return [...ids].slice(0, mostAlike);
}
