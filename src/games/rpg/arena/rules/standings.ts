// The pages import this too.
import type { Score } from './arena.ts';

export const noScore: Score = { kills: 0, deaths: 0, damageDealt: 0 };

/** Sorts the better first: by kills, then fewest deaths, then damage dealt. */
export const byStanding = (one: Score, other: Score) =>
  other.kills - one.kills || one.deaths - other.deaths || other.damageDealt - one.damageDealt;
