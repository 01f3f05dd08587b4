import { z } from 'zod';
import type { Caller, Reader } from '#api/caller.ts';
import { connection, type Page, type Paging } from '#api/graphql/paging.ts';
import { orThrow } from '#contract/refusal.ts';
import { endOfDay, startOfDay } from '#contract/days.ts';
import { field, oneOf, optional, parse } from '#contract/fields.ts';
import { viewMatch, type MatchView } from '../match/graphql/views.ts';
import { matchKind } from '../match/kind.ts';
import { variantName } from '../match/rules/set-up.ts';
import { results } from '../match/rules/ending.ts';
import { variantNames } from '../match/rules/variant.ts';
import { archiveTable, minuteIn, minuteOf } from './table.ts';
import { everyMatch, soughtTerms, type Field } from './terms.ts';

const longestSearch = 200;

/** A form sends the fields that were left empty too. */
const unlessBlank = <T>(schema: z.ZodType<T>) =>
  z.preprocess((value) => (typeof value === 'string' ? value.trim() || undefined : value), optional(schema));

const words = (of: Field) =>
  field(`words of up to ${longestSearch} characters`, (value) => {
    const terms = typeof value === 'string' && value.length <= longestSearch ? soughtTerms(of, value) : [];
    return terms.length > 0 ? terms : undefined;
  });

const day = field('a date such as 2026-03-14', (value) => z.iso.date().safeParse(value).data);

const searches = z.object({
  player: unlessBlank(words('player')),
  event: unlessBlank(words('event')),
  from: unlessBlank(day),
  to: unlessBlank(day),
  variant: unlessBlank(variantName),
  result: unlessBlank(oneOf('MatchResult', results)),
});

export type Search = z.output<typeof searches>;

export const readSearch = (given: unknown): Search => orThrow(parse(searches, given));

/** Counting stops here, so that a common word costs no more in a larger archive. */
const mostCounted = 2000;

/** The index is read for one term and its matches are checked for the others, so the rarer of player and event leads. */
async function rarestFirst(caller: Caller, { player = [], event = [] }: Search): Promise<string[]> {
  if (player.length === 0 || event.length === 0) return [...player, ...event];
  const count = ([terms]: string[]) => caller.query(archiveTable.count({ terms }, mostCounted));
  const [ofPlayer, ofEvent] = await Promise.all([count(player), count(event)]);
  return ofEvent < ofPlayer ? [...event, ...player] : [...player, ...event];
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

function filterOf(search: Search, terms: string[], zone: string) {
  const { variant, result } = search;
  const [term = everyMatch, ...others] = terms;
  const { dated, played } = rangesOf(search, zone);
  const lowest = dated[0] < played[0] ? dated[0] : played[0];
  const highest = dated[1] > played[1] ? dated[1] : played[1];
  // Naming every value of a filter that was left out lets MongoDB merge ranges of the index, with no sort.
  return {
    terms: term,
    variant: { $in: variant ? [variant] : variantNames },
    result: { $in: result ? [result] : results },
    sortKey: { $gte: lowest, $lt: highest },
    $expr: {
      $and: [{ $setIsSubset: [others, '$terms'] }, { $cond: ['$dated', within(dated), within(played)] }],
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
  const where = filterOf(search, await rarestFirst(caller, search), caller.node.timeZone);
  const page = archiveTable.page({ index: 'byTerm', where, first, after });
  return connection(caller.query(page), async ({ id }) => viewMatch(await reader.read(matchKind, id)));
}
