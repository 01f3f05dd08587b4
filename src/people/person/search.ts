import type { Step } from '#contract/kind.ts';
import { plain, plainWords } from '#contract/plain-words.ts';
import { newestUuidFirst, timeKey, type Paging } from '#database/row-pages.ts';
import { defineTable, Removal } from '#database/table.ts';
import { presentIn, removedIn, type Event, type State } from './rules.ts';

/** A pair is the first three letters of one word, and any start of another. */
const pairLetters = 3;

/** Each word as its letters. */
const wordsOf = (text: string) => plainWords(text).map((word) => Array.from(word));

const start = (word: readonly string[], letters: number) => word.slice(0, letters).join('');

export const sortKeyOf = (name: string, id: string) => `${plain(name)}\t${id}`;

/** The name in a row's sort key, as `plain` gives it. */
export const nameIn = (sortKey: string) => sortKey.slice(0, sortKey.indexOf('\t'));

/** With the pairs, a search for a common first name and a few more letters reads only those who have both. */
export function startsOf(name: string): string[] {
  const words = wordsOf(name);
  const starts = words.flatMap((word) => word.map((_, index) => start(word, index + 1)));
  const pairs = words
    .filter(({ length }) => length >= pairLetters)
    .flatMap((word) => starts.map((other) => `${start(word, pairLetters)} ${other}`));
  return [...new Set([...starts, ...pairs])];
}

export const personTable = defineTable('Person', {
  indexes: { byName: { key: { sortKey: 1 } }, byStart: { key: { starts: 1, sortKey: 1 } } },
  order: { direction: 1, keys: /^[^\t]*\t[\da-f-]{36}$/ },
  rows({ id, before, after }: Step<State, Event>) {
    const name = presentIn(after)?.name;
    if (name === presentIn(before)?.name) return [];
    return [
      name === undefined ? new Removal(id) : { id, sortKey: sortKeyOf(name, id), starts: startsOf(name) },
    ];
  },
});

export const removedTable = defineTable('RemovedPerson', {
  indexes: { byTime: { key: { sortKey: 1 } } },
  order: newestUuidFirst,
  rows({ id, before, after }: Step<State, Event>) {
    const at = removedIn(after)?.removedAt;
    if (at === removedIn(before)?.removedAt) return [];
    return [at === undefined ? new Removal(id) : { id, sortKey: timeKey(at, id) }];
  },
});

/** The people who have a word that starts with each word of `search`, by name. */
export function peoplePage(search: string, paging: Paging) {
  const words = wordsOf(search);
  if (words.length === 0 && search.trim() !== '')
    return personTable.page({ index: 'byStart', where: { starts: { $in: [] } }, ...paging });
  const [first, ...long] = words.filter(({ length }) => length >= pairLetters);
  // A name's last word is usually its rarest.
  const other = long.at(-1) ?? words.findLast((word) => word !== first);
  const pair = first && other && `${start(first, pairLetters)} ${other.join('')}`;
  const whole = words.map((word) => word.join('')).sort((a, b) => b.length - a.length);
  const [entry, ...rest] = [...(pair ? [pair] : []), ...whole];
  // As an expression, the rest cannot be chosen to enter the index by.
  const where = { starts: entry, ...(rest.length > 0 && { $expr: { $setIsSubset: [rest, '$starts'] } }) };
  return personTable.page({ index: entry === undefined ? 'byName' : 'byStart', where, ...paging });
}
