import { plainWords } from '#contract/plain-words.ts';
import type { Player } from '../match/rules/events.ts';

const mostWords = 8;

export const everyMatch = '*';

export type Field = 'player' | 'event';

const wordsOf = (text: string) =>
  [...new Set(plainWords(text).map((word) => word.slice(0, 40).toWellFormed()))].slice(0, mostWords);
const term = (field: Field, ...words: string[]) => [field.charAt(0), ...words.sort()].join(' ');

/** A pair finds "Jan Jansen" among thousands of Jans and Jansens, and never finds a Jan who plays a Jansen. */
export const termsOf = (field: Field, text: string): string[] =>
  wordsOf(text).flatMap((word, index, words) => [
    term(field, word),
    ...words.slice(index + 1).map((other) => term(field, word, other)),
  ]);

export const personTerm = (id: string) => `i ${id}`;

/** The computer is found as the pages name it, in either language. An engine is found by its name, and as a computer. */
export function termsOfSide({ name = '', person, bot, engine }: Player): string[] {
  const names = [
    name,
    ...(bot ? [`computer level ${bot}`, `computador nivel ${bot}`] : []),
    ...(engine ? [`computer ${engine}`, `computador ${engine}`] : []),
  ];
  return [
    ...new Set(names.flatMap((each) => termsOf('player', each))),
    ...(person ? [personTerm(person)] : []),
  ];
}

/** The terms that a match must have to be found by these words. The first is the likeliest to be rare. */
export function soughtTerms(field: Field, text: string): string[] {
  const [longest, ...others] = wordsOf(text).sort((a, b) => b.length - a.length);
  if (longest === undefined) return [];
  return others.length === 0 ? [term(field, longest)] : others.map((other) => term(field, longest, other));
}
