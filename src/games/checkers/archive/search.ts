import { z } from 'zod';
import type { Caller, Reader } from '#api/caller.ts';
import { connection, type Page, type Paging } from '#api/graphql/paging.ts';
import { orThrow } from '#contract/refusal.ts';
import { endOfDay, startOfDay } from '#contract/days.ts';
import { field, oneOf, optional, parse } from '#contract/fields.ts';
import { plainWords } from '#contract/plain-words.ts';
import { largestPage, pageOf, type RowPage } from '#database/row-pages.ts';
import { findPerson, idsOf } from '#people/person/find.ts';
import { nameIn, peoplePage } from '#people/person/search.ts';
import { viewListed, type MatchView } from '../match/graphql/views.ts';
import { matchKind } from '../match/kind.ts';
import { variantName } from '../match/rules/set-up.ts';
import { results } from '../match/rules/ending.ts';
import { variantNames } from '../match/rules/variant.ts';
import { archiveTable, minuteIn, minuteOf } from './table.ts';
import { everyMatch, personTerm, soughtTerms, termsOf } from './terms.ts';

const longestSearch = 200;

/** A form sends the fields that were left empty too. */
const unlessBlank = <T>(schema: z.ZodType<T>) =>
  z.preprocess((value) => (typeof value === 'string' ? value.trim() || undefined : value), optional(schema));

const words = field(`words of up to ${longestSearch} characters`, (value) =>
  typeof value === 'string' && value.length <= longestSearch && plainWords(value).length > 0
    ? value
    : undefined,
);

const day = field('a date such as 2026-03-14', (value) => z.iso.date().safeParse(value).data);

const searches = z.object({
  player: unlessBlank(words),
  opponent: unlessBlank(words),
  event: unlessBlank(words),
  from: unlessBlank(day),
  to: unlessBlank(day),
  variant: unlessBlank(variantName),
  result: unlessBlank(oneOf('MatchResult', results)),
});

export type Search = z.output<typeof searches>;

export const readSearch = (given: unknown): Search => orThrow(parse(searches, given));

/** A side or an event has it where it has all the terms, or one of the people. */
interface Sought {
  readonly terms: readonly string[];
  readonly people: readonly string[];
}

/** A member's matches are found by the name that they have now, as well as by the one that they played under. */
async function playerSought(caller: Caller, name: string): Promise<Sought> {
  const terms = soughtTerms('player', name);
  const { rows } = await caller.query(peoplePage(name, { first: largestPage }));
  // That search goes by the starts of words.
  const named = rows.filter(({ sortKey }) => {
    const own = termsOf('player', nameIn(sortKey));
    return terms.every((each) => own.includes(each));
  });
  const found = await Promise.all(named.map(({ id }) => findPerson(caller, id)));
  return { terms, people: found.flatMap((each) => (each ? idsOf(each).map(personTerm) : [])) };
}

const has = (field: string, { terms, people }: Sought) => ({
  $or: [{ $setIsSubset: [terms, field] }, { $gt: [{ $size: { $setIntersection: [people, field] } }, 0] }],
});

/** Two players are sought on different sides, so that "Ana" and "Ana" is not every match of one Ana. */
function conditionsOf([one, other]: readonly Sought[], event: readonly Sought[]) {
  const seated = (black: Sought, white: Sought) => ({ $and: [has('$black', black), has('$white', white)] });
  const players = one && (other ? { $or: [seated(one, other), seated(other, one)] } : has('$terms', one));
  return [...(players ? [players] : []), ...event.map((each) => has('$terms', each))];
}

/** Counting stops here, so that a common word costs no more in a larger archive. */
const mostCounted = 2000;

/** The index is read for one of the things sought, and its matches are checked for the others. So the rarest leads. */
async function rarest(caller: Caller, all: readonly Sought[]): Promise<Sought | undefined> {
  if (all.length < 2) return all[0];
  const counts = await Promise.all(
    all.map(({ terms, people }) =>
      caller.query(archiveTable.count({ terms: { $in: [...terms.slice(0, 1), ...people] } }, mostCounted)),
    ),
  );
  return all[counts.indexOf(Math.min(...counts))];
}

/** From one sort key up to another. */
type Range = readonly [string, string];

/** The keys of the matches with a written day, and of the others. */
function rangesOf({ from, to }: Search, zone: string): { dated: Range; played: Range } {
  // A game of which only the month or the year is known counts as of its first day.
  const lowest = from?.replace(/-01-01$/, '-00-00').replace(/-01$/, '-00') ?? (to ? '0001' : '');
  return {
    dated: [lowest, `${to ? minuteIn(to) : ''}~`],
    played: [
      from ? minuteOf(startOfDay(from, zone)) : lowest,
      // The year 10000 would sort first.
      to && to < '9999' ? minuteOf(endOfDay(to, zone)) : '~',
    ],
  };
}

const within = ([lowest, highest]: Range) => ({
  $and: [{ $gte: ['$sortKey', lowest] }, { $lt: ['$sortKey', highest] }],
});

function filterOf(search: Search, conditions: readonly object[], zone: string) {
  const { variant, result } = search;
  const { dated, played } = rangesOf(search, zone);
  const lowest = dated[0] < played[0] ? dated[0] : played[0];
  const highest = dated[1] > played[1] ? dated[1] : played[1];
  // Naming every value of a filter that was left out lets MongoDB merge ranges of the index, with no sort.
  return {
    variant: { $in: variant ? [variant] : variantNames },
    result: { $in: result ? [result] : results },
    sortKey: { $gte: lowest, $lt: highest },
    $expr: {
      $and: [...conditions, { $cond: ['$dated', within(dated), within(played)] }],
    },
  };
}

/** Finished matches, the latest day first. `reader` reads those that the caller may list. */
export async function searchArchive(
  caller: Caller,
  search: Search,
  { first, after }: Paging,
  reader: Reader = caller,
): Promise<Page<MatchView>> {
  const names = [search.player, search.opponent].flatMap((name) => name ?? []);
  const players = await Promise.all(names.map((name) => playerSought(caller, name)));
  const event = search.event === undefined ? [] : [{ terms: soughtTerms('event', search.event), people: [] }];
  const { terms: [term = everyMatch] = [], people = [] } =
    (await rarest(caller, [...players, ...event])) ?? {};
  const filter = filterOf(search, conditionsOf(players, event), caller.node.timeZone);
  // Among many people MongoDB sorts in memory, which must not take in every game of a common word too.
  const pages = await Promise.all(
    [term, ...(people.length > 0 ? [{ $in: people }] : [])].map((terms) =>
      caller.query(archiveTable.page({ index: 'byTerm', where: { terms, ...filter }, first, after })),
    ),
  );
  return connection(Promise.resolve(merged(pages, first)), async ({ id }) =>
    viewListed(await reader.read(matchKind, id)),
  );
}

function merged<Row extends { id: string; sortKey: string }>(
  pages: RowPage<Row>[],
  size: number,
): RowPage<Row> {
  const rows = new Map(pages.flatMap((each) => each.rows).map((row) => [row.id, row]));
  const page = pageOf(
    [...rows.values()].sort((a, b) => (a.sortKey < b.sortKey ? 1 : -1)),
    size,
  );
  return pages.some(({ next }) => next !== undefined) ? { ...page, next: page.endCursor } : page;
}
