import { words } from '../client/language.ts';
import type { Wording } from '../client/refusals.ts';

export const wording = words<Wording>({
  en: {
    NOT_FOUND: () => 'There is no such match. Check the link.',
    MATCH_OVER: () => 'The match is already over.',
    NOT_YOUR_TURN: () => 'It is the other side’s move.',
    LIMIT_EXCEEDED: () => 'That is more than can be taken at once.',
    AMBIGUOUS_MOVE: ({ moves }) => `That could be any of ${moves}.`,
    CAPTURE_REQUIRED: ({ moves }) => `You must capture: ${moves}.`,
    ILLEGAL_MOVE: ({ moves }) => `That move is not allowed.${moves ? ` The piece can play ${moves}.` : ''}`,
    computer: () => 'The computer plays that side.',
    'must-finish': ({ moves }) => `A capture must be finished: ${moves}.`,
    'must-take-most': ({ moves }) => `You must take the most pieces: ${moves}.`,
  },
  pt: {
    NOT_FOUND: () => 'Essa partida não existe. Confira o link.',
    MATCH_OVER: () => 'A partida já terminou.',
    NOT_YOUR_TURN: () => 'É a vez do outro lado.',
    LIMIT_EXCEEDED: () => 'Isso é mais do que cabe de uma vez.',
    AMBIGUOUS_MOVE: ({ moves }) => `Pode ser qualquer um destes: ${moves}.`,
    CAPTURE_REQUIRED: ({ moves }) => `A captura é obrigatória: ${moves}.`,
    ILLEGAL_MOVE: ({ moves }) => `Esse lance não é permitido.${moves ? ` A peça pode jogar ${moves}.` : ''}`,
    computer: () => 'O computador joga com esse lado.',
    'must-finish': ({ moves }) => `A captura deve ir até o fim: ${moves}.`,
    'must-take-most': ({ moves }) => `É obrigatório capturar o maior número de peças: ${moves}.`,
  },
});
