import type { Deletions } from '#contract/deletion.ts';
import type { Typed } from '#contract/kind.ts';
import type { Refusal } from '#contract/refusal.ts';

/** What a token is good for, within its kind of stream. It is signed into tokens, so its fields keep their meaning. */
export interface Scope {
  /** The canonical id of a lane, match or arena. */
  readonly place?: string | undefined;
  /** Where the id has been used before: which of its users is meant, for the streams that came of it. */
  readonly edition?: number | undefined;
  /** In place of `place`: whichever stream has this occupant, for as long as one has. */
  readonly occupant?: string | undefined;
  readonly seat?: string | undefined;
  /** Beside `seat`, where seats change hands: whose token it is. It is good for whichever seat they have, in any place. */
  readonly sitter?: string | undefined;
  /** The seat as it was given, where `seat` is a folded name. */
  readonly spelling?: string | undefined;
}

/** A token for another stream. */
export interface Token extends Scope {
  readonly id: string;
  readonly game: string;
  readonly madeAt: number;
}

export interface Names {
  readonly place?: string | undefined;
  readonly seat?: string | undefined;
}

/** Whether a person's id, as it is stored, is that of the caller's personal link. */
export type IsCaller = (person: string | null | undefined) => boolean;

/** What a kind's states say about access, once a key is set. Each command's rank is in its table. */
export interface Policy<State = unknown, Command extends Typed = Typed> {
  /** The seats that a person has here. Their link then acts as those seats, and reads the stream. */
  seatsOf?(isCaller: IsCaller, state: State): readonly string[];
  /** The seat that a token's `sitter` has here now, if any. */
  seatOfSitter?(state: State, sitter: string): string | undefined;
  /** For a stream that came of another, as a match of its tournament: what a token for that other is here, if anything. */
  inherited?(token: Token, state: State): Pick<Scope, 'seat'> | undefined;
  /** Whoever holds the whole place may grant links for it, as a secretary does for the captains. */
  readonly delegates?: boolean;
  /** The part of a command that is kept for the desk, where a token may give the rest. */
  reserved?(command: Command, state: State, by: { scope: Scope; isCaller: IsCaller }): Refusal | undefined;
  /** Who is using the stream now, where users come and go. */
  occupant?(state: State): string | undefined;
  /** Where later users may have the same seat: the time before which a token for it is of no use. */
  seatsSince?(state: State, seat: string, place: string): number;
  /** What people call the place and that seat now, where not by their ids. Undefined where either is gone. */
  names?(state: State, seat: string | undefined): Names | undefined;
  /** Where a stream can be deleted. Only staff then see its events, and its tokens do not pass to what takes its id. */
  deletions?(state: State): Deletions;
  /** Events up to this version are shown only to staff and to a token for the whole place. */
  privateUpTo?(state: State): number;
  /** In place of `privateUpTo`, where those events are hidden only under PLACAR_PRIVATE_HISTORY. */
  pastUpTo?(state: State): number;
  /** Whether the stream is a past game at this time, which PLACAR_PRIVATE_HISTORY keeps from the public. */
  isPast?(state: State, now: number): boolean;
}
