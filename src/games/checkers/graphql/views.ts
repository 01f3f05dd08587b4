import type { Versioned } from '../../../engine/game.ts';
import { orThrow } from '../../../engine/refusal.ts';
import { diagram, legalMoves, makeFen, notation, pieces, variants } from '../rules/index.ts';
import { matchIn, statusOf, type Match, type State } from '../rules/match.ts';
import type { Move } from '../rules/move.ts';
import type { MatchType, MoveType } from './types.ts';

export function viewMove(move: Move): Readonly<MoveType> {
  return { ...move, notation: notation(move) };
}

/** Throws NOT_FOUND where the match was never created. */
export function viewMatch({ id, version, state }: Versioned<State>): MatchView {
  return new MatchView(id, version, orThrow(matchIn(state)));
}

/** Works a field out only when a query selects it. */
export class MatchView implements MatchType {
  constructor(
    readonly id: string,
    readonly version: number,
    private readonly match: Match,
  ) {}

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

  get moves() {
    return this.match.moves.map(viewMove);
  }

  get createdAt() {
    return new Date(this.match.createdAt);
  }
}
