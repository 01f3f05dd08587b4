import { numbering } from '../names.ts';
import type { Point } from '../entities.ts';
import type { Size } from './spacer.ts';

const longestLabel = 9;
/** What reads as one letter: a flag, or a character with its accents, skin tone and joined emoji. */
const letter = /\p{Regional_Indicator}{2}|.(?:\p{Mark}|\p{Emoji_Modifier}|\u200d.)*/gu;

/** A name as it is written under its token. A namesake keeps its number. */
export function labelOf(name: string): string {
  const all = name.match(letter) ?? [];
  if (all.length <= longestLabel) return name;
  const number = numbering.exec(name)?.[0].trim() ?? '';
  return `${all
    .slice(0, longestLabel - 1 - number.length)
    .join('')
    .trim()}…${number}`;
}

/** Of the display face, in sizes of the font. */
const letterWidth = 0.46;

interface Labelled {
  readonly entity: { readonly name: string };
  readonly drawn: Point;
}

/** Those of `tokens` that can be named, in that order, with no name over another or over a named token. */
export function nameable<Token extends Labelled>(
  tokens: readonly Token[],
  { radius, font }: { radius: number; font: number },
  map: Size,
): Set<Token> {
  const taken: { token: Token; width: number }[] = [];
  for (const token of tokens) {
    const { x, y } = token.drawn;
    const width =
      Math.max(2 * radius, letterWidth * font * Math.min(longestLabel, token.entity.name.length)) + 4;
    const height = 2.2 * radius + font;
    const inside = x >= width / 2 && x <= map.width - width / 2 && y + height - radius <= map.height;
    const meets = (other: (typeof taken)[number]) =>
      Math.abs(other.token.drawn.x - x) < (width + other.width) / 2 &&
      Math.abs(other.token.drawn.y - y) < height;
    if (inside && !taken.some(meets)) taken.push({ token, width });
  }
  return new Set(taken.map(({ token }) => token));
}
