import { Extensions } from 'type-graphql';

/** What a field tells the server's limits about itself, in its `extensions`. */
export interface CostExtensions {
  readonly listSize?: number | 'first';
  readonly listSizeUnder?: Readonly<Record<string, number>>;
  readonly cost?: number;
}

/**
 * The most items that a list holds. Every list of objects says it. `'first'` is the argument of that name, the field's own or
 * its parent's. `under` gives the most on average below another list, such as `Arena.guilds`, for two
 * lists that cannot both be at their longest.
 */
export const ListSize = (listSize: number | 'first', under?: Record<string, number>) =>
  Extensions({ listSize, listSizeUnder: under } satisfies CostExtensions);

/** The work of resolving a field once, where a plain field is 1: about a microsecond. */
export const Cost = (cost: number) => Extensions({ cost } satisfies CostExtensions);

/** What a resolver's context has besides the caller. */
export interface Sized {
  readonly meter: {
    /** Counts text that is about to be parsed, and waits until there is room. False means that the result is given up. */
    makeRoom(characters: number): Promise<boolean>;
  };
}
