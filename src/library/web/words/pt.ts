import type en from './en.ts';

export default {
  general: {
    section: 'Outros jogos',
    nobodyRated: 'Ninguém tem rating neste jogo ainda.',
  },
} satisfies typeof en;
