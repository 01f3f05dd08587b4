import type { BoardMoveFragment as Move } from '#web/generated/graphql.ts';
import { distinctMoves } from '../../match/rules/moves/move.ts';

/** A piece in hand. */
export interface Hand {
  readonly from: string;
  /** The landing squares that the player has pointed at so far. */
  readonly pointed: readonly string[];
  /** The piece's legal paths that land on all of those. */
  readonly paths: readonly Move[];
}

export const landings = (move: Move) => [...move.via, move.to];

export const startsWith = (squares: readonly string[], start: readonly string[]) =>
  start.every((square, index) => squares[index] === square);

export function pickUp(legal: readonly Move[], from: string): Hand {
  return { from, pointed: [], paths: legal.filter((path) => path.from === from) };
}

/**
 * One path for each move that the hand may still make. Paths that end alike and take the same pieces are one move,
 * and the one that the player is following stands for it.
 */
export function movesOf({ paths, pointed }: Hand): Move[] {
  return distinctMoves([...paths.filter((each) => startsWith(landings(each), pointed)), ...paths]);
}

/**
 * What pointing at a square leads to, or undefined where no legal path of the piece lands there. Any landing of a chain
 * names it, so a player may point at its end or go jump by jump, and a chain is never cut short unasked. Pointing at the
 * same square again stops there.
 */
export function pointAt(
  legal: readonly Move[],
  hand: Hand,
  square: string,
): { hand: Hand; play?: Move } | undefined {
  if (hand.pointed[hand.pointed.length - 1] === square) return { hand, play: stopOn(hand, square) };
  const further = through(hand, square);
  // A second tap on the piece itself may be a slip, and not the end of a ring of jumps.
  const sure = square !== hand.from || hand.pointed.length > 0;
  if (further) return { hand: further, play: sure ? onlyMove(further) : undefined };
  const another = through(pickUp(legal, hand.from), square);
  return another && { hand: another };
}

function through({ from, pointed, paths }: Hand, square: string): Hand | undefined {
  const fitting = paths.filter((path) => landings(path).includes(square));
  return fitting.length > 0 ? { from, pointed: [...pointed, square], paths: fitting } : undefined;
}

function stopOn(hand: Hand, square: string): Move | undefined {
  const paths = hand.paths.filter(({ to }) => to === square);
  const followed = paths.find((path) => landings(path).join() === hand.pointed.join());
  return followed ?? onlyMove({ ...hand, paths });
}

function onlyMove(hand: Hand): Move | undefined {
  const [move, another] = movesOf(hand);
  return another ? undefined : move;
}
