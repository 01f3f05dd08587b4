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

/** Someone whom a free text goes with. */
export interface Named extends Bearer {
  readonly name: string | undefined;
  /** It stands for whoever has this name on a sheet, and so cannot say whose it is. */
  readonly byName?: true;
}

export interface Setting {
  readonly beside: readonly Named[];
  /** Whether the text can be about no other person than these. */
  readonly only?: true;
}

/** What a kind passes each name of an event through. Every method gives back what it is given, unless that is erased. */
export interface Eraser {
  name<Name extends string | undefined>(name: Name, bearer: Bearer): Name | string;
  /** Free text, from which a name is taken as whole words, unless it is that of a namesake beside the text. */
  text(text: string, bearer: Bearer, setting?: Setting): string;
  /** For an event that has no name, though its command may have had this holder's. */
  refersTo(holder: string): void;
}

/**
 * The event that ends an erasure's work on a stream, of any kind. It changes no state. A node that holds an older
 * state cannot write past it, and on meeting it works the state out again from what is now stored.
 */
export const namesErased = { type: 'NamesErased' } as const;

export type NamesErased = typeof namesErased;

export const isNamesErased = (event: { readonly type: string }): event is NamesErased =>
  event.type === namesErased.type;
