import type { Stamp } from '../../../engine/game.ts';
import { orThrow, Refusal } from '../../../engine/refusal.ts';
import { quote } from '../../../input/fields.ts';
import type { End } from './ending.ts';
import { endIn, type Event, type MatchCreated } from './events.ts';
import { parseFen } from './fen.ts';
import type { Move } from './move.ts';
import { applyMove, type Position } from './position.ts';
import type { Side } from './side.ts';
import { variants, type VariantName } from './variant.ts';

export const statuses = ['PLAYING', 'FINISHED'] as const;

export type Status = (typeof statuses)[number];

export interface Match {
  readonly variant: VariantName;
  readonly createdAt: number;
  /** It was started as the current match, and is that until a newer one is. */
  readonly current: boolean;
  readonly start: Position;
  readonly moves: readonly Move[];
  readonly position: Position;
  readonly drawOfferedBy: Side | null;
  readonly end: End | null;
}

export interface State {
  readonly id: string;
  /** Null until it is created. */
  readonly match: Match | null;
}

export function initial(id: string): State {
  return { id, match: null };
}

export function statusOf(match: Match): Status {
  return match.end ? 'FINISHED' : 'PLAYING';
}

export function unknownMatch(id: string): Refusal {
  return new Refusal('NOT_FOUND', `There is no match with the id ${quote(id)}.`, {
    match: id.slice(0, 80).toWellFormed(),
  });
}

export function matchIn({ id, match }: State): Match | Refusal {
  return match ?? unknownMatch(id);
}

export function evolve(state: State, event: Event, { at }: Stamp): State {
  const match = event.type === 'MatchCreated' ? created(event, at) : changed(orThrow(matchIn(state)), event);
  const end = endIn(event);
  return { id: state.id, match: end ? { ...match, drawOfferedBy: null, end } : match };
}

function created({ variant, fen, current }: MatchCreated, createdAt: number): Match {
  const start = orThrow(parseFen(variants[variant], fen));
  return {
    variant,
    createdAt,
    current: current ?? false,
    start,
    moves: [],
    position: start,
    drawOfferedBy: null,
    end: null,
  };
}

function changed(match: Match, event: Exclude<Event, MatchCreated>): Match {
  switch (event.type) {
    case 'MovePlayed':
      return {
        ...match,
        moves: [...match.moves, event.move],
        position: applyMove(variants[match.variant], match.position, event.move),
        drawOfferedBy: event.offerLapsed ? null : match.drawOfferedBy,
      };
    case 'DrawOffered':
      return { ...match, drawOfferedBy: event.side };
    case 'DrawDeclined':
      return { ...match, drawOfferedBy: null };
    case 'DrawAgreed':
    case 'Resigned':
      return match;
  }
}
