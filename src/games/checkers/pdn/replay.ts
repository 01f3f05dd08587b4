import { Refusal } from '#contract/refusal.ts';
import { parseSetUp } from '../match/rules/fen.ts';
import { findMove } from '../match/rules/moves/find-move.ts';
import { legalPaths } from '../match/rules/moves/legal-moves.ts';
import { distinctMoves, notation, type Move } from '../match/rules/moves/move.ts';
import { applyMove, startPosition, type Position } from '../match/rules/position.ts';
import { refuseWritten } from '../match/rules/refusals.ts';
import type { Variant } from '../match/rules/variant.ts';
import type { WrittenGame } from './games.ts';
import { isUnknown, tagNamed } from './header.ts';
import { excerpt, Flaw } from './problems.ts';
import { isTurned, turnPosition, turnSquare } from './turned-board.ts';

export interface Replay {
  readonly start: Position;
  readonly moves: readonly Move[];
  readonly position: Position;
  /** The text has the board the other way up. */
  readonly turned: boolean;
}

/** A replay that stopped after `played` moves, or at -1 on its set-up. */
export class Misfit {
  constructor(
    readonly flaw: Flaw,
    readonly played: number,
    readonly ambiguous = false,
  ) {}
}

const mostChoices = 8;

/** Plays a game's main line. No draw rule stops it. */
export function replay(variant: Variant, game: WrittenGame): Replay | Misfit {
  const turned = isTurned(variant, game);
  const fen = tagNamed(game.tags, 'FEN');
  let start = startPosition(variant);
  if (fen && !isUnknown(fen.value)) {
    const given = parseSetUp(variant, fen.value);
    if (given instanceof Refusal) {
      const details = { variant: variant.name, refusal: dataOf(given) };
      return new Misfit(Flaw.at(fen.line, 'BAD_FEN', details, `The ${given.message}`), -1);
    }
    start = turned ? turnPosition(given) : given;
  }
  const moves: Move[] = [];
  let position = start;
  for (const { squares, capture, line } of game.moves) {
    const move = meant(variant, position, turned ? squares.map(turnSquare) : squares);
    if (move instanceof Refusal) {
      const firstNumber = Number(/:F(\d{1,4})/i.exec(fen?.value ?? '')?.[1] ?? 1);
      const details = {
        variant: variant.name,
        side: position.turn,
        number: firstNumber + Math.floor((moves.length + (start.turn === variant.first ? 0 : 1)) / 2),
        move: excerpt(squares.join(capture ? 'x' : '-')),
        refusal: dataOf(move),
      };
      const flaw = Flaw.at(line, 'BAD_MOVE', details, move.message);
      return new Misfit(flaw, moves.length, move.code === 'AMBIGUOUS_MOVE');
    }
    moves.push(move);
    position = applyMove(variant, position, move);
  }
  return { start, moves, position, turned };
}

/** A position may have thousands of captures, and a text a thousand problems. */
function dataOf({ code, details }: Refusal) {
  const short = Object.entries(details).map(
    ([name, value]) => [name, Array.isArray(value) ? value.slice(0, mostChoices) : value] as const,
  );
  return { code, details: Object.fromEntries(short) };
}

/** A path may leave out landing squares, so long as one capture alone passes through those it has. */
function meant(variant: Variant, position: Position, squares: readonly string[]): Move | Refusal {
  const [from = '', ...via] = squares.map((name) => variant.board.names.get(name)?.name ?? name);
  const to = via.pop() ?? '';
  const paths = legalPaths(variant, position).filter(
    (path) => path.from === from && path.to === to && passesThrough(path, via),
  );
  const exact = paths.find((path) => path.via.length === via.length);
  if (exact) return exact;
  const moves = distinctMoves(paths);
  if (moves.length > 1) return refuseWritten.ambiguous(from, to, moves.slice(0, mostChoices).map(notation));
  if (moves[0]) return moves[0];
  if (via.length > variant.board.squares.length) return refuseWritten.tooManyJumps();
  return findMove(variant, position, { from, to, via: via.length > 0 ? via : undefined });
}

function passesThrough({ via }: Move, squares: readonly string[]): boolean {
  let passed = 0;
  for (const square of via) if (square === squares[passed]) passed++;
  return passed === squares.length;
}
