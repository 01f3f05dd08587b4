import { z } from 'zod';
import type { EventOf, Versioned } from '#contract/kind.ts';
import type { Refusal } from '#contract/refusal.ts';
import { storedId, storedNumber, storedTime } from '#contract/stored.ts';
import { refuse } from '../refusals.ts';
import { afterAbsence, afterGames, newcomer, type Score, type Strength } from './glicko.ts';

export const pointsKept = 100;

/** Where a game over the board was played. `edition` tells its tournament from others that have had the id. */
const board = z.object({ tournament: storedId, edition: storedNumber(1).optional(), round: storedNumber(1) });
export type Board = Readonly<z.output<typeof board>>;

export interface Point {
  /** The id of the match or the table. A game over the board has one of its own. */
  readonly match: string;
  readonly board?: Board | undefined;
  readonly at: number;
  readonly value: number;
}

export interface Rating extends Strength {
  readonly games: number;
  readonly playedAt: number;
  /** After each of the latest games, the oldest first. */
  readonly points: readonly Point[];
}

const change = z.object({ before: z.number(), after: z.number() });
export type Change = Readonly<z.output<typeof change>>;

/** What one game did to the ratings of its players, by seat. */
export type Changes = Readonly<Partial<Record<string, Change>>>;

/** A stream has a person's ratings, by ladder, or is the receipt that one game has been rated. */
export interface State {
  readonly ratings: Readonly<Partial<Record<string, Rating>>>;
  readonly receipt?: Changes;
}

/** These are stored for good. A field may be added, if it is optional, and none may change. */
export const events = {
  /** This and MatchRated are the receipts by which a table or a match counts once. */
  GameRated: z.object({ changes: z.array(change.extend({ seat: z.string() })) }),
  MatchRated: z.object({ black: change, white: change }),
  Rated: z.object({
    match: storedId,
    board: board.optional(),
    /** The ladder. */
    variant: storedId,
    playedAt: storedTime,
    value: z.number(),
    deviation: z.number().positive(),
    volatility: z.number().positive(),
  }),
};

export type Event = EventOf<typeof events>;

/** Where a seat finished. A lower place beats a higher one, and equal places draw. */
export interface Finish {
  readonly seat: string;
  readonly place: number;
}

export interface Command {
  readonly type: 'rate';
  readonly game: string;
  readonly board?: Board | undefined;
  readonly ladder: string;
  readonly playedAt: number;
  /** For each person, in the order of their streams. One who was merged from two players has two seats. */
  readonly finishes: readonly (readonly Finish[])[];
}

/** Starts the id of the receipt of a match between the seats `black` and `white`. */
export const matchReceipt = 'match-';

export const strengthAt = (rating: Rating | undefined, at: number): Strength =>
  rating ? afterAbsence(rating, at - rating.playedAt) : newcomer;

const scoreOf = (own: Finish, other: Finish): Score => (1 + Math.sign(other.place - own.place)) / 2;

/**
 * A match's receipt keeps its own form, which a node of the release before reads during an upgrade. Any other game has one
 * even where it changed nothing, so that it does not count later, once its people have been separated.
 */
function receiptEvent(id: string, changes: readonly (Change & { seat: string })[]): Event | null {
  if (!id.startsWith(matchReceipt)) return { type: 'GameRated', changes };
  const [black, white] = ['black', 'white'].map((side) => changes.find(({ seat }) => seat === side));
  return black && white
    ? { type: 'MatchRated', black: change.parse(black), white: change.parse(white) }
    : null;
}

/**
 * The game's receipt, then each person's ratings. One transaction stores them all, so a game counts once. Each two seats
 * of different people make one Glicko game, and all of those are played from the ratings as they were before.
 */
export function decideTogether(
  [receipt, ...people]: readonly Versioned<State>[],
  { game, board, ladder, playedAt, finishes }: Command,
): (Event | null)[] | Refusal {
  if (!receipt || receipt.state.receipt) return refuse.ratedAlready(game);
  const players = people.map(({ state }, index) => ({
    before: strengthAt(state.ratings[ladder], playedAt),
    seats: finishes[index] ?? [],
  }));
  const rated = players.map((own) => {
    const games = players
      .filter((other) => other !== own)
      .flatMap(({ before, seats }) =>
        seats.flatMap((theirs) => own.seats.map((mine) => [before, scoreOf(mine, theirs)] as const)),
      );
    return { ...own, after: afterGames(own.before, games) };
  });
  const changes = rated.flatMap(({ seats, before, after }) =>
    seats.map(({ seat }) => ({ seat, before: before.value, after: after.value })),
  );
  return [
    receiptEvent(receipt.id, changes),
    ...rated.map(({ after }): Event => ({
      type: 'Rated',
      match: game,
      board,
      variant: ladder,
      playedAt,
      ...after,
    })),
  ];
}

export function evolve({ ratings }: State, event: Event): State {
  switch (event.type) {
    case 'GameRated':
      return { ratings, receipt: Object.fromEntries(event.changes.map(({ seat, ...own }) => [seat, own])) };
    case 'MatchRated':
      return { ratings, receipt: { black: event.black, white: event.white } };
    case 'Rated': {
      const { match, board, variant: ladder, playedAt, value, deviation, volatility } = event;
      const was = ratings[ladder];
      const rating = {
        value,
        deviation,
        volatility,
        games: (was?.games ?? 0) + 1,
        playedAt: Math.max(playedAt, was?.playedAt ?? 0),
        points: [...(was?.points ?? []), { match, ...(board && { board }), at: playedAt, value }].slice(
          -pointsKept,
        ),
      };
      return { ratings: { ...ratings, [ladder]: rating } };
    }
  }
}
