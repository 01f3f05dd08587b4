// The text of version 2 of the Hub protocol, which has international draughts alone.
import { MOST_PLIES, WON } from '../computer/search/score.ts';
import type { Story } from '../computer/question.ts';
import { lastKingMoves } from '../match/rules/draws.ts';
import { positionAfter } from '../match/rules/match.ts';
import { legalMoves } from '../match/rules/moves/legal-moves.ts';
import { notation, type Move } from '../match/rules/moves/move.ts';
import { applyMove, vacant, type Position } from '../match/rules/position.ts';
import { international } from '../match/rules/variant.ts';

export interface Line {
  readonly command: string;
  readonly values: ReadonlyMap<string, string>;
}

/** Any text is a line, since what is not understood is to be ignored. */
export function parseLine(text: string): Line {
  const [first, ...others] = text.matchAll(/([^\s="]+)(?:\s*=\s*(?:"([^"]*)"?|([^\s"]*)))?/g);
  const values = others.map(([, name = '', quoted, plain]) => [name, quoted ?? plain ?? ''] as const);
  return { command: first?.[1] ?? '', values: new Map(values) };
}

/** It goes back to before the last king moves, so that the engine can see a repetition coming. */
export function makePos(story: Story): string {
  const kingMoves = lastKingMoves(story.moves);
  const moves = story.moves.slice(0, story.moves.length - kingMoves.length);
  const { turn, cells } = positionAfter({ ...story, moves });
  const pos = `pos pos=${turn.charAt(0)}${cells.replaceAll(vacant, 'e')}`;
  return kingMoves.length === 0 ? pos : `${pos} moves="${kingMoves.map(notation).join(' ')}"`;
}

/** The legal move that the text means, if any. A capture is its two ends, and then what it takes in any order. */
export function parseMove(position: Position, text: string): Move | undefined {
  if (!/^\d{1,2}([-x]\d{1,2})+$/.test(text)) return undefined;
  const [from, to, ...taken] = text.split(/[-x]/).map((square) => String(Number(square)));
  const takes = ({ captured }: Move) => captured.toSorted().join() === taken.toSorted().join();
  const fitting = legalMoves(international, position).filter(
    (move) => move.from === from && move.to === to && (taken.length === 0 || takes(move)),
  );
  return fitting.length === 1 ? fitting[0] : undefined;
}

/** As much of a principal variation as is legal. */
export function parseMoves(start: Position, text: string): Move[] {
  const moves: Move[] = [];
  let position = start;
  for (const word of text.trim().split(/\s+/, MOST_PLIES)) {
    const move = parseMove(position, word);
    if (!move) break;
    moves.push(move);
    position = applyMove(international, position, move);
  }
  return moves;
}

/**
 * From men to Placar's own scale. Scan writes a forced win as 100 men, less a hundredth for each ply to it. Any other very
 * large score, as from a table of endings, is a win at an unknown distance, and stays very large.
 */
export function parseScore(text: string | undefined): number | undefined {
  const men = text ? Number(text) : NaN;
  if (!Number.isFinite(men)) return undefined;
  const size = Math.round(100 * Math.min(Math.abs(men), 100));
  const plies = 10_000 - size;
  return Math.sign(men) * (plies >= 1 && plies <= MOST_PLIES ? WON - plies : size) + 0;
}
