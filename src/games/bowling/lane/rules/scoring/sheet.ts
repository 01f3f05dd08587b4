import {
  framesInGame,
  isComplete,
  isSpare,
  isStrike,
  pinfall,
  pinsInRack,
  pinsStanding,
  type Ball,
  type Frame,
  type Scoring,
} from './frame.ts';

/** One bowler's game: the frames begun so far. */
export type Sheet = readonly Frame[];

export interface FrameScore {
  /** The running total, with the bonus balls thrown so far. */
  readonly score: number;
  /** False while the frame or its bonus waits for a ball. */
  readonly settled: boolean;
}

/** The frame that the next ball belongs to, with its balls so far. There is none once the game is over. */
export function nextFrame(
  sheet: Sheet,
  scoring: Scoring = 'TRADITIONAL',
  frames = framesInGame,
): { number: number; frame: Frame } | undefined {
  const last = sheet.at(-1);
  if (last && !isComplete(last, sheet.length, scoring, frames)) return { number: sheet.length, frame: last };
  return sheet.length < frames ? { number: sheet.length + 1, frame: [] } : undefined;
}

export function withBall(sheet: Sheet, number: number, ball: Ball): Sheet {
  return [...sheet.slice(0, number - 1), [...(sheet[number - 1] ?? []), ball]];
}

export function withoutLastBall(sheet: Sheet): Sheet {
  const rest = sheet.at(-1)?.slice(0, -1) ?? [];
  return rest.length > 0 ? sheet.with(-1, rest) : sheet.slice(0, -1);
}

export function scores(sheet: Sheet, scoring: Scoring = 'TRADITIONAL', frames = framesInGame): FrameScore[] {
  let score = 0;
  return sheet.map((frame, index) => {
    const { points, waiting } =
      scoring === 'TRADITIONAL' ? traditionalBonus(sheet, index, frames) : currentFrameBonus(frame);
    score += pinfall(frame) + points;
    return { score, settled: !waiting && isComplete(frame, index + 1, scoring, frames) };
  });
}

/** A strike adds the next two balls, and a spare the next one. The last frame holds its own. */
function traditionalBonus(sheet: Sheet, index: number, frames: number) {
  const frame = sheet[index] ?? [];
  const due = index + 1 === frames ? 0 : isStrike(frame) ? 2 : isSpare(frame) ? 1 : 0;
  if (due === 0) return { points: 0, waiting: false };
  const first = sheet[index + 1]?.[0];
  const last = due === 1 ? first : (sheet[index + 1]?.[1] ?? sheet[index + 2]?.[0]);
  return { points: (due === 2 ? (first?.pins ?? 0) : 0) + (last?.pins ?? 0), waiting: !last };
}

/** A strike is 30, and a spare 10 plus its first ball. */
function currentFrameBonus(frame: Frame) {
  return {
    points: isStrike(frame) ? 2 * pinsInRack : isSpare(frame) ? (frame[0]?.pins ?? 0) : 0,
    waiting: false,
  };
}

/** It is the same whatever the game's length, since no ball follows the last frame. */
export function total(sheet: Sheet, scoring: Scoring = 'TRADITIONAL'): number {
  return scores(sheet, scoring).at(-1)?.score ?? 0;
}

/** The total if every remaining ball clears its rack. */
export function maxPossible(sheet: Sheet, scoring: Scoring = 'TRADITIONAL', frames = framesInGame): number {
  const next = nextFrame(sheet, scoring, frames);
  if (!next) return total(sheet, scoring);
  return maxPossible(withBall(sheet, next.number, { pins: pinsStanding(next.frame) }), scoring, frames);
}
