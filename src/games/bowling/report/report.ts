import type { Caller } from '#api/caller.ts';
import { businessDayOf, businessDays, clockTime, firstHour } from '#contract/days.ts';
import { naturalKey } from '#contract/natural-order.ts';
import { batchesOf } from '#engine/batches.ts';
import { laneKey } from '../lane/rules/lane-key.ts';
import { added, figureNames, noFigures, type Figures } from '../lane/rules/visit/figures.ts';
import { stayTable } from '../lane/visits/stay-table.ts';
import { venueOf } from '../settings.ts';
import { daysIn, endedStays, staysUnderWay, type Range } from './stays.ts';

/** Some clocks change by so little. */
const halfHourMs = 1800_000;

/** The database adds up so many days at a time, so that balls are stored in between. */
const daysAtOnce = 2;

const sums = Object.fromEntries(figureNames.map((name) => [name, { $sum: `$${name}` }])) as Record<
  keyof Figures,
  object
>;

const groupedBy = (key: string | object) => ({ by: key, fields: { ...sums, key: { $first: key } } });

type Group<Key> = Figures & { readonly key: Key };

class Totals<Key> extends Map<Key, Figures> {
  constructor(keys: readonly Key[]) {
    super(keys.map((key) => [key, noFigures]));
  }

  add(key: Key, figures: Figures): void {
    this.set(key, added(this.get(key) ?? noFigures, figures));
  }
}

export async function venueReport(caller: Caller, range: Range) {
  const { timeZone } = caller.node;
  const [days, venue] = [
    daysIn(range),
    new Map(venueOf(caller.node).map((alley) => [laneKey(alley), alley])),
  ];
  const lanes = new Totals([...venue.keys()]);
  const hours = new Totals(Array.from({ length: 24 }, (_, index) => (firstHour + index) % 24));
  const [byDay, inLeagues] = [new Totals(days), new Totals([true, false])];
  const addAt = (began: number, figures: Figures) => {
    hours.add(Number(clockTime(began, timeZone).slice(-8, -6)), figures);
    byDay.add(businessDayOf(began, timeZone), figures);
  };

  const underWay = await caller.scan(() =>
    staysUnderWay(caller, businessDays(range.from, range.to, timeZone)),
  );
  for (const stay of underWay) {
    lanes.add(stay.alley, stay);
    inLeagues.add(stay.league != null, stay);
    addAt(new Date(stay.began).getTime(), stay);
  }
  for (const some of batchesOf(days, () => 1, daysAtOnce)) {
    const period = businessDays(some[0] ?? '', some.at(-1) ?? '', timeZone);
    const sinceStart = { $subtract: [{ $toLong: '$began' }, period.from] };
    const summary = stayTable.summarize<{
      lanes: Group<string>;
      leagues: Group<boolean>;
      hours: Group<number>;
    }>(endedStays(period, underWay), {
      lanes: groupedBy('$alley'),
      leagues: groupedBy({ $gt: ['$league', null] }),
      // Half hours are counted from the start, so that the database need not know the venue's time zone.
      hours: groupedBy({ $toInt: { $divide: [sinceStart, halfHourMs] } }),
    });
    const found = await caller.scan(() => caller.query(summary), { begun: true });
    for (const group of found.lanes) lanes.add(group.key, group);
    for (const group of found.leagues) inLeagues.add(group.key, group);
    for (const group of found.hours) addAt(period.from + group.key * halfHourMs, group);
  }

  const [leagues = noFigures, openPlay = noFigures] = inLeagues.values();
  return {
    ...added(leagues, openPlay),
    leagues,
    openPlay,
    byLane: [...lanes]
      .sort(([a], [b]) => (naturalKey(a) < naturalKey(b) ? -1 : 1))
      .map(([id, figures]) => ({ alley: venue.get(id) ?? id, ...figures })),
    byHour: [...hours].map(([hour, figures]) => ({ hour, ...figures })),
    byDay: [...byDay].map(([day, figures]) => ({ day, ...figures })),
  };
}
