import { Refusal } from '#contract/refusal.ts';
import type { Square } from './board.ts';
import { cellFor, fenOf, pieces, vacant, type Position } from './position.ts';
import { refuseFen } from './refusals.ts';
import type { Side } from './side.ts';
import type { Variant } from './variant.ts';

const sideByLetter = new Map<string | undefined, Side>([
  ['b', 'BLACK'],
  ['w', 'WHITE'],
]);

export const makeFen = (variant: Variant, position: Position) =>
  fenOf({ turn: position.turn, pieces: pieces(variant, position) });

/**
 * Takes any case, spaces between the parts, a final dot, an empty side, ranges of numbered squares, and move
 * counters such as `:H0:F21`, which it reads past.
 */
export function parseFen(variant: Variant, fen: string): Position | Refusal {
  const [first, ...parts] = fen
    .trim()
    .replace(/\.$/, '')
    .toLowerCase()
    .split(':', 6)
    .map((part) => part.trim());
  const lists = parts.slice(0, 2);
  const turn = sideByLetter.get(first);
  if (!turn || !['bw', 'wb'].includes(lists.map((list) => list[0] ?? '?').join('')))
    return refuseFen.malformed(fen, example(variant));
  const extra = parts.slice(2).find((part, index) => index === 2 || !/^[hf]\d+$/.test(part));
  if (extra !== undefined) return refuseFen.extraPart(extra);
  const cells = variant.board.squares.map(() => vacant);
  for (const list of lists) {
    const side = list.startsWith('b') ? 'BLACK' : 'WHITE';
    for (const entry of list.length === 1 ? [] : list.slice(1).split(',')) {
      const refusal = place(variant, cells, side, entry.trim());
      if (refusal) return refusal;
    }
  }
  if (cells.every((cell) => cell === vacant)) return refuseFen.emptyBoard();
  return { turn, cells: cells.join('') };
}

/** As `parseFen`, for a position that is given now. Stored matches may start from one that this refuses. */
export function parseSetUp(variant: Variant, fen: string): Position | Refusal {
  const position = parseFen(variant, fen);
  if (position instanceof Refusal || !variant.refusesUncrownedMen) return position;
  const farRow = (side: Side) => (side === variant.bottom ? 0 : variant.board.size - 1);
  const man = pieces(variant, position).find(({ king, row, side }) => !king && row === farRow(side));
  return man ? refuseFen.uncrownedMan(man.side, man.square) : position;
}

function example({ board: { ownNames } }: Variant): string {
  return ownNames.has('1') ? 'B:W18,K29:B14' : 'B:Wd2,Kh8:Bc1';
}

function place(variant: Variant, cells: string[], side: Side, entry: string): Refusal | undefined {
  const king = entry.startsWith('k');
  const squares = squaresOf(variant, king ? entry.slice(1).trim() : entry);
  if (!squares) return refuseFen.notASquare(entry, variant.name);
  for (const { index, name } of squares) {
    if (cells[index] !== vacant) return refuseFen.repeatedSquare(name);
    cells[index] = cellFor(side, king);
  }
  return undefined;
}

function squaresOf({ board }: Variant, text: string): readonly Square[] | undefined {
  const [, low = text, high = text] = /^(\d+)-(\d+)$/.exec(text) ?? [];
  const [start, end] = [low, high].map((name) => board.names.get(name.replace(/^0+(?=\d)/, '')));
  return start && end && start.index <= end.index
    ? board.squares.slice(start.index, end.index + 1)
    : undefined;
}
