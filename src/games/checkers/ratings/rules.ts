import { z } from 'zod';
import type { EventOf, Versioned } from '#contract/kind.ts';
import type { Refusal } from '#contract/refusal.ts';
import { storedId, storedTime } from '#contract/stored.ts';
import { ratingChanges, type RatingChanges } from '../match/rules/events.ts';
import { refuse } from '../match/rules/refusals.ts';
import { variantNames, type VariantName } from '../match/rules/variant.ts';
import { afterAbsence, afterGames, newcomer, type Score, type Strength } from './glicko.ts';

export const pointsKept = 100;

export interface Point {
  readonly match: string;
  readonly at: number;
  readonly value: number;
}

export interface Rating extends Strength {
  readonly games: number;
  readonly playedAt: number;
  /** After each of the latest matches, the oldest first. */
  readonly points: readonly Point[];
}

/** A stream has a person's ratings, or is the receipt that one match has been rated. */
export interface State {
  readonly ratings: Readonly<Partial<Record<VariantName, Rating>>>;
  readonly receipt?: RatingChanges;
}

/** These are stored for good. A field may be added, if it is optional, and none may change. */
export const events = {
  MatchRated: ratingChanges,
  Rated: z.object({
    match: storedId,
    variant: z.enum(variantNames),
    playedAt: storedTime,
    value: z.number(),
    deviation: z.number().positive(),
    volatility: z.number().positive(),
  }),
};

export type Event = EventOf<typeof events>;

export interface Command {
  readonly type: 'rate';
  readonly match: string;
  readonly variant: VariantName;
  readonly playedAt: number;
  readonly blackScore: Score;
}

export const strengthAt = (rating: Rating | undefined, at: number): Strength =>
  rating ? afterAbsence(rating, at - rating.playedAt) : newcomer;

/** The match's receipt, then Black's ratings and White's. One transaction stores all three, so a match counts once. */
export function decideTogether(
  [receipt, ...players]: readonly Versioned<State>[],
  command: Command,
): Event[] | Refusal {
  const { match, variant, playedAt, blackScore } = command;
  if (receipt?.state.receipt) return refuse.ratedAlready(match);
  const [black = newcomer, white = newcomer] = players.map(({ state }) =>
    strengthAt(state.ratings[variant], playedAt),
  );
  const [blackAfter, whiteAfter] = [
    afterGames(black, [[white, blackScore]]),
    afterGames(white, [[black, 1 - blackScore]]),
  ];
  return [
    {
      type: 'MatchRated',
      black: { before: black.value, after: blackAfter.value },
      white: { before: white.value, after: whiteAfter.value },
    },
    { type: 'Rated', match, variant, playedAt, ...blackAfter },
    { type: 'Rated', match, variant, playedAt, ...whiteAfter },
  ];
}

export function evolve({ ratings }: State, event: Event): State {
  if (event.type === 'MatchRated') return { ratings, receipt: { black: event.black, white: event.white } };
  const { match, variant, playedAt, value, deviation, volatility } = event;
  const was = ratings[variant];
  const rating = {
    value,
    deviation,
    volatility,
    games: (was?.games ?? 0) + 1,
    playedAt: Math.max(playedAt, was?.playedAt ?? 0),
    points: [...(was?.points ?? []), { match, at: playedAt, value }].slice(-pointsKept),
  };
  return { ratings: { ...ratings, [variant]: rating } };
}
