import { foldCase } from './names.ts';

/** Letters whose stroke or ligature Unicode does not take apart. */
const plainLetters: Readonly<Record<string, string>> = { ø: 'o', ł: 'l', đ: 'd', ð: 'd', æ: 'ae', œ: 'oe' };

/** Without case or accents. */
export function plain(text: string): string {
  return foldCase(text.normalize('NFKD'))
    .normalize('NFD')
    .replace(/[\u0300-\u036f\ufe0f]/g, '')
    .replace(/[øłđðæœ]/g, (letter) => plainLetters[letter] ?? letter);
}

/** The words that a search goes by. A hyphen or an apostrophe parts them, as a space does. */
export const plainWords = (text: string): string[] => plain(text).match(/[\p{L}\p{M}\p{N}\p{So}]+/gu) ?? [];
