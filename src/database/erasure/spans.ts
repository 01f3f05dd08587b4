import { foldCase, neutralNames } from '#contract/names.ts';
import { plain } from '#contract/plain-words.ts';

/**
 * How some words are like a name. `near` differs in accents, punctuation or the order of words, `typo` in one letter,
 * and `part` is a first name alone.
 */
export type Likeness = 'same' | 'near' | 'typo' | 'part';

/** Where a name stands in a text, as whole words. */
export interface Span {
  readonly start: number;
  readonly end: number;
  readonly likeness: Likeness;
}

/** Among shorter names, one letter is the difference between any two. */
const shortestWithTypo = 5;
const shortestFirstName = 3;

/** These scripts have no spaces, so each of their characters counts as a word. */
const unspaced = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{So}]`;
const word = new RegExp(
  String.raw`(${neutralNames.source})|${unspaced}\p{M}*|(?:(?!${unspaced})[\p{L}\p{M}\p{N}])+`,
  'giu',
);

/** A neutral name is one word, and like no name. */
const wordsIn = (text: string) =>
  Array.from(text.matchAll(word), ({ 0: found, 1: neutral, index }) => ({
    start: index,
    end: index + found.length,
    letters: neutral ? '\0\0' : plain(found),
  }));

function oneLetterApart(a: string, b: string): boolean {
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  const [restA, restB] = [a.slice(same + 1), b.slice(same + 1)];
  return restA === restB || restA === b.slice(same) || restB === a.slice(same);
}

const inOrder = (words: readonly string[]) => words.toSorted().join(' ');

/** Gives a function that finds the folded `names` in a text. Where two overlap, the longer is found. */
export function finderOf(names: Iterable<string>, { firstNames = false } = {}): (text: string) => Span[] {
  const sought = [...names].map((name) => {
    const words = wordsIn(name).map(({ letters }) => letters);
    return { name, words, joined: words.join(''), sorted: inOrder(words) };
  });
  const exact = new Set(names);
  // "Mariaclara" may be written as two words.
  const mostWords = 1 + Math.max(0, ...sought.map(({ words }) => words.length));

  function likenessOf(spelt: string, found: readonly string[]): Likeness | undefined {
    const [letters, alike] = [found.join(''), sought.filter(({ words }) => words.length === found.length)];
    if (sought.some(({ joined }) => joined === letters)) return exact.has(foldCase(spelt)) ? 'same' : 'near';
    if (alike.some(({ sorted }) => sorted === inOrder(found))) return 'near';
    const misspelt = ({ words, joined }: (typeof sought)[number]) =>
      joined.length >= shortestWithTypo &&
      words.filter((each, index) => each !== found[index]).length === 1 &&
      oneLetterApart(joined, letters);
    if (alike.some(misspelt)) return 'typo';
    const mayBeFirst = firstNames && found.length === 1 && letters.length >= shortestFirstName;
    return mayBeFirst && sought.some(({ words }) => words[0] === letters) ? 'part' : undefined;
  }

  return (text) => {
    const [words, spans] = [wordsIn(text), [] as Span[]];
    for (const [index, { start }] of words.entries()) {
      if (start < (spans.at(-1)?.end ?? 0)) continue;
      for (const run = words.slice(index, index + mostWords); run.length > 0; run.pop()) {
        const end = run.at(-1)?.end ?? start;
        const likeness = likenessOf(
          text.slice(start, end),
          run.map(({ letters }) => letters),
        );
        if (!likeness) continue;
        spans.push({ start, end, likeness });
        break;
      }
    }
    return spans;
  };
}

/** `text` with `neutral` in each span. Where that is over `longest`, other words are dropped from the end. */
export function replaceSpans(text: string, spans: readonly Span[], neutral: string, longest: number): string {
  const between = (from = 0, to?: number) => text.slice(from, to).split(/(\s+)/);
  const pieces = [
    ...spans.flatMap(({ start }, index) => [...between(spans[index - 1]?.end, start), neutral]),
    ...between(spans.at(-1)?.end),
  ];
  let result = pieces.join('');
  while (Array.from(result).length > longest) {
    const last = pieces.findLastIndex((piece) => piece !== neutral && piece.trim() !== '');
    if (last < 0) return neutral;
    pieces.splice(last, 1);
    result = pieces.join('').replace(/\s+/g, ' ').trim();
  }
  return result;
}
