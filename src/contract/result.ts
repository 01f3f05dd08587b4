import type { Bearer } from './erasure.ts';

/** The type of the task that takes a result to the feed. It is stored, so it never changes. */
export const resultTask = 'results.announce';

/** The feed's one stream. */
export const resultStream = { kind: 'result', id: 'all' };

/** Where a result's data has a name, and whose that is. */
export interface NameInResult extends Pick<Bearer, 'what' | 'holder' | 'person'> {
  readonly path: readonly (string | number)[];
}

/** Something that an event has decided, for the server's feed. */
export interface Result {
  readonly type: string;
  /** JSON data. */
  readonly data: object;
  readonly names?: readonly NameInResult[] | undefined;
}
