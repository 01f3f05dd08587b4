import type { TieBreak } from './tournament.ts';

// Points as 1-½-0. The pages import this too.

export const withHalves = (points: number) =>
  points === 1 ? '½' : `${Math.floor(points / 2)}${points % 2 === 1 ? '½' : ''}`;

/** Wins are counted and not scored, and Sonneborn-Berger is points times points. */
export const halvedTieBreak = (name: TieBreak | undefined, value: number) =>
  value / (name === 'WINS' ? 1 : name === 'SONNEBORN_BERGER' ? 4 : 2);
