import { foldCase } from '../../input/names.ts';

const words = /[\p{L}\p{M}\p{N}]+|[^]/gu;

/** `text` with each of the folded `names` replaced, where it stands as whole words. The longest go first. */
export function replaceWords(
  text: string,
  names: readonly string[],
  replace: (name: string, found: string) => string,
): string {
  const folded = foldCase(text);
  let parts: string[] | undefined;
  for (const name of names.filter((each) => folded.includes(each)).sort((a, b) => b.length - a.length)) {
    parts ??= text.match(words) ?? [];
    const { length } = name.match(words) ?? [];
    for (let start = 0; start + length <= parts.length; start++) {
      const found = parts.slice(start, start + length).join('');
      if (foldCase(found) === name) parts.splice(start, length, replace(name, found));
    }
  }
  return parts?.join('') ?? text;
}

export const hasWords = (text: string, name: string) => replaceWords(text, [name], () => '') !== text;
