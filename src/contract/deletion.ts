import type { Stamp } from './kind.ts';

/**
 * What a state has of its deletions. A deletion is an event, so the stream goes on: what was deleted is either restored,
 * or its id is used for something new.
 */
export interface Deletions<Kept = unknown> {
  /** Until it is restored, or its id is used again. */
  readonly deleted?: (Stamp & { readonly name: string; readonly kept: Kept }) | undefined;
  /** The deletion of what last had this id. No token or event from before it is of what has the id now. */
  readonly former?: Stamp | undefined;
}

/** For a stream that has an event while it is deleted. The version moves, so that this event is hidden with the rest. */
export const stillDeleted = <Deleted extends NonNullable<Deletions['deleted']>>(
  deleted: Deleted,
  kept: Deleted['kept'],
  version: number,
): Deleted => ({ ...deleted, kept, version });

/** For the state of what has just been created. */
export function formerAfter({ deleted, former }: Deletions): Stamp | undefined {
  return deleted ? { version: deleted.version, at: deleted.at } : former;
}
