import type { Operation } from '#api/rest/endpoint.ts';
import { body, exactly, idempotencyKey, listOf, parameter, reply, text } from '#api/rest/openapi.ts';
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
const success = (...messages: string[]) =>
  reply('It was played.', exactly({ Sucesso: { enum: messages } }, ended));

export const newGame = (operationId: string): Operation => ({
  operationId,
  summary: 'Start a HOUSE match, which becomes the current one.',
  parameters: [idempotencyKey],
  responses: { 200: reply('The new match.', exactly({ 'ID partida': uuid, 'Primeiro a Jogar': side })) },
  refuses: [400, 409],
});

const current = exactly({ 'ID partida': uuid, [keys.side]: { enum: ['p', 'b', null] } }, ended);

export const currentMatch: Operation = {
  operationId: 'readCurrentMatch',
  summary: 'Read the current match, and whose turn it is.',
  responses: { 200: reply('The current match.', current) },
  refuses: [404],
};

export const board: Operation = {
  operationId: 'readBoard',
  summary: "Read a match's board.",
  parameters: [id],
  responses: { 200: reply('Ten rows of text.', { ...listOf(text), minItems: 10, maxItems: 10 }) },
  refuses: [404],
};

export const move: Operation = {
  operationId: 'move',
  summary: 'Move a piece.',
  parameters: [id, idempotencyKey],
  requestBody: body(
    { [keys.side]: side, [keys.from]: square, [keys.to]: { oneOf: [square, listOf(square)] } },
    guards,
  ),
  responses: { 200: success('Peca movida', 'Peca movida, e oponente perdeu uma peça') },
  refuses: [400, 404, 409, 413],
};

export const offerDraw: Operation = {
  operationId: 'offerDraw',
  summary: "Offer a draw, or accept the other side's offer.",
  parameters: [id, idempotencyKey],
  requestBody: body({ [keys.side]: side }, guards),
  responses: { 200: success('Empate proposto', 'Empate aceito') },
  refuses: [400, 404, 409, 413],
};

export const refusal = exactly({ Erro: text });
