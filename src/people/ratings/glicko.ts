import rate from 'glicko2-lite';

export interface Strength {
  readonly value: number;
  readonly deviation: number;
  readonly volatility: number;
}

/** 1 for a win, 0.5 for a draw and 0 for a loss. */
export type Score = number;

export const newcomer: Strength = { value: 1500, deviation: 350, volatility: 0.06 };

const clubTau = 0.75;
const mostVolatility = 0.1;
const periodsPerDay = 0.21436;
const dayMs = 24 * 3600 * 1000;
/** Glicko-2's own unit, in rating points. */
const scale = 173.7178;

const bounded = (deviation: number) => Math.min(Math.max(deviation, 50), newcomer.deviation);

export const isProvisional = ({ deviation }: Strength) => deviation >= 110;

/** A rating grows less certain while its player is away. */
export function afterAbsence({ value, deviation, volatility }: Strength, absentMs: number): Strength {
  const periods = (periodsPerDay * Math.max(0, absentMs)) / dayMs;
  return {
    value,
    volatility,
    deviation: bounded(Math.hypot(deviation, scale * volatility * Math.sqrt(periods))),
  };
}

/** After these games, which take no time: only `afterAbsence` makes a rating less certain. */
export function afterGames(
  own: Strength,
  games: readonly (readonly [Strength, Score])[],
  tau = clubTau,
): Strength {
  const against = games.map(([other, score]): [number, number, number] => [
    other.value,
    other.deviation,
    score,
  ]);
  const { rating, rd, vol } = rate(own.value, own.deviation, own.volatility, against, { tau });
  // The library's step 6 always adds a period. So this takes what the games told from its answer, and does step 7 again.
  const information = rd ** -2 - Math.hypot(own.deviation, scale * vol) ** -2;
  const variance = 1 / (own.deviation ** -2 + information);
  return {
    value: own.value + ((rating - own.value) * variance) / rd ** 2,
    deviation: bounded(Math.sqrt(variance)),
    volatility: Math.min(vol, mostVolatility),
  };
}
