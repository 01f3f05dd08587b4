import { words } from '#web/browser/language.ts';
import type { Wording } from '#web/browser/refusals.ts';

export const wording = words<Wording>({
  en: {
    NOT_FOUND: () => 'There is no such match. Check the link.',
    MATCH_OVER: () => 'The match is already over.',
    LIMIT_EXCEEDED: () => 'That is more than can be taken at once.',
    computer: () => 'The computer plays that side.',
    'other-position': () => 'Another move was played first, so your tap did not count.',
    'no-offer': () => 'That offer no longer stands.',
    'no-move': () => 'You have no move to take back.',
    'both-moved': () => 'Both sides have moved, so it is too late to abort.',
    malformed: () => 'That is not a position in FEN, such as W:W31,K32:B19,20.',
    'empty-board': () => 'Put at least one piece on the board.',
    'uncrowned-man': ({ square }) => `The man on ${square} would have been crowned. Make it a king.`,
    'not-a-square': ({ square }) => `${square} is not a playable square under these rules.`,
    'repeated-square': ({ square }) => `The position has ${square} twice.`,
  },
  pt: {
    NOT_FOUND: () => 'Essa partida não existe. Confira o link.',
    MATCH_OVER: () => 'A partida já terminou.',
    LIMIT_EXCEEDED: () => 'Isso é mais do que cabe de uma vez.',
    computer: () => 'O computador joga com esse lado.',
    'other-position': () => 'Outro lance foi jogado antes, e seu toque não valeu.',
    'no-offer': () => 'Essa proposta não vale mais.',
    'no-move': () => 'Você não tem lance para voltar.',
    'both-moved': () => 'Os dois lados já jogaram, e não dá mais para cancelar.',
    malformed: () => 'Isso não é uma posição em FEN, como W:W31,K32:B19,20.',
    'empty-board': () => 'Ponha ao menos uma peça no tabuleiro.',
    'uncrowned-man': ({ square }) => `A pedra em ${square} já teria virado dama. Troque-a por uma dama.`,
    'not-a-square': ({ square }) => `${square} não é uma casa de jogo nestas regras.`,
    'repeated-square': ({ square }) => `A posição tem ${square} duas vezes.`,
  },
});
