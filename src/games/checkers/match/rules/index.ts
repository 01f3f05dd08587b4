export { Refusal } from '#contract/refusal.ts';
export { makeBoard, type Board, type Naming, type Square } from './board.ts';
export type { Clock } from './clock.ts';
export { check, type Command } from './commands.ts';
export { decide } from './decide.ts';
export { diagram } from './diagram.ts';
export { endOf, type End, type Ending, type Result } from './ending.ts';
export type { Event, GameRecord, Player, Tag, TimeControl } from './events.ts';
export { makeFen, parseFen, parseSetUp } from './fen.ts';
export { findMove } from './moves/find-move.ts';
export { legalMoves, legalPaths } from './moves/legal-moves.ts';
export { evolve, initial, type Match, type State } from './match.ts';
export type { MoveRule } from './moves/move-rule.ts';
export { notation, type Move } from './moves/move.ts';
export { perft } from './moves/perft.ts';
export { applyMove, pieces, startPosition, type Piece, type Position } from './position.ts';
export type { Route } from './moves/route.ts';
export { opponent, type Side } from './side.ts';
export {
  brazilian,
  english,
  house,
  international,
  russian,
  variants,
  type Variant,
  type VariantName,
} from './variant.ts';
export type { PdnAssumption } from '../../pdn/assumptions.ts';
export type { PdnProblem } from '../../pdn/problems.ts';
export { parsePdn } from '../../pdn/read.ts';
export { makePdn } from '../../pdn/write.ts';
