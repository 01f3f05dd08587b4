import { needs } from '#api/access/needs.ts';
import { csvHeader, csvRows, separator } from '#api/rest/csv.ts';
import { download } from '#api/rest/download.ts';
import type { Endpoint, Reply, RestRequest } from '#api/rest/endpoint.ts';
import * as api from '#api/rest/openapi.ts';
import { businessDayOf, businessDays, clockTime } from '#contract/days.ts';
import { parse } from '#contract/fields.ts';
import { orThrow } from '#contract/refusal.ts';
import { largestPage } from '#database/row-pages.ts';
import { added, figureNames, noFigures } from '../lane/rules/visit/figures.ts';
import { stayTable, type Stay } from '../lane/visits/stay-table.ts';
import { daysIn, endedStays, range, staysUnderWay } from './stays.ts';

const parameters = range.extend({ separator });

const select = ['party', 'alley', 'began', 'left', 'league', 'label', ...figureNames] as const;

const columns = (zone: string) => [
  ...['Day', `Began (${zone})`, 'Ended', 'Lanes', 'Label', 'League'],
  ...['Bowlers', 'Frames', 'Games', 'Minutes', 'Id'],
];

/** One record for each visit, from stays in their table's order. */
function records(stays: readonly Stay[], underWay: readonly Stay[], zone: string) {
  const visits = new Map<string, Stay[]>();
  for (const stay of stays) visits.set(stay.party, [...(visits.get(stay.party) ?? []), stay]);
  return [...visits.values()].flatMap((own) => {
    const last = own.at(-1);
    if (!last) return [];
    const [began, left] = [new Date(last.began).getTime(), new Date(last.left).getTime()];
    const { bowlers, frames, games, minutes } = own.reduce(added, noFigures);
    const ended = underWay.includes(last) ? undefined : clockTime(left, zone);
    // With a plain space or hyphen, a spreadsheet could take two lanes for a date.
    const lanes = [...new Set(own.map(({ alley }) => alley))].join(' + ');
    const head = [businessDayOf(began, zone), clockTime(began, zone), ended, lanes, last.label, last.league];
    return [[...head, bowlers, frames, games, minutes, last.party]];
  });
}

/** The stays that have been read and not written, since more of their visit may be on the next page. */
interface Cursor {
  readonly after: string;
  readonly held: readonly Stay[];
}

async function visitsCsv({ caller, query }: RestRequest): Promise<Reply> {
  const { timeZone } = caller.node;
  const { separator: delimiter, ...days } = orThrow(parse(parameters, query()));
  daysIn(days);
  const period = businessDays(days.from, days.to, timeZone);
  const underWay = await caller.scan(() => staysUnderWay(caller, period));
  return download(`visits-${days.from}-${days.to}.csv`, 'text/csv', async (cursor?: Cursor) => {
    const page = stayTable.page({
      ...endedStays(period, underWay),
      first: largestPage,
      after: cursor?.after,
      select,
    });
    const { rows, next } = await caller.scan(() => caller.query(page), { begun: true });
    const stays = [...(cursor?.held ?? underWay), ...rows].sort((a, b) => (a.sortKey < b.sortKey ? -1 : 1));
    const last = next === undefined ? undefined : rows.at(-1);
    const whole = last ? stays.findIndex(({ party }) => party === last.party) : stays.length;
    const head = cursor ? '' : csvHeader(columns(timeZone), delimiter);
    return {
      text: head + csvRows(records(stays.slice(0, whole), underWay, timeZone), delimiter),
      next: next === undefined ? undefined : { after: next, held: stays.slice(whole) },
    };
  });
}

const day = (name: string, about: string) => ({ ...api.parameter('query', name, about), required: true });

export const visitsEndpoint: Endpoint = {
  route: 'GET /bowling/visits.csv',
  needs: needs.staff,
  api: {
    operationId: 'downloadVisits',
    summary: 'Download visits for a spreadsheet, oldest first.',
    parameters: [
      day('from', 'The first business day, as YYYY-MM-DD.'),
      day('to', 'The last.'),
      api.separator,
    ],
    responses: { 200: api.csvReply },
    refuses: [400, 422],
  },
  answer: visitsCsv,
};
