import { plainWords } from './plain-words.ts';

// A name that was typed twice is seldom typed the same way. This only points such names out, and nothing is refused for it.

const articles = ['the', 'os', 'as'];

/** One letter more, fewer or changed, or two neighbours swapped. */
function isOneSlipFrom(one: string, other: string): boolean {
  let same = 0;
  while (same < one.length && one[same] === other[same]) same++;
  const [a, b] = [one.slice(same), other.slice(same)];
  const swapped = a[0] === b[1] && a[1] === b[0] && a.slice(2) === b.slice(2);
  return a.slice(1) === b || a === b.slice(1) || a.slice(1) === b.slice(1) || swapped;
}

/** Numbers, initials and short words tell names apart, and so does the last letter of Paulo and Paula. */
function isSlip(one: string, other: string): boolean {
  if (/\d/.test(one + other)) return false;
  if (`${one}s` === other || one === `${other}s`) return one.length + other.length > 4;
  if (one.replace(/[ao]$/, '') === other.replace(/[ao]$/, '')) return false;
  return Math.max(one.length, other.length) > 4 && isOneSlipFrom(one, other);
}

const wordsOf = (name: string) =>
  plainWords(name).filter((word, index, { length }) => index > 0 || length === 1 || !articles.includes(word));

function areAlike(one: readonly string[], other: readonly string[]): boolean {
  if (one.length === 0) return false;
  if (one.join('') === other.join('')) return true;
  if (one.length !== other.length) return false;
  const [own, ...more] = one.filter((word) => !other.includes(word));
  const theirs = other.filter((word) => !one.includes(word));
  return own === undefined ? theirs.length === 0 : more.length === 0 && isSlip(own, theirs[0] ?? '');
}

/** The first of `others` that is probably the same name: but for case, accents, the order of its words or one slip. */
export function lookAlike(name: string, others: readonly string[]): string | undefined {
  const words = wordsOf(name);
  return others.find((other) => areAlike(words, wordsOf(other)));
}

/** Each of `names` that looks like one of `known`, or like one before it. */
export function lookAlikes(names: readonly string[], known: readonly string[] = []) {
  const seen = known.map((name) => ({ name, words: wordsOf(name) }));
  return names.flatMap((name) => {
    const words = wordsOf(name);
    const like = seen.find((other) => areAlike(words, other.words))?.name;
    seen.push({ name, words });
    return like === undefined ? [] : [{ name, like }];
  });
}
