import {
  bonusBalls,
  framesInGame,
  isComplete,
  pinfall,
  pinsStanding,
  type Ball,
  type Frame,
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
export function nextFrame(sheet: Sheet): { number: number; frame: Frame } | undefined {
  const last = sheet.at(-1);
  if (last && !isComplete(last, sheet.length)) return { number: sheet.length, frame: last };
  return sheet.length < framesInGame ? { number: sheet.length + 1, frame: [] } : undefined;
}

export function withBall(sheet: Sheet, number: number, ball: Ball): Sheet {
  return [...sheet.slice(0, number - 1), [...(sheet[number - 1] ?? []), ball]];
}

export function scores(sheet: Sheet): FrameScore[] {
  let score = 0;
  return sheet.map((frame, index) => {
    const due = index + 1 < framesInGame ? bonusBalls(frame) : 0;
    const bonus = due === 0 ? [] : [...(sheet[index + 1] ?? []), ...(sheet[index + 2] ?? [])].slice(0, due);
    score += pinfall(frame) + pinfall(bonus);
    return { score, settled: isComplete(frame, index + 1) && bonus.length === due };
  });
}

export function total(sheet: Sheet): number {
  return scores(sheet).at(-1)?.score ?? 0;
}

/** The total if every remaining ball clears its rack. */
export function maxPossible(sheet: Sheet): number {
  const next = nextFrame(sheet);
  return next ? maxPossible(withBall(sheet, next.number, { pins: pinsStanding(next.frame) })) : total(sheet);
}
