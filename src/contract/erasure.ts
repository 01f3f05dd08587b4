/** Whose a name in an event is. */
export interface Bearer {
  /** What the name is of, such as "bowler" or "guild". A preview counts by it. */
  readonly what: string;
  /**
   * The sheet, side or character that has the name, unique among all streams. A holder that is later given to a
   * person takes its earlier names with it.
   */
  readonly holder: string;
  /** The person whose it was at the time. */
  readonly person?: string | undefined;
  /** Which of the holder's names this is, where it has a second. */
  readonly field?: string;
  /** The name was copied from an earlier event, so it says nothing of whose the holder is by now. */
  readonly copied?: true;
}

/** What a kind passes each name of an event through. Every method gives back what it is given, unless that is erased. */
export interface Eraser {
  /** A field that is the name of someone or something. It is replaced whole, or not at all. */
  name<Name extends string | undefined>(name: Name, bearer: Bearer): Name | string;
  /**
   * Free text, of at most `longest` characters, which by default is a name's limit. It loses the target's name where it
   * `belongs` to the target, or where the operator ticked it. One whose bearer has a person goes whole with that person.
   */
  text(text: string, bearer: Bearer, longest?: number): string;
  /** The name of a team or a guild. It is free text, and can also be the name that is erased. */
  group(name: string, bearer: Bearer, longest?: number): string;
  /** Says that a team, a guild or a link is the own of a sheet, a side or a character. Both are holders. */
  belongs(holder: string, to: string): void;
  /** For an event that has no name, though its command may have had this holder's. */
  refersTo(holder: string): void;
  /** Whether this is the erasure under way, whose own records are then to lose the name. */
  isRunning(erasure: string): boolean;
  /** For what a kind has to remember from one event of a stream to the next. They come in order. */
  readonly notes: Map<string, string>;
}

/** The holder of the links for one seat in a lane, party, match or arena. */
export const seatIn = (place: string, seat: string) => `seat ${place} ${seat}`;

export const isSeat = (holder: string) => holder.startsWith('seat ');

/**
 * The event that ends an erasure's work on a stream, of any kind. It changes no state. A node that holds an older
 * state cannot write past it, and on meeting it works the state out again from what is now stored.
 */
export const namesErased = { type: 'NamesErased' } as const;

export type NamesErased = typeof namesErased;

export const isNamesErased = (event: { readonly type: string }): event is NamesErased =>
  event.type === namesErased.type;
