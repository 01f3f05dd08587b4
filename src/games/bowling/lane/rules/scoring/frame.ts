export const pinsInRack = 10;
export const framesInGame = 10;

export const scorings = ['TRADITIONAL', 'CURRENT_FRAME'] as const;
export type Scoring = (typeof scorings)[number];

/** How a game is bowled. */
export interface Format {
  readonly scoring: Scoring;
  /** Of a short game, whose last frame is as the tenth of a full one. */
  readonly frames?: number | undefined;
}

export const usualFormat: Format = { scoring: 'TRADITIONAL' };

export interface Ball {
  /** The pins that it scores: 0 for a foul, and 10 for a no-tap strike. */
  readonly pins: number;
  /** The pins that really fell, where that is fewer. */
  readonly fell?: number;
  readonly foul?: true;
  /** The numbers of the pins that it left, in order, where they were given. */
  readonly standing?: readonly number[];
  /** The bowler's no-tap count when it was thrown. */
  readonly noTap?: number;
  /** They were up when it was thrown. */
  readonly bumpers?: true;
}

/** A ball as clients are shown it, with the pins that really fell. */
export const asThrown = ({ pins, fell = pins, foul, standing }: Ball) => ({
  pins: fell,
  foul: foul ?? false,
  standing: standing ?? null,
});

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

/** The first ball at the rack that an unfinished frame's next ball meets. A fresh rack has none. */
export function firstAtRack(frame: Frame): Ball | undefined {
  const last = deliveries(frame).pop();
  return last?.cleared ? undefined : last?.ball;
}

/** How many pins stand for the next ball of an unfinished frame. A foul scores 0, so after one all ten do. */
export function pinsStanding(frame: Frame): number {
  return pinsInRack - (firstAtRack(frame)?.pins ?? 0);
}

export function pinfall(balls: readonly Ball[]): number {
  return balls.reduce((sum, ball) => sum + ball.pins, 0);
}

export const isStrike = (frame: Frame) => frame[0]?.pins === pinsInRack;

export const isSpare = (frame: Frame) =>
  !isStrike(frame) && (frame[0]?.pins ?? 0) + (frame[1]?.pins ?? 0) === pinsInRack;

/** In traditional scoring, a strike or spare in the last frame earns fill balls. */
export function isComplete(frame: Frame, number: number, scoring: Scoring, frames = framesInGame): boolean {
  if (number < frames || scoring === 'CURRENT_FRAME') return isStrike(frame) || frame.length >= 2;
  return frame.length >= (isStrike(frame) || isSpare(frame) ? 3 : 2);
}

/** Each ball as a score sheet writes it. */
export function marks(frame: Frame): string[] {
  return deliveries(frame).map(({ ball, fresh, cleared }) => {
    if (ball.foul) return 'F';
    if (cleared) return fresh ? 'X' : '/';
    return ball.pins === 0 ? '-' : String(ball.pins);
  });
}
