export const pinsInRack = 10;
export const framesInGame = 10;

export interface Ball {
  /** The pins that it scores. */
  readonly pins: number;
}

export type Frame = readonly Ball[];

/** A ball with the rack that it met. */
export interface Delivery {
  readonly ball: Ball;
  /** The first ball at a full rack. Only such a ball can be a strike. */
  readonly fresh: boolean;
  /** It left nothing standing: a strike when `fresh`, and a spare otherwise. */
  readonly cleared: boolean;
}

/** A frame's balls, rack by rack. Only in the tenth can a cleared rack be followed by another. */
export function deliveries(frame: Frame): Delivery[] {
  let standing = pinsInRack;
  let fresh = true;
  return frame.map((ball) => {
    const delivery = { ball, fresh, cleared: ball.pins === standing };
    fresh = delivery.cleared;
    standing = fresh ? pinsInRack : standing - ball.pins;
    return delivery;
  });
}

/** How many pins stand for the next ball of an unfinished frame. */
export function pinsStanding(frame: Frame): number {
  const last = deliveries(frame).at(-1);
  return !last || last.cleared ? pinsInRack : pinsInRack - last.ball.pins;
}

export function pinfall(balls: readonly Ball[]): number {
  return balls.reduce((sum, ball) => sum + ball.pins, 0);
}

/** The balls after its own that a frame's score adds: two for a strike, and one for a spare. */
export function bonusBalls(frame: Frame): number {
  if (frame[0]?.pins === pinsInRack) return 2;
  return pinfall(frame.slice(0, 2)) === pinsInRack ? 1 : 0;
}

/** A strike or spare in the tenth frame has its bonus balls thrown within the frame. */
export function isComplete(frame: Frame, number: number): boolean {
  const bonus = bonusBalls(frame);
  if (number === framesInGame) return frame.length >= (bonus > 0 ? 3 : 2);
  return frame.length >= (bonus === 2 ? 1 : 2);
}

/** Each ball as a score sheet writes it. */
export function marks(frame: Frame): string[] {
  return deliveries(frame).map(({ ball, fresh, cleared }) => {
    if (cleared) return fresh ? 'X' : '/';
    return ball.pins === 0 ? '-' : String(ball.pins);
  });
}
