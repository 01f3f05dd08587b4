import { z } from 'zod';
import { needs } from '#api/access/needs.ts';
import { numberIn } from '#api/rest/body.ts';
import { csvFile, separator, type Table } from '#api/rest/csv.ts';
import { requestIdOf } from '#api/rest/request-id.ts';
import type { Endpoint, Reply, RestRequest } from '#api/rest/endpoint.ts';
import { pausesFor, type Pause } from '#api/slices.ts';
import type { Unchecked } from '#contract/kind.ts';
import { orThrow, Refused, type Details } from '#contract/refusal.ts';
import { optional, parse, wholeNumber } from '#contract/fields.ts';
import { commandLeague, previewLeague } from './command.ts';
import { readNewRoster, readRoster } from './files/roster.ts';
import { inRow } from './files/refusals.ts';
import { readScores } from './files/scores.ts';
import { bowlersTable, scoresTable, standingsTable } from './files/tables.ts';
import { readLeague, readScored } from './find.ts';
import * as api from './openapi.ts';
import type { Command } from './rules/commands.ts';
import type { League } from './rules/league.ts';
import { segmentsOf } from './rules/lookups.ts';
import { season, type ScoredWeek } from './rules/season/season.ts';

const upTo = (most: number) => optional(z.preprocess(numberIn, wholeNumber(1, most)));

function parametersFor(league: League, { query }: RestRequest) {
  const [week, segment] = [upTo(league.weeks.length), upTo(segmentsOf(league).length)];
  const preview = z.stringbool().default(false);
  return orThrow(parse(z.object({ week, segment, separator, preview }), query()));
}

type Parameters = ReturnType<typeof parametersFor>;

const download = (
  name: 'standings' | 'bowlers' | 'scores',
  partsOf: (league: League, weeks: ScoredWeek[], asked: Parameters) => Iterable<Table>,
): Endpoint => ({
  route: `GET /bowling/leagues/:id/${name}.csv`,
  needs: needs.visitor,
  api: api[name],
  async answer(request) {
    const { id, league } = await readScored(request.caller, request.param('id'));
    const asked = parametersFor(league, request);
    const parts = partsOf(league, season(league, asked.week), asked);
    return csvFile(`${id}-${name}`, parts, asked.separator, pausesFor(request.caller.payer));
  },
});

interface Reading {
  readonly command: Unchecked<Command>;
  /** How many bowlers or scores the file has. */
  readonly read: number;
  readonly changes: readonly object[];
  readonly ignored: readonly string[];
  /** How many games the file has as 0, which are not read. */
  readonly zeros?: number;
  readonly rowOf?: (details: Details) => number | undefined;
}

/** A file's refusal names its row. */
async function tryOut({ caller }: RestRequest, id: string, { command, rowOf }: Reading) {
  try {
    return await previewLeague(caller, id, command);
  } catch (error) {
    const row = error instanceof Refused && rowOf?.(error.refusal.details);
    throw row ? inRow(row, error.refusal) : error;
  }
}

type FileReader = (
  league: League,
  text: string,
  week: number | undefined,
  pause: Pause,
) => Reading | Promise<Reading>;

const upload = (readFile: FileReader) => ({
  needs: needs.writer,
  async answer(request: RestRequest): Promise<Reply> {
    const { caller } = request;
    const { id, league } = await readLeague(caller, request.param('id'));
    const { week, preview } = parametersFor(league, request);
    const [text, pause] = [await request.file(), pausesFor(caller.payer)];
    const reading = await readFile(league, text, week, pause);
    const { consequences } = await tryOut(request, id, reading);
    await pause();
    const { command, read, changes, ignored, zeros } = reading;
    if (!preview) await commandLeague(caller, id, command, requestIdOf(request));
    return {
      body: {
        stored: !preview,
        read,
        changed: changes.length,
        changes: changes.slice(0, api.mostChangesListed),
        ignored,
        zeros,
        consequences: consequences.length > 0 ? consequences : undefined,
      },
    };
  },
});

export const endpoints: Endpoint[] = [
  download('standings', (league, weeks, { segment = 0 }) => {
    const { firstWeek = 1, lastWeek } = segmentsOf(league)[segment - 1] ?? {};
    return [standingsTable(league, weeks.slice(firstWeek - 1, lastWeek))];
  }),
  download('bowlers', (league, weeks, { week }) => [bowlersTable(league, weeks, week)]),
  download('scores', function* (league, weeks, { week = 1 }) {
    for (const each of weeks.slice(week - 1)) yield scoresTable(league, [each]);
  }),
  { route: 'POST /bowling/leagues/:id/roster', api: api.uploadRoster, ...upload(readRoster) },
  { route: 'POST /bowling/leagues/:id/scores', api: api.uploadScores, ...upload(readScores) },
  {
    route: 'DELETE /bowling/leagues/:id/import',
    needs: needs.writer,
    api: api.undoImport,
    async answer(request) {
      await commandLeague(request.caller, request.param('id'), { type: 'undoImport' }, requestIdOf(request));
      return { status: 204 };
    },
  },
  {
    route: 'POST /bowling/roster',
    needs: needs.desk,
    api: api.readRoster,
    answer: async ({ file }) => ({ body: readNewRoster(await file()) }),
  },
];
