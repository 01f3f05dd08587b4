import type { Refusal } from '#contract/refusal.ts';
import { refuse } from '../refusals.ts';
import { brokenRule, type BrokenRule } from './broken-rule.ts';
import type { MoveRule } from './move-rule.ts';
import { distinctMoves, notation, type Move } from './move.ts';
import type { Position } from '../position.ts';
import type { Route } from './route.ts';
import { opponent, type Side } from '../side.ts';
import type { Variant } from '../variant.ts';

/** The rules that only a club variant has. */
const clubRules: Partial<Record<MoveRule, string>> = {
  'must-capture': 'capturing is compulsory',
  'must-finish': 'a capture must be finished',
  'must-land-to-go-on': 'a capture must be finished, so a king lands where it can go on capturing',
  'must-take-most': 'the capture that takes the most pieces is compulsory',
  'backward-capture': 'a man captures only forwards',
  'short-king': 'a king steps one square, and jumps only a piece next to it',
  'crowning-ends-move': 'a man that reaches the far row is crowned and stops there',
};

/** These are ILLEGAL_MOVE even while a capture is compulsory. */
const beforeAnyDuty: readonly MoveRule[] = ['light-square', 'no-piece', 'opponents-piece'];

const mostNamed = 20;

/** The refusal of a route that is none of `paths`, the legal ones. */
export function refuseMove(
  variant: Variant,
  position: Position,
  route: Route,
  paths: readonly Move[],
): Refusal {
  const { from, via = [], to } = route;
  const broken = brokenRule(variant, position, route, paths);
  const movable = variant.board.sorted
    .map(({ name }) => name)
    .filter((name) => paths.some((path) => path.from === name));
  const moves = distinctMoves(paths.filter((path) => path.from === from)).map(notation);
  const details = { ...broken, variant: variant.name, movable, from, via, to, moves };
  const inClub = (rule: MoveRule) => `In ${variant.name}, ${clubRules[rule] ?? rule}.`;
  const ofClub = variant.mustCapture && broken.rule in clubRules;

  if (variant.mustCapture && paths[0]?.captured.length && !beforeAnyDuty.includes(broken.rule)) {
    const captures = distinctMoves(paths).map(notation);
    const rest = captures.length > mostNamed ? ` or one of ${captures.length - mostNamed} more` : '';
    const message = `${inClub(ofClub ? broken.rule : 'must-capture')} Play ${captures.slice(0, mostNamed).join(' or ')}${rest}.`;
    return refuse.captureRequired({ ...details, moves: captures }, message);
  }
  const message = ofClub ? inClub(broken.rule) : inAnyVariant(broken, route, position.turn, moves);
  return refuse.illegalMove(details, message);
}

function inAnyVariant(
  { rule, at }: BrokenRule,
  { from, via = [], to }: Route,
  turn: Side,
  moves: readonly string[],
): string {
  if (rule === 'light-square') return `${at} is a light square, and play is on the dark ones.`;
  if (rule === 'no-piece') return `There is no piece on ${at}.`;
  if (rule === 'opponents-piece') return `The piece on ${at} is ${opponent(turn)}'s, not ${turn}'s.`;
  if (rule === 'occupied') return `${at} is occupied, and a piece lands only on an empty square.`;
  if (rule === 'backwards' && via.length === 0)
    return `A man steps only forwards, and ${to} is behind ${from}.`;
  const choices = moves.length === 0 ? 'It has no move.' : `Its moves are ${moves.join(', ')}.`;
  const way = via.length === 0 ? '' : ' by that path';
  return `No step or capture takes the piece on ${from} to ${to}${way}. ${choices}`;
}
