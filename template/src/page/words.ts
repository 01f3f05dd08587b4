import { inLanguage } from './frame/words.js';

export const words = inLanguage({
  en: {
    title: 'Mygame',
    rules: 'Roll as near to 21 as you dare. Nobody sees your dice until the end.',
    start: 'Start',
    roll: 'Roll',
    stop: 'Stop',
    stopped: 'stopped',
    secret: 'secret die',
    refusals: { NOT_YOUR_TURN: 'It is not your turn.' } as Record<string, string>,
  },
  pt: {
    title: 'Mygame',
    rules: 'Chegue o mais perto de 21 que tiver coragem. Ninguém vê seus dados até o fim.',
    start: 'Começar',
    roll: 'Rolar',
    stop: 'Parar',
    stopped: 'parou',
    secret: 'dado secreto',
    refusals: { NOT_YOUR_TURN: 'Não é a sua vez.' },
  },
});
