import { z } from 'zod';
import type { Stored, Typed } from '#contract/kind.ts';
import { storedFlag, storedId, storedText } from '#contract/stored.ts';
import type { Places } from './definition.ts';

export const storedPlaces = z.array(z.array(storedText));

/** What Placar adds to an event, as its field `$`. It is stored for good. */
export const storedNotes = z.object({
  /** A checksum of each field of the state that the event changed, by which `placar check` knows how the game stood. */
  marks: z.record(z.string(), z.number()).optional(),
  /** What `outcome` gave, where the event changed that. */
  places: storedPlaces.nullable().optional(),
  /** At a table: a bot or a timer caused it. */
  auto: storedFlag,
  /** It ended a table while the game was `rated`. Making a game rated later rates no table that is over. */
  rated: storedFlag,
});

export type Notes = Stored<typeof storedNotes>;

export type Event = Typed & { readonly $?: Notes | undefined };

/** The event by which a developer accepts what changed rules make of a game. No game's own can have its name. */
export const accepted = 'placar.accepted';

export const storedSitter = z.object({
  /** Their token names it. It is the same at each rematch, and is never another's. */
  id: storedId,
  seat: storedText,
  name: storedText,
  person: storedId.optional(),
  bot: storedFlag,
});

export interface Seated extends Stored<typeof storedSitter> {
  readonly since: number;
  /** They have gone from a table that had closed or ended, so their seat stays theirs. */
  readonly left?: true;
  /** They left before the end. */
  readonly quit?: true;
  /** They have asked for a rematch. */
  readonly rematch?: true;
}

export interface Table {
  /** Tables for quick matches are numbered from 1. Any other is unlisted. */
  readonly number?: number | undefined;
  /** The table of which it is the rematch, and the one that is its own. */
  readonly previous?: string | undefined;
  readonly next?: string;
  /** At a rematch: the seats of the humans who have yet to come. */
  readonly held?: readonly string[] | undefined;
  readonly openedAt: number;
  /** When a human last did anything. */
  readonly activeAt: number;
  /** When the bots are next asked. An event does not put that off, or they would never move in a quick game. */
  readonly botsAt?: number;
  readonly endedAt?: number | undefined;
  /** Whether the game has had an event of its own. */
  readonly begun?: true;
  /** It ended for another cause than the game's `outcome`. */
  readonly cutShort?: 'abandoned' | 'forfeit';
  /** In the order of their coming. */
  readonly sitters: readonly Seated[];
}

/** The state of a stream of a developer's game. */
export interface State {
  /** The state that the developer's rules have. */
  readonly own: unknown;
  /** As it was recorded, which changed rules do not alter. */
  readonly places?: Places | undefined;
  readonly table?: Table | undefined;
}

/** A client's command, or one of the server's own, whose types have a space in them. */
export interface Command extends Typed {
  readonly fields?: { readonly seat?: string };
  readonly ifVersion?: number | undefined;
  readonly timer?: string;
  /** At a table, in place of a seat: whichever this sitter has. */
  readonly sitter?: string | undefined;
  /** Whose personal link came with it. */
  readonly person?: string | undefined;
}
