import {
  exactly,
  idempotencyKey,
  integer,
  listOf,
  orNull,
  parameter,
  problemSchema,
  refusals,
  reply,
  separator,
  text,
  type ApiPaths,
} from '#api/rest/openapi.ts';
import { mostChangesListed } from './rest.ts';

const problems = refusals.bind(null, problemSchema({}), 'application/problem+json');
const league = parameter('path', 'id', 'The league.');
const week = (description: string) => parameter('query', 'week', description, { ...integer, minimum: 1 });
const after = week('After this week. Left out, after all.');
const file = { required: true, content: { 'text/csv': { schema: text } } };
const ignored = { ...listOf(text), description: 'The headings of the columns that were not read.' };
const zeros = {
  ...integer,
  description: 'Of scores: the games that the file has as 0, which are taken as not bowled.',
};
const bowler = exactly({ name: text, enteringAverage: orNull(integer) });

const download = (operationId: string, summary: string, ...parameters: object[]) => ({
  parameters: [league],
  get: {
    operationId,
    summary,
    parameters: [...parameters, separator],
    responses: { 200: reply('UTF-8, with a byte-order mark.', text, 'text/csv'), ...problems(400, 404) },
  },
});

function upload(
  operationId: string,
  summary: string,
  where: Record<string, object>,
  value: object,
  ...parameters: object[]
) {
  const preview = parameter('query', 'preview', 'True says what would change, and stores nothing.', {
    type: 'boolean',
  });
  const change = exactly({ row: integer, ...where, was: orNull(value), now: value });
  const changes = { ...listOf(change), maxItems: mostChangesListed };
  const answer = exactly(
    { stored: { type: 'boolean' }, read: integer, changed: integer, changes, ignored },
    { zeros },
  );
  return {
    parameters: [league],
    post: {
      operationId,
      summary,
      parameters: [...parameters, preview, idempotencyKey],
      requestBody: file,
      responses: { 200: reply('What the file changes.', answer), ...problems(400, 404, 409, 413, 422) },
    },
  };
}

export const apiPaths: ApiPaths = {
  '/bowling/leagues/{id}/standings.csv': download(
    'downloadStandings',
    "Download a league's standings.",
    after,
    parameter('query', 'segment', "Only this segment's weeks.", { ...integer, minimum: 1 }),
  ),
  '/bowling/leagues/{id}/bowlers.csv': download(
    'downloadBowlers',
    "Download a league's bowlers, with their averages and highs.",
    after,
  ),
  '/bowling/leagues/{id}/scores.csv': download(
    'downloadScores',
    "Download a league's scores.",
    week("Only this week's."),
  ),
  '/bowling/leagues/{id}/roster': upload(
    'uploadRoster',
    "Add a file's new bowlers to a league, and set the teams, positions and entering averages of the others.",
    { bowler: text },
    exactly({ team: orNull(integer), enteringAverage: orNull(integer) }, { position: integer }),
  ),
  '/bowling/leagues/{id}/scores': upload(
    'uploadScores',
    "Record a file's scores, all or none.",
    { week: integer, team: integer, game: integer, position: integer },
    exactly({ bowler: orNull(text), score: text }),
    week('For a file with no Week column.'),
  ),
  '/bowling/roster': {
    post: {
      operationId: 'readRoster',
      summary: 'Read a roster into the teams and substitutes that createLeague takes. Nothing is stored.',
      requestBody: file,
      responses: {
        200: reply(
          'The roster.',
          exactly({
            teams: listOf(exactly({ name: text, bowlers: listOf(bowler) })),
            substitutes: listOf(bowler),
            ignored,
          }),
        ),
        ...problems(400, 413),
      },
    },
  },
};
