import type en from './en.ts';

export default {
  bearers: { sitter: 'Lugares em mesas' },
  played: {
    tables: 'Mesas',
    statuses: { OPEN: 'Esperando jogadores', PLAYING: 'Em jogo', OVER: 'Encerrada', ABANDONED: 'Abandonada' },
    left: 'Saiu do jogo',
    placed: (place, of) => `${place}º de ${of}`,
    tied: (place, of) => `Empate em ${place}º de ${of}`,
    against: 'com',
    change: 'Variação do rating',
    open: 'Abrir',
    openTable: (game, code) => `Abrir a mesa ${code} de ${game}`,
  },
  general: {
    section: 'Outros jogos',
    play: 'Jogar',
    ladder: 'Ranking',
    inspector: 'Inspetor',
    noPages: 'Este jogo não tem página neste servidor.',
    nobodyRated: 'Ninguém tem rating neste jogo ainda.',
  },
} satisfies typeof en;
