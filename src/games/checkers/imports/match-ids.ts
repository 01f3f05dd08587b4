import { hash } from 'node:crypto';
import type { Query } from '#database/row-reader.ts';
import { soughtBy } from '../pdn/fingerprint.ts';
import { newMatchId } from '../match/match-id.ts';
import { matchTable } from '../match/match-table.ts';
import { statuses } from '../match/rules/match.ts';
import type { GameRecord } from '../match/rules/events.ts';

export interface Placed {
  readonly record: GameRecord;
  readonly id: string;
  /** The match that has this game already, if one is in the lists. */
  readonly known: 'imported' | 'played' | undefined;
}

interface Twin {
  readonly id: string;
  readonly status: string;
  readonly imported: boolean | undefined;
}

const isListed = ({ status }: Twin) => statuses.some((each) => each === status);

/**
 * Gives the games of one text their matches' ids, a batch at a time, so that a text that comes again, mended or grown,
 * adds only what is new. A new game's id comes from what it holds, so two imports at once store it once. A game that
 * the text has twice is two games. One that was removed gets the id that it had.
 */
export function matchIds(run: <T>(query: Query<T>) => Promise<T>) {
  const copies = new Map<string, number>();
  const taken = new Set<string>();

  function place(record: GameRecord, twins: readonly Twin[]): Placed {
    const content = contentOf(record);
    const copy = copies.get(content) ?? 0;
    copies.set(content, copy + 1);
    const own = newMatchId(`pdn:${content}:${copy}`);
    const free = twins.filter(({ id }) => !taken.has(id));
    const best = (among: readonly Twin[]) => among.find(({ id }) => id === own) ?? among[0];
    const listed = best(free.filter(isListed));
    const id = (listed ?? best(free))?.id ?? own;
    taken.add(id);
    return { record, id, known: listed && (listed.imported ? 'imported' : 'played') };
  }

  return async (records: readonly GameRecord[]): Promise<Placed[]> => {
    const sought = records.map((record) => ({ record, ...soughtBy(record) }));
    const prints = sought.flatMap(({ whole, inPlay }) => (inPlay ? [whole, inPlay] : whole));
    const rows = await run(
      matchTable.find({
        index: 'byFingerprint',
        where: { fingerprints: { $in: prints } },
        sort: { sortKey: 1 },
        select: ['fingerprints', 'imported', 'status'],
      }),
    );
    return sought.map(({ record, whole, inPlay = '' }) => {
      const twins = rows.filter(
        ({ fingerprints, imported }) =>
          fingerprints.includes(whole) || (!imported && fingerprints.includes(inPlay)),
      );
      return place(record, twins);
    });
  };
}

/** Stored ids rest on this, so it never changes. */
function contentOf({ variant, fen, moves, end, tags, playTags = [], black, white }: GameRecord): string {
  const paths = moves.map(({ from, via, to }) => [from, ...via, to]);
  const pairs = [...tags, ...playTags].map(({ name, value }) => [name, value]);
  return hash('sha256', JSON.stringify([variant, fen, paths, end.result, pairs, black.name, white.name]));
}
