import { hash } from 'node:crypto';
import type { Query } from '#database/row-reader.ts';
import { soughtBy } from '../pdn/fingerprint.ts';
import { newMatchId } from './match-id.ts';
import { matchTable } from './match-table.ts';
import type { GameRecord } from './rules/events.ts';

export interface Placed {
  readonly record: GameRecord;
  readonly id: string;
  /** The match came by another way, such as being played here, so there is nothing to store. */
  readonly known: boolean;
}

/**
 * Gives the games of one text their matches' ids, a batch at a time, so that a text that comes again, mended or grown,
 * adds only what is new. A new game's id comes from what it holds, so two imports at once store it once. A game that
 * the text has twice is two games.
 */
export function importIds(run: <T>(query: Query<T>) => Promise<T>) {
  const copies = new Map<string, number>();
  const taken = new Set<string>();

  function place(record: GameRecord, twins: readonly string[]): Placed {
    const content = contentOf(record);
    const copy = copies.get(content) ?? 0;
    copies.set(content, copy + 1);
    const own = newMatchId(`pdn:${content}:${copy}`);
    const id = twins.includes(own) ? own : (twins.find((each) => !taken.has(each)) ?? own);
    taken.add(id);
    return { record, id, known: id !== own };
  }

  return async (records: readonly GameRecord[]): Promise<Placed[]> => {
    const sought = records.map((record) => ({ record, ...soughtBy(record) }));
    const prints = sought.flatMap(({ whole, inPlay }) => (inPlay ? [whole, inPlay] : whole));
    const rows = await run(
      matchTable.find({
        index: 'byFingerprint',
        where: { fingerprints: { $in: prints } },
        sort: { sortKey: 1 },
        select: ['fingerprints', 'imported'],
      }),
    );
    return sought.map(({ record, whole, inPlay = '' }) => {
      const twins = rows.filter(
        ({ fingerprints, imported }) =>
          fingerprints.includes(whole) || (!imported && fingerprints.includes(inPlay)),
      );
      return place(
        record,
        twins.map(({ id }) => id),
      );
    });
  };
}

/** Stored ids rest on this, so it never changes. */
function contentOf({ variant, fen, moves, end, tags, playTags = [], black, white }: GameRecord): string {
  const paths = moves.map(({ from, via, to }) => [from, ...via, to]);
  const pairs = [...tags, ...playTags].map(({ name, value }) => [name, value]);
  return hash('sha256', JSON.stringify([variant, fen, paths, end.result, pairs, black.name, white.name]));
}
