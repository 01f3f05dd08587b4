import type { Operation } from '#api/rest/endpoint.ts';
import {
  bodyOf,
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
const bumpers = {
  'Placar-Bumpers': { description: 'Set while whoever is up has bumpers.', schema: { const: 'true' } },
};
const discarded = (description: string) => ({
  ...bumpers,
  'Placar-Discarded': { description, schema: { const: 'true' } },
  'Placar-Practice': { description: "Set too in a meeting's practice.", schema: { const: 'true' } },
});

export const roll: Operation = {
  operationId: 'roll',
  summary: 'Record a ball: its pins, the pins left standing, or a foul. The first one opens the lane.',
  parameters: [alley, idempotencyKey],
  requestBody: bodyOf(commands.roll, besides),
  responses: {
    200: { ...scoreboard, headers: discarded('Set when the bowler had finished, or in practice.') },
  },
  refuses: [400, 404, 409, 413, 422],
};

export const read: Operation = {
  operationId: 'readScoreboard',
  summary: "Read a lane's scoreboard.",
  parameters: [alley],
  responses: { 200: { ...scoreboard, headers: bumpers } },
  refuses: [400, 404],
};

const whose = exactly({ accepted: { type: 'boolean' }, bowler: orNull(text), scoreboard: orNull(board) });

export const pinfall: Operation = {
  operationId: 'pinfall',
  summary: "Record a sensor's ball, for whoever is up on that lane. It never opens a lane.",
  parameters: [alley, idempotencyKey],
  requestBody: bodyOf(commands.pinfall, besides),
  responses: {
    200: {
      ...reply('Whose ball it was, if anyone was up.', whose),
      headers: discarded('Set when nobody was up, the limit was reached, or in practice.'),
    },
  },
  refuses: [400, 409, 413, 422],
};

export const clear: Operation = {
  operationId: 'clearLane',
  summary: 'Remove a lane and its game.',
  parameters: [{ ...alley, name: 'id' }, idempotencyKey],
  responses: { 204: { description: 'The lane is cleared.' } },
  refuses: [400, 404, 409],
};

export const games: Operation = {
  operationId: 'downloadGames',
  summary: 'Download finished games for a spreadsheet, newest first.',
  parameters: [
    parameter('query', 'name', "Only this bowler's."),
    parameter('query', 'alley', "Only this lane's."),
    parameter('query', 'since', 'A day at the venue, or an instant.'),
    separator,
  ],
  responses: { 200: csvReply },
  refuses: [400],
};
