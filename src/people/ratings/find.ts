import type { Caller, Reader } from '#api/caller.ts';
import { connection, type Page, type Paging } from '#api/graphql/paging.ts';
import type { Versioned } from '#contract/kind.ts';
import { findPerson, idsOf, type Found } from '../person/find.ts';
import { ladderTable, ratingKind } from './kind.ts';
import type { Changes, Rating, State } from './rules.ts';

interface Held {
  /** The id of the stream that has it, and that takes the person's next game. */
  readonly stream: string;
  readonly rating: Rating | undefined;
}

const streamsOf = (reader: Reader, ids: readonly string[]) =>
  Promise.all(ids.map((id) => reader.read(ratingKind, id)));

/** Two ratings cannot be added up, so of merged people's the one with the most games counts, and of equals the kept person's. */
const heldAmong = (streams: readonly Versioned<State>[], ladder: string): Held =>
  streams
    .map(({ id, state }) => ({ stream: id, rating: state.ratings[ladder] }))
    .reduce((best, each) => ((each.rating?.games ?? 0) > (best.rating?.games ?? 0) ? each : best));

/** The rating of a person with these ids. It checks no access of its own. */
export const ratingOf = async (reader: Reader, ids: readonly [string, ...string[]], ladder: string) =>
  heldAmong(await streamsOf(reader, ids), ladder);

/** As `ratingOf`, on each ladder that they are on. */
export async function ratingsOf(reader: Reader, ids: readonly [string, ...string[]]) {
  const streams = await streamsOf(reader, ids);
  const ladders = new Set(streams.flatMap(({ state }) => Object.keys(state.ratings)));
  return [...ladders].flatMap((ladder) => {
    const { rating } = heldAmong(streams, ladder);
    return rating ? { ladder, rating } : [];
  });
}

/** Undefined until the game with this receipt has been rated. */
export const changesIn = async (reader: Reader, receipt: string): Promise<Changes | undefined> =>
  (await reader.read(ratingKind, receipt)).state.receipt;

/** Whether any rating of these ids has moved since that time. */
export async function ratedSince(reader: Reader, ids: readonly string[], at: number): Promise<boolean> {
  const streams = await streamsOf(reader, ids);
  return streams.some(({ state }) => Object.values(state.ratings).some((own) => own && own.playedAt >= at));
}

/** A page of a ladder, the strongest first. It leaves out the erased, the removed, and ratings that a merge set aside. */
export function ladderPage<Rung>(
  caller: Caller,
  ladder: string,
  paging: Paging,
  rung: (person: Found, rating: Rating) => Rung,
): Promise<Page<Rung>> {
  const page = ladderTable.page({ index: 'byStrength', where: { variant: ladder }, ...paging });
  return connection(caller.query(page), async ({ sortKey }) => {
    const [, id = ''] = sortKey.split(' ');
    const person = await findPerson(caller, id);
    if (!person) return null;
    const { stream, rating } = await ratingOf(caller.trusted, idsOf(person), ladder);
    return stream === id && rating ? rung(person, rating) : null;
  });
}

/** A rating as a person's download has it. */
export const ratingData = ({ value, deviation, volatility, games, playedAt }: Rating) => ({
  value,
  deviation,
  volatility,
  games,
  playedAt: new Date(playedAt),
});
