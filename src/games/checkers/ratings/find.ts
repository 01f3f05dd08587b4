import type { Reader } from '#api/caller.ts';
import type { VariantName } from '../match/rules/index.ts';
import { ratingKind } from './kind.ts';
import type { Rating } from './rules.ts';

export interface Held {
  /** The id of the stream that has it, and that takes the person's next match. */
  readonly stream: string;
  readonly rating: Rating | undefined;
}

/**
 * The rating of a person with these ids. Two ratings cannot be added up, so of merged people's the one with the most
 * games counts, and of equals the kept person's. It checks no access of its own.
 */
export async function ratingOf(
  reader: Reader,
  ids: readonly [string, ...string[]],
  variant: VariantName,
): Promise<Held> {
  const all = await Promise.all(
    ids.map(async (stream) => ({
      stream,
      rating: (await reader.read(ratingKind, stream)).state.ratings[variant],
    })),
  );
  return all.reduce((best, each) => ((each.rating?.games ?? 0) > (best.rating?.games ?? 0) ? each : best));
}
