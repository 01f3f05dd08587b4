import { z } from 'zod';
import { csvHeader, csvRows, separator } from '#api/rest/csv.ts';
import { download } from '#api/rest/download.ts';
import type { Reply, RestRequest } from '#api/rest/endpoint.ts';
import { largestPage } from '#database/row-pages.ts';
import { orThrow } from '#contract/refusal.ts';
import { clockTime, startOfDay } from '#contract/days.ts';
import { field, optional, parse } from '#contract/fields.ts';
import { marks, tally, total, type FinishedGame } from '../rules/index.ts';
import { counts } from '../rules/scoring/tally.ts';
import { findGames } from './queries.ts';

const parameters = (zone: string) =>
  z.object({
    name: optional(z.string()),
    alley: optional(z.string()),
    since: optional(
      field('a date such as 2026-03-14, or an instant such as 2026-03-14T19:30:00Z', (value) => {
        const day = z.iso.date().safeParse(value).data;
        const at = day ? startOfDay(day, zone) : z.iso.datetime({ offset: true }).safeParse(value).data;
        return at === undefined ? undefined : new Date(at);
      }),
    ),
    separator,
  });

const columns = (zone: string) => [
  `Finished (${zone})`,
  'Lane',
  'Name',
  'Member',
  'Team',
  'Total',
  'Handicap',
  'Total with handicap',
  'Strikes',
  'Spares',
  'Splits',
  'Scoring',
  'Counts',
  'Voided',
  'Frames',
  'Id',
];

function record(game: FinishedGame, zone: string) {
  const { id, name, member, team, handicap, sheet, finish, voided } = game.bowler;
  const score = total(sheet, game.scoring);
  const { strikes, spares, splits } = tally(sheet);
  const yesOrNo = (value: boolean | undefined) => (value ? 'yes' : 'no');
  const frames = sheet.map((frame) => `[${marks(frame).join('')}]`).join('');
  return [
    clockTime(finish.at, zone),
    finish.alley,
    name,
    member,
    team,
    score,
    handicap,
    score + handicap,
    strikes,
    spares,
    splits,
    game.scoring,
    yesOrNo(counts(game)),
    yesOrNo(voided),
    frames,
    id,
  ];
}

/** Finished games for a spreadsheet, newest first. */
export function gamesCsv({ caller, query }: RestRequest): Promise<Reply> {
  const { timeZone } = caller.node;
  const { separator: delimiter, ...filter } = orThrow(parse(parameters(timeZone), query()));
  return download('bowling-games.csv', 'text/csv', (after?: string) => {
    const read = async () => {
      const { rows, next } = await findGames(caller, filter, { first: largestPage, after });
      const head = after === undefined ? csvHeader(columns(timeZone), delimiter) : '';
      const records = rows.map((game) => record(game, timeZone));
      return { text: head + csvRows(records, delimiter), next };
    };
    return caller.scan(read, { begun: after !== undefined });
  });
}
