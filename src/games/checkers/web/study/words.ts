import { words } from '#web/browser/language.ts';

export const s = words({
  en: {
    about: 'Move either side. Nothing is stored on the server.',
    noMove: (side: string) => `${side} has no move`,
    ask: 'Ask the computer',
    setUp: 'Set up',
    playFrom: 'Play from here',
    pieces: 'Piece to put down',
    putDown: 'Choose a piece, and tap its squares. A second tap takes it off.',
    turn: 'To move',
    clear: 'Clear',
    done: 'Done',
  },
  pt: {
    about: 'Jogue com os dois lados. Nada fica guardado no servidor.',
    noMove: (side) => `${side} não têm lance`,
    ask: 'Perguntar ao computador',
    setUp: 'Montar',
    playFrom: 'Jogar a partir daqui',
    pieces: 'Peça a colocar',
    putDown: 'Escolha uma peça e toque nas casas. Outro toque a retira.',
    turn: 'Quem joga',
    clear: 'Limpar',
    done: 'Pronto',
  },
});
