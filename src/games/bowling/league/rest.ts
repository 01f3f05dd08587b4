import { z } from 'zod';
import { needs } from '#api/access/needs.ts';
import { numberIn } from '#api/rest/body.ts';
import { csvFile, separator } from '#api/rest/csv.ts';
import { requestIdOf } from '#api/rest/request-id.ts';
import type { Endpoint, Reply, RestRequest } from '#api/rest/endpoint.ts';
import type { Unchecked } from '#contract/kind.ts';
import { orThrow, Refusal, Refused, type Details } from '#contract/refusal.ts';
import { optional, parse, wholeNumber, sparing } from '#contract/fields.ts';
import { commandLeague } from './command.ts';
import { readNewRoster, readRoster } from './files/roster.ts';
import { inRow } from './files/refusals.ts';
import { readScores } from './files/scores.ts';
import { bowlersTable, scoresTable, standingsTable, type Table } from './files/tables.ts';
import { readLeague } from './find.ts';
import * as api from './openapi.ts';
import { check, type Command } from './rules/commands.ts';
import { decide } from './rules/decide.ts';
import { segmentsOf, type League } from './rules/league.ts';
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
  tableOf: (league: League, weeks: ScoredWeek[], asked: Parameters) => Table,
): Endpoint => ({
  route: `GET /bowling/leagues/:id/${name}.csv`,
  needs: needs.visitor,
  api: api[name],
  async answer(request) {
    const { id, league } = await readLeague(request.caller, request.param('id'));
    const asked = parametersFor(league, request);
    const [columns, ...rows] = tableOf(league, season(league, asked.week), asked);
    return csvFile(`${id}-${name}`, columns, rows, asked.separator);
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

/** A preview is judged by the same rules as the call itself. */
function tryOut(league: League, { command, rowOf }: Reading): void {
  const decision = decide({ league }, orThrow(sparing(league, () => check(command))), {
    at: 0,
    version: 0,
    newId: String,
  });
  if (!(decision instanceof Refusal)) return;
  const row = rowOf?.(decision.details);
  throw row ? inRow(row, decision) : new Refused(decision);
}

const upload = (readFile: (league: League, text: string, week: number | undefined) => Reading) => ({
  needs: needs.writer,
  async answer(request: RestRequest): Promise<Reply> {
    const { caller } = request;
    const { id, league } = await readLeague(caller, request.param('id'));
    const { week, preview } = parametersFor(league, request);
    const reading = readFile(league, await request.file(), week);
    tryOut(league, reading);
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
      },
    };
  },
});

export const endpoints: Endpoint[] = [
  download('standings', (league, weeks, { segment = 0 }) => {
    const { firstWeek = 1, lastWeek } = segmentsOf(league)[segment - 1] ?? {};
    return standingsTable(league, weeks.slice(firstWeek - 1, lastWeek));
  }),
  download('bowlers', bowlersTable),
  download('scores', (league, weeks, { week = 1 }) => scoresTable(league, weeks.slice(week - 1))),
  { route: 'POST /bowling/leagues/:id/roster', api: api.uploadRoster, ...upload(readRoster) },
  { route: 'POST /bowling/leagues/:id/scores', api: api.uploadScores, ...upload(readScores) },
  {
    route: 'POST /bowling/roster',
    needs: needs.desk,
    api: api.readRoster,
    answer: async ({ file }) => ({ body: readNewRoster(await file()) }),
  },
];
