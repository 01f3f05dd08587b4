// The ways in which people type a scoresheet, put as PDN has them.

/** A tag or a comment, which stays as it is. As in an import, a quoted value runs to a quote before a bracket. */
const asides = /(\[[ \t]*[^\s"[\]]+[ \t]*"(?:\\.|.)*?(?:"[ \t]*\]|$)|\[[^\]\n[]*\]|\{[^{}]*\})/m;
const square = String.raw`(?:[a-h][1-8]|\d{1,2})`;
const move = String.raw`(?:${square} ?[-x×:] ?${square}|[a-h][1-8][a-h][1-8])`;

const moves = new RegExp(move, 'gi');
const semicolon = new RegExp(`;( ?${square})?`, 'gi');
/** With a dot, or else before a move and not within one. */
const moveNumber = new RegExp(
  String.raw`(?<!\S)(?<![-x×:] )(\d{1,3})(?:( ?\.)|(?:\)\s?|\s)(?=\s?${move}))`,
  'gi',
);

/** A Russian keyboard has letters that look the same. */
const latin: Partial<Record<string, string>> = { а: 'a', в: 'b', с: 'c', е: 'e', х: 'x' };

/** In PDN a semicolon makes a remark of the rest of its line, whose moves would be lost unseen. */
function parted(line: string): string {
  const lastMove = [...line.matchAll(moves)].at(-1)?.index ?? 0;
  return line.replace(semicolon, (whole, next: string | undefined, at: number) =>
    next !== undefined || at < lastMove ? ` ${next?.trim() ?? ''}` : whole,
  );
}

const plain = (text: string) =>
  text
    .replace(/[\p{Pd}−]+/gu, '-')
    .replaceAll('½', ' 1/2 ')
    .replace(/[авсех]/gi, (letter) => latin[letter.toLowerCase()] ?? letter)
    .replace(/\b0[.,]5 ?[-:x] ?0[.,]5\b/g, '1/2-1/2')
    .replace(/[,"|]|[^\S\n]/g, ' ')
    .replace(/ +/g, ' ')
    .replace(/.+/g, parted)
    .replace(
      /(?<!\S)([012]|1\/2) ?[:x] ?(0|1\/2)(?=\s*$)|(?<!\S)([01]) ?[:x] ?(1|(?<=0\D+)2)(?=\s*$)/gi,
      (score) => score.replace(/[:x]/i, '-'),
    );

export function asPdn(typed: string): string {
  let due = 1;
  // A bare number counts only in its turn. Any other may be half of a move, and is left to be refused.
  const dotted = (whole: string, digits: string, dot: string | undefined) => {
    if (!dot && Number(digits) !== due) return whole;
    due = Number(digits) + 1;
    return dot ? whole : `${digits}. `;
  };
  return typed
    .replace(/\p{Cf}|^```.*/gmu, '')
    .replace(/\r\n?/g, '\n')
    .split(asides)
    .map((part, index) => (index % 2 === 1 ? part : plain(part).replace(moveNumber, dotted)))
    .join('');
}
