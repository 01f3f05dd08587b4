import { useLayoutEffect, useState } from 'preact/hooks';
import type { BoardMoveFragment as Move, LiveMatchFragment, Side } from '#web/generated/graphql.ts';
import { objectionTo, type Calls, type Objection } from '../match/calls.ts';
import { landings, pickUp, pointAt, startsWith, type Hand } from './picking.ts';
import { dutyToCapture } from '../match/standing.tsx';
import { t } from '../words.ts';

export type Moving = ReturnType<typeof useMoving>;

/** Without `via`, the server looks for a path between the ends. */
export type Sent = Pick<Move, 'from' | 'to'> & Partial<Pick<Move, 'via'>>;

/** A match, or a position on the study board. */
interface Game extends Pick<LiveMatchFragment, 'variant' | 'ply' | 'turn' | 'pieces' | 'legalPaths'> {
  readonly send: (route: Sent, side: Side) => Promise<unknown>;
}

/** Turns what a player does on the board into a move, or into the reason why it is none. */
export function useMoving(match: Game, own: readonly Side[], reviewing: boolean, calls: Calls) {
  const { ply, turn, pieces } = match;
  const [picked, setPicked] = useState<{ hand?: Hand; ply: number }>();
  const hand = turn && !reviewing && picked?.ply === ply ? picked.hand : undefined;
  // After a takeback the same ply comes again.
  useLayoutEffect(() => setPicked((was) => (was?.ply === ply ? was : undefined)), [ply]);
  const sideOn = (square: string) => pieces.find((piece) => piece.square === square)?.side;

  function whyNotNow(): Objection | undefined {
    if (!turn) return { text: t.over };
    if (own.length === 0) return { text: t.cannotPlay };
    if (reviewing) return { text: t.lookingBack };
    return own.includes(turn) ? undefined : objectionTo({ rule: 'not-your-turn' });
  }

  const notNow = whyNotNow();
  const legal = notNow || calls.busy ? [] : match.legalPaths;

  function hold(next?: Hand, objection?: Objection): void {
    setPicked({ hand: next, ply });
    calls.object(objection);
  }

  /** Says why the board takes no touch just now, if it takes none. */
  function turnedAway(): boolean {
    if (calls.tooSoon()) return true;
    if (notNow) calls.object(notNow);
    return notNow !== undefined;
  }

  function lift(square: string): void {
    // Picking up changes nothing, so a quick player may take again the piece that they have just moved.
    if (!legal.some(({ from }) => from === square) && turnedAway()) return;
    const side = sideOn(square);
    const next = pickUp(legal, square);
    const duty = dutyToCapture(match);
    if (side !== turn)
      hold(undefined, objectionTo({ rule: side ? 'opponents-piece' : 'no-piece', at: square }));
    else if (next.paths.length > 0) hold(next);
    else hold(next, { text: duty ? `${duty} ${t.pickMarked}` : t.blocked, at: square });
  }

  /** The server judges a wrong move too, since only it knows the rules. A piece that can move then stays in hand. */
  async function send(from: string, via: string[] | undefined, to: string): Promise<void> {
    if (!turn) return;
    if (await calls.send(() => match.send({ from, via, to }, turn))) return;
    const again = pickUp(legal, from);
    setPicked({ hand: again.paths.length > 0 ? again : undefined, ply });
  }

  function play(move: Move): void {
    // The board goes on showing the move while it is on its way.
    hold({ from: move.from, pointed: [], paths: [move] });
    void send(move.from, move.via, move.to);
  }

  /** `otherwise` answers a square on which no path of the piece lands. */
  function aim(held: Hand, square: string, otherwise: (held: Hand, square: string) => void): void {
    if (turnedAway()) return;
    const next = pointAt(legal, held, square);
    if (!next) otherwise(held, square);
    else if (next.play) play(next.play);
    else hold(next.hand);
  }

  function sendWrongMove({ from, pointed, paths }: Hand, square: string): void {
    const jumpByJump = pointed.length > 0 && paths.some((path) => startsWith(landings(path), pointed));
    void send(from, jumpByJump ? [...pointed] : undefined, square);
  }

  function changePiece({ from }: Hand, square: string): void {
    if (square === from) hold();
    else lift(square);
  }

  function lightSquare(): void {
    if (!turnedAway()) calls.object(objectionTo({ rule: 'light-square' }));
  }

  /** Here and in `drop`, `square` is undefined for a light one. */
  function tap(square: string | undefined): void {
    if (square === undefined) lightSquare();
    else if (hand) aim(hand, square, sideOn(square) === turn ? changePiece : sendWrongMove);
    else lift(square);
  }

  function drop(from: string, square: string | undefined): void {
    if (hand?.from !== from || square === from) return;
    if (square === undefined) lightSquare();
    else aim(hand, square, sendWrongMove);
  }

  return { legal, hand, tap, lift, drop, play, putDown: () => hold() };
}
