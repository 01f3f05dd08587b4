import type en from './words-en.ts';

export default {
  variation: 'Variante',
  promote: 'Tornar principal',
  promoted: 'Esta agora é a linha principal.',
  prune: 'Apagar daqui',
  pruned: (move) => `Apagado de ${move} em diante.`,
  replaced: 'A nova posição substituiu os lances.',
  full: (most) => `O tabuleiro de estudo guarda ${most} lances. Apague alguns para continuar.`,
  unreadMove: (move) => `O lance ${move} do link não pode ser jogado, e a sua linha termina antes dele.`,
} satisfies typeof en;
