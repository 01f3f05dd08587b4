import { inLanguage } from './frame/words.js';

export const words = inLanguage({
  en: {
    title: 'Crazy eights',
    rules: 'Match the suit or the rank, or draw. An eight goes on anything. The first with no card wins.',
    deal: 'Deal',
    draw: 'Draw a card',
    hand: 'Your cards',
    follow: 'Suit to follow',
    nameSuit: 'Choose the next suit',
    back: 'Back',
    suits: { CLUBS: 'clubs', DIAMONDS: 'diamonds', HEARTS: 'hearts', SPADES: 'spades' },
    ranks: { 1: 'ace', 11: 'jack', 12: 'queen', 13: 'king' } as Record<number, string>,
    of: 'of',
    cards: (count: number) => (count === 1 ? '1 card' : `${count} cards`),
    refusals: {
      NOT_YOUR_TURN: 'It is not your turn.',
      NOT_YOUR_CARD: 'You do not have that card.',
      DOES_NOT_FIT: 'Play the same suit, the same rank or an eight.',
    } as Record<string, string>,
  },
  pt: {
    title: 'Oito maluco',
    rules: 'Siga o naipe ou o valor, ou compre. O oito vale sempre. Vence quem ficar sem cartas primeiro.',
    deal: 'Dar as cartas',
    draw: 'Comprar uma carta',
    hand: 'Suas cartas',
    follow: 'Naipe a seguir',
    nameSuit: 'Escolha o próximo naipe',
    back: 'Voltar',
    suits: { CLUBS: 'paus', DIAMONDS: 'ouros', HEARTS: 'copas', SPADES: 'espadas' },
    ranks: { 1: 'ás', 11: 'valete', 12: 'dama', 13: 'rei' },
    of: 'de',
    cards: (count) => (count === 1 ? '1 carta' : `${count} cartas`),
    refusals: {
      NOT_YOUR_TURN: 'Não é a sua vez.',
      NOT_YOUR_CARD: 'Você não tem essa carta.',
      DOES_NOT_FIT: 'Jogue o mesmo naipe, o mesmo valor ou um oito.',
    },
  },
});
