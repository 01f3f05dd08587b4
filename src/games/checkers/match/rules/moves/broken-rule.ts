import { squareNamed, type Square } from '../board.ts';
import { walkTo, type Walk } from './leg.ts';
import type { MoveRule } from './move-rule.ts';
import type { Move } from './move.ts';
import { pieceOn, type Position } from '../position.ts';
import type { Route } from './route.ts';
import type { Variant } from '../variant.ts';

export interface BrokenRule {
  readonly rule: MoveRule;
  /** The square on which it is broken. */
  readonly at: string;
  /** With `must-take-most`: how many pieces the move would take, and how many it has to. */
  readonly takes?: number;
  readonly most?: number;
}

/** The first rule that a route breaks, as the piece follows it. It is none of `paths`, the legal ones. */
export function brokenRule(
  variant: Variant,
  position: Position,
  route: Route,
  paths: readonly Move[],
): BrokenRule {
  const { board } = variant;
  const { from, via = [], to } = route;
  const light = [from, ...via, to].find((name) => board.names.get(name) === null);
  if (light) return { rule: 'light-square', at: light };
  const origin = squareNamed(board, from);
  const piece = pieceOn(position, origin);
  if (!piece) return { rule: 'no-piece', at: from };
  if (piece.side !== position.turn) return { rule: 'opponents-piece', at: from };

  const unfinished = paths.some(
    (path) =>
      path.from === from &&
      (route.via ? [...via, to].every((name, leg) => path.via[leg] === name) : path.via.includes(to)),
  );
  if (unfinished) return { rule: 'must-finish', at: to };

  let walk: Walk = { origin, on: origin, king: piece.king, landings: [], captured: [] };
  const chain = route.via ? undefined : chainTo(variant, position, walk, squareNamed(board, to));
  const landings = chain ?? [...via, to].map((name) => squareNamed(board, name));
  for (const landing of landings) {
    if (variant.farRowMidCapture === 'stops' && walk.king !== piece.king)
      return { rule: 'crowning-ends-move', at: walk.on.name };
    const next = walkTo(variant, position, walk, landing);
    if ('rule' in next) return { rule: next.rule, at: next.at.name };
    if (landings.length > 1 && !onlyJumps(next)) return { rule: 'step-in-chain', at: landing.name };
    walk = next;
  }

  // The piece can go that way, so what forbids it is a capture that had to be played.
  const takes = walk.captured.length;
  if (takes === 0) return { rule: 'must-capture', at: to };
  if (variant.mustTakeMost) return { rule: 'must-take-most', at: to, takes, most: paths[0]?.captured.length };
  return { rule: 'must-land-to-go-on', at: to };
}

const onlyJumps = ({ landings, captured }: Walk) => landings.length === captured.length;

/** The landings of a chain of jumps that ends on `goal`, legal or not, for a move named by its ends alone. */
function chainTo(
  variant: Variant,
  position: Position,
  start: Walk,
  goal: Square,
): readonly Square[] | undefined {
  if (!('rule' in walkTo(variant, position, start, goal))) return undefined;
  // Each square is reached once, by the fewest jumps, so that no position makes the search long.
  const reached = new Map<Square | undefined, Walk>([[undefined, start]]);
  for (const walk of reached.values()) {
    for (const square of variant.board.squares) {
      const next = walkTo(variant, position, walk, square);
      if (!('rule' in next) && onlyJumps(next) && !reached.has(square)) reached.set(square, next);
    }
  }
  return reached.get(goal)?.landings;
}
