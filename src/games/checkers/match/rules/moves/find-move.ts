import { Refusal } from '#contract/refusal.ts';
import { refuse } from '../refusals.ts';
import { legalPaths } from './legal-moves.ts';
import { distinctMoves, notation, type Move } from './move.ts';
import type { Position } from '../position.ts';
import { refuseMove } from './refuse-move.ts';
import { readRoute, type Route } from './route.ts';
import type { Variant } from '../variant.ts';

/** The legal move that a route names, or why there is not exactly one. */
export function findMove(variant: Variant, position: Position, given: Route): Move | Refusal {
  const route = readRoute(variant, given);
  if (route instanceof Refusal) return route;
  const { from, to, via } = route;
  const paths = legalPaths(variant, position);
  const between = paths.filter((path) => path.from === from && path.to === to);
  const landings = via?.join() ?? '';
  const exact = between.find((path) => path.via.join() === landings);
  if (exact) return exact;

  const candidates = via ? [] : distinctMoves(between);
  if (candidates.length <= 1) return candidates[0] ?? refuseMove(variant, position, route, paths);
  return refuse.ambiguousMove(from, to, candidates.map(notation));
}
