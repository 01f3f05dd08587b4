import { stringify } from 'csv-stringify/sync';
import { z } from 'zod';
import type { Reply, RestRequest } from '../../../../api/rest/router.ts';
import { orThrow } from '../../../../engine/refusal.ts';
import { field, optional, parse } from '../../../../input/fields.ts';
import { marks, tally, total, type FinishedGame } from '../rules/index.ts';
import { counts } from '../rules/tally.ts';
import { findGames } from './queries.ts';

const pageSize = 200;

const parameters = z.object({
  name: optional(z.string()),
  alley: optional(z.string()),
  since: optional(
    field('a date such as 2026-03-14, or an instant such as 2026-03-14T19:30:00Z', (value) => {
      const text = z.union([z.iso.date(), z.iso.datetime({ offset: true })]).safeParse(value).data;
      return text === undefined ? undefined : new Date(text);
    }),
  ),
  // Where the decimal mark is a comma, spreadsheets expect semicolons.
  separator: optional(
    field('"comma" or "semicolon"', (value) =>
      value === 'comma' ? ',' : value === 'semicolon' ? ';' : undefined,
    ),
  ),
});

const columns = [
  'Finished (UTC)',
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

function record(game: FinishedGame) {
  const { id, name, member, team, handicap, sheet, finish, voided } = game.bowler;
  const score = total(sheet, game.scoring);
  const { strikes, spares, splits } = tally(sheet);
  const yesOrNo = (value: boolean | undefined) => (value ? 'yes' : 'no');
  const finished = new Date(finish.at).toISOString().slice(0, 19).replace('T', ' ');
  const frames = sheet.map((frame) => `[${marks(frame).join('')}]`).join('');
  return [
    finished,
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
export async function gamesCsv({ caller, query }: RestRequest): Promise<Reply> {
  const { separator, ...filter } = orThrow(parse(parameters, query()));
  const options = {
    delimiter: separator ?? ',',
    record_delimiter: 'windows',
    escape_formulas: true,
    quoted_match: /[,;]/,
  } as const;
  const pageAfter = (after?: string) => {
    const read = async () => {
      const games = await findGames(caller, filter, after, pageSize);
      const text = stringify(
        games.map(({ game }) => record(game)),
        options,
      );
      return { text, next: games.length < pageSize ? undefined : games.at(-1)?.sortKey };
    };
    return caller.scan('history', read, { begun: after !== undefined });
  };
  // The first page is read before the reply begins, so that a refusal can still have its status.
  const first = await pageAfter();

  async function* chunks() {
    // Without the byte-order mark, Excel reads accents as Windows-1252.
    yield stringify([columns], { ...options, bom: true });
    for (let page = first; ; page = await pageAfter(page.next)) {
      yield page.text;
      if (page.next === undefined) return;
    }
  }
  const headers = {
    'Content-Type': 'text/csv; charset=utf-8',
    'Content-Disposition': 'attachment; filename="bowling-games.csv"',
  };
  return { headers, chunks: chunks() };
}
