import {
  bodyOf,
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
import { refusals as ownCodes } from '../refusals.ts';
import { commands } from './rules/commands.ts';

const alley = parameter('path', 'alley', 'The lane. Case does not count, nor do leading zeros.', {
  ...text,
  pattern: '^[A-Za-z0-9_-]{1,64}$',
});
const pins = { ...integer, minimum: 0, maximum: 10 };
const frame = exactly({ balls: listOf(pins), score: integer });
const board = exactly({ alley: text, players: listOf(exactly({ name: text, frames: listOf(frame) })) });
const scoreboard = reply('The scoreboard.', board);
const besides = { alley: text, requestId: text };
const discarded = (description: string) => ({
  'Placar-Discarded': { description, schema: { const: 'true' } },
});
const problems = refusals.bind(null, problemSchema(ownCodes), 'application/problem+json');

export const apiPaths: ApiPaths = {
  '/game/{alley}/score': {
    parameters: [alley],
    post: {
      operationId: 'roll',
      summary: 'Record a ball: its pins, the pins left standing, or a foul. The first one opens the lane.',
      parameters: [idempotencyKey],
      requestBody: bodyOf(commands.roll, besides),
      responses: {
        200: { ...scoreboard, headers: discarded('Set when the bowler had finished.') },
        ...problems(400, 404, 409, 413, 422),
      },
    },
    get: {
      operationId: 'readScoreboard',
      summary: "Read a lane's scoreboard.",
      responses: { 200: scoreboard, ...problems(400, 404) },
    },
  },
  '/lanes/{alley}/pinfall': {
    parameters: [alley],
    post: {
      operationId: 'pinfall',
      summary: "Record a sensor's ball, for whoever is up on that lane. It never opens a lane.",
      parameters: [idempotencyKey],
      requestBody: bodyOf(commands.pinfall, besides),
      responses: {
        200: {
          ...reply(
            'Whose ball it was, if anyone was up.',
            exactly({ accepted: { type: 'boolean' }, bowler: orNull(text), scoreboard: orNull(board) }),
          ),
          headers: discarded('Set when nobody was up.'),
        },
        ...problems(400, 409, 413, 422),
      },
    },
  },
  // Checkers has a GET on this path, and OpenAPI allows a path only one name for its parameter.
  '/game/{id}': {
    delete: {
      operationId: 'clearLane',
      summary: 'Remove a lane and its game.',
      parameters: [{ ...alley, name: 'id' }, idempotencyKey],
      responses: { 204: { description: 'The lane is cleared.' }, ...problems(400, 404, 409) },
    },
  },
  '/bowling/games.csv': {
    get: {
      operationId: 'downloadGames',
      summary: 'Download finished games for a spreadsheet, newest first.',
      parameters: [
        parameter('query', 'name', "Only this bowler's."),
        parameter('query', 'alley', "Only this lane's."),
        parameter('query', 'since', 'A day at the venue, or an instant.'),
        separator,
      ],
      responses: { 200: reply('UTF-8, with a byte-order mark.', text, 'text/csv'), ...problems(400) },
    },
  },
};
