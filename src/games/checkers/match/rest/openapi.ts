import {
  body,
  exactly,
  idempotencyKey,
  listOf,
  parameter,
  refusals,
  reply,
  text,
  type ApiPaths,
} from '#api/rest/openapi.ts';
import { keys } from './fields.ts';

const uuid = { ...text, format: 'uuid' };
const id = parameter('path', 'id', 'A HOUSE match.', uuid);
const side = { enum: ['p', 'b'], description: 'Black or white.' };
const square = { ...text, pattern: '^[a-hA-H][1-8]$' };
const ended = {
  Resultado: { enum: ['p', 'b', 'empate', null], description: 'Only once the match is over.' },
};
const guards = {
  ifPly: {
    type: 'integer',
    minimum: 0,
    description: 'Refuses the call unless so many moves have been played.',
  },
  ifVersion: {
    type: 'integer',
    minimum: 0,
    description: 'Refuses the call unless the match is at this version.',
  },
};
const errors = refusals.bind(null, exactly({ Erro: text }), 'application/json');
const success = (...messages: string[]) =>
  reply('It was played.', exactly({ Sucesso: { enum: messages } }, ended));

const newGame = (operationId: string) => ({
  operationId,
  summary: 'Start a HOUSE match, which becomes the current one.',
  parameters: [idempotencyKey],
  responses: {
    200: reply('The new match.', exactly({ 'ID partida': uuid, 'Primeiro a Jogar': side })),
    ...errors(400, 409),
  },
});

export const apiPaths: ApiPaths = {
  '/game/newgame': { get: newGame('newGameByGet'), post: newGame('newGame') },
  '/game': {
    get: {
      operationId: 'readCurrentMatch',
      summary: 'Read the current match, and whose turn it is.',
      responses: {
        200: reply(
          'The current match.',
          exactly({ 'ID partida': uuid, [keys.side]: { enum: ['p', 'b', null] } }, ended),
        ),
        ...errors(404),
      },
    },
  },
  '/game/{id}': {
    get: {
      operationId: 'readBoard',
      summary: "Read a match's board.",
      parameters: [id],
      responses: {
        200: reply('Ten rows of text.', { ...listOf(text), minItems: 10, maxItems: 10 }),
        ...errors(404),
      },
    },
  },
  '/game/move/{id}': {
    post: {
      operationId: 'move',
      summary: 'Move a piece.',
      parameters: [id, idempotencyKey],
      requestBody: body(
        {
          [keys.side]: side,
          [keys.from]: square,
          [keys.to]: { oneOf: [square, listOf(square)] },
        },
        guards,
      ),
      responses: {
        200: success('Peca movida', 'Peca movida, e oponente perdeu uma peça'),
        ...errors(400, 404, 409, 413),
      },
    },
  },
  '/game/draw/{id}': {
    post: {
      operationId: 'offerDraw',
      summary: "Offer a draw, or accept the other side's offer.",
      parameters: [id, idempotencyKey],
      requestBody: body({ [keys.side]: side }, guards),
      responses: { 200: success('Empate proposto', 'Empate aceito'), ...errors(400, 404, 409, 413) },
    },
  },
};
