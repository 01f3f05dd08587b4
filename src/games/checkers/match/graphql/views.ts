import type { Versioned } from '#contract/kind.ts';
import { orThrow } from '#contract/refusal.ts';
import { flagFallsAt } from '../rules/clock.ts';
import {
  applyMove,
  diagram,
  legalMoves,
  legalPaths,
  makeFen,
  makePdn,
  notation,
  pieces,
  variants,
  type Position,
  type VariantName,
} from '../rules/index.ts';
import { matchIn, statusOf, type Match, type State } from '../rules/match.ts';
import type { Move } from '../rules/moves/move.ts';
import type { MoveType, PositionType } from './position-types.ts';
import type { MatchType } from './types.ts';

export function viewMove(move: Move): Readonly<MoveType> {
  return { ...move, notation: notation(move) };
}

/** Throws NOT_FOUND where the match was never created. */
export function viewMatch({ id, version, state }: Versioned<State>): MatchView {
  return new MatchView(id, version, orThrow(matchIn(state)));
}

export class PositionView implements PositionType {
  constructor(
    readonly variant: VariantName,
    readonly position: Position,
  ) {}

  get fen() {
    return makeFen(variants[this.variant], this.position);
  }

  get turn() {
    return this.position.turn;
  }

  get pieces() {
    return pieces(variants[this.variant], this.position);
  }

  get legalMoves() {
    return legalMoves(variants[this.variant], this.position).map(viewMove);
  }

  get legalPaths() {
    return legalPaths(variants[this.variant], this.position).map(viewMove);
  }
}

/** Works a field out only when a query selects it. */
export class MatchView implements MatchType {
  /** The position after each move, as far as any has been asked for. */
  private readonly replayed: Position[] = [];
  private text: string | undefined;

  constructor(
    readonly id: string,
    readonly version: number,
    readonly match: Match,
  ) {}

  get ply() {
    return this.match.moves.length;
  }

  get variant() {
    return this.match.variant;
  }

  get status() {
    return statusOf(this.match);
  }

  get turn() {
    return this.match.end ? null : this.match.position.turn;
  }

  get result() {
    return this.match.end?.result ?? null;
  }

  get ending() {
    return this.match.end?.ending ?? null;
  }

  get drawOfferedBy() {
    return this.match.drawOfferedBy;
  }

  get declinedOffer() {
    return this.match.declinedOffer ?? null;
  }

  get takebackOfferedBy() {
    return this.match.takebackOfferedBy ?? null;
  }

  get rematchOfferedBy() {
    return this.match.rematchOfferedBy ?? null;
  }

  get rematch() {
    return this.match.rematch?.made ? this.match.rematch.id : null;
  }

  get rematchOf() {
    return this.match.earlier?.[0] ?? null;
  }

  get rated() {
    return this.match.rated ?? false;
  }

  get ratingChanges() {
    return this.match.ratingChanges ?? null;
  }

  get pairing() {
    const { board } = this.match;
    return board ? { ...board, board: board.number } : null;
  }

  get forfeitsAt() {
    const at = flagFallsAt(this.match.waiting ?? null, this.match.position.turn);
    return at === undefined ? null : new Date(at);
  }

  get fen() {
    return makeFen(variants[this.variant], this.match.position);
  }

  get pieces() {
    return pieces(variants[this.variant], this.match.position);
  }

  get board() {
    return diagram(variants[this.variant], this.match.position);
  }

  get legalMoves() {
    return this.match.end ? [] : legalMoves(variants[this.variant], this.match.position).map(viewMove);
  }

  get legalPaths() {
    return this.match.end ? [] : legalPaths(variants[this.variant], this.match.position).map(viewMove);
  }

  get moves() {
    return this.match.moves.map(viewMove);
  }

  get createdAt() {
    return new Date(this.match.createdAt);
  }

  get black() {
    return this.match.black;
  }

  get white() {
    return this.match.white;
  }

  get clock() {
    const { clock } = this.match;
    return clock && { ...clock, since: clock.since === null ? null : new Date(clock.since) };
  }

  get imported() {
    return this.match.imported;
  }

  get tags() {
    return this.match.tags;
  }

  pdnIn(timeZone: string) {
    return (this.text ??= makePdn(this.match, timeZone));
  }

  positionAfter(ply: number): PositionView | null {
    const { variant, start, moves } = this.match;
    if (ply < 0 || ply > moves.length) return null;
    for (const move of moves.slice(this.replayed.length, ply))
      this.replayed.push(applyMove(variants[variant], this.replayed.at(-1) ?? start, move));
    return new PositionView(variant, this.replayed[ply - 1] ?? start);
  }
}
