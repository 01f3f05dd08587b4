import { legalPaths } from '../match/rules/moves/legal-moves.ts';
import { distinctMoves, type Move } from '../match/rules/moves/move.ts';
import type { Position } from '../match/rules/position.ts';
import type { Variant } from '../match/rules/variant.ts';

// The study board writes PDN too, so this file imports nothing that a page may not.

const lineWidth = 80;

export function wrapped(words: readonly string[]): string {
  const lines: string[] = [];
  let line = '';
  for (const word of words) {
    if (line !== '' && line.length + word.length >= lineWidth) {
      lines.push(line);
      line = '';
    }
    line += line === '' ? word : ` ${word}`;
  }
  return [...lines, line].join('\n');
}

export function makeMove(variant: Variant, position: Position, move: Omit<Move, 'king'>): string {
  const { from, via, to, captured } = move;
  if (captured.length === 0) return `${from}-${to}`;
  const ambiguous =
    via.length > 0 &&
    distinctMoves(legalPaths(variant, position).filter((path) => path.from === from && path.to === to))
      .length > 1;
  return [from, ...(ambiguous ? via : []), to].join(variant.name === 'RUSSIAN' ? ':' : 'x');
}

/** A variation's words. */
export const bracketed = (words: readonly string[]) =>
  words.map((word, index) => `${index === 0 ? '(' : ''}${word}${index === words.length - 1 ? ')' : ''}`);
