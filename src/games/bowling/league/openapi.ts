import type { Operation } from '#api/rest/endpoint.ts';
import {
  csvReply,
  exactly,
  idempotencyKey,
  integer,
  listOf,
  orNull,
  parameter,
  reply,
  separator,
  text,
} from '#api/rest/openapi.ts';

export const mostChangesListed = 1000;

const league = parameter('path', 'id', 'The league.');
const week = (description: string) => parameter('query', 'week', description, { ...integer, minimum: 1 });
const after = week('After this week. Left out, after all.');
const file = { required: true, content: { 'text/csv': { schema: text } } };
const ignored = { ...listOf(text), description: 'The headings of the columns that were not read.' };
const zeros = {
  ...integer,
  description: 'Of scores: the games that the file has as 0, which are taken as not bowled.',
};
const number = { type: 'number' };
const consequences = {
  ...listOf(
    exactly({
      ...{ segment: integer, team: integer, name: text, weeks: listOf(integer) },
      ...{ wonBefore: number, won: number, placeBefore: integer, place: integer },
    }),
  ),
  description: 'Where the file scores bowled weeks again: the teams whose points or places change.',
};
const bowler = exactly({ name: text, enteringAverage: orNull(integer) });

const download = (operationId: string, summary: string, ...parameters: object[]): Operation => ({
  operationId,
  summary,
  parameters: [league, ...parameters, separator],
  responses: { 200: csvReply },
  refuses: [400, 404],
});

function upload(
  operationId: string,
  summary: string,
  where: Record<string, object>,
  value: object,
  ...parameters: object[]
): Operation {
  const preview = parameter('query', 'preview', 'True says what would change, and stores nothing.', {
    type: 'boolean',
  });
  const change = exactly({ row: integer, ...where, was: orNull(value), now: value });
  const changes = { ...listOf(change), maxItems: mostChangesListed };
  const answer = exactly(
    { stored: { type: 'boolean' }, read: integer, changed: integer, changes, ignored },
    { zeros, consequences },
  );
  return {
    operationId,
    summary,
    parameters: [league, ...parameters, preview, idempotencyKey],
    requestBody: file,
    responses: { 200: reply('What the file changes.', answer) },
    refuses: [400, 404, 409, 413, 422],
  };
}

export const standings = download(
  'downloadStandings',
  "Download a league's standings.",
  after,
  parameter('query', 'segment', "Only this segment's weeks.", { ...integer, minimum: 1 }),
);

export const bowlers = download(
  'downloadBowlers',
  "Download a league's bowlers, with their averages and highs.",
  after,
);

export const scores = download('downloadScores', "Download a league's scores.", week("Only this week's."));

export const uploadRoster = upload(
  'uploadRoster',
  "Add a file's new bowlers to a league, and set the teams, positions and entering averages of the others.",
  { bowler: text },
  exactly({ team: orNull(integer), enteringAverage: orNull(integer) }, { position: integer }),
);

export const uploadScores = upload(
  'uploadScores',
  "Record a file's scores, all or none.",
  { week: integer, team: integer, game: integer, position: integer },
  exactly({ bowler: orNull(text), score: text }),
  week('For a file with no Week column.'),
);

export const undoImport: Operation = {
  operationId: 'undoImport',
  summary: 'Undo the roster or the scores that were last read from a file.',
  parameters: [league, idempotencyKey],
  responses: { 204: { description: 'The file is undone.' } },
  refuses: [400, 404, 409, 422],
};

const team = exactly({ name: text, bowlers: listOf(bowler) });

export const readRoster: Operation = {
  operationId: 'readRoster',
  summary: 'Read a roster into the teams and substitutes that createLeague takes. Nothing is stored.',
  requestBody: file,
  responses: {
    200: reply('The roster.', exactly({ teams: listOf(team), substitutes: listOf(bowler), ignored })),
  },
  refuses: [400, 413],
};
