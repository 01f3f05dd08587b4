import { words } from '#web/browser/language.ts';

export const ratingText = ({ value, provisional }: { value: number; provisional: boolean }) =>
  `${Math.round(value)}${provisional ? '?' : ''}`;

export const r = words({
  en: {
    player: 'Player',
    rating: 'Rating',
    games: 'Games',
    challenge: 'Challenge',
    challengeOf: (name: string) => `Challenge ${name}`,
    nobody: 'Nobody has played a rated match under these rules yet.',
    provisional: 'A rating with ? is provisional: it is from few matches, or from old ones.',
    more: 'Next page',
    from: (games: number) => (games === 1 ? '1 rated match' : `${games} rated matches`),
    summary: (first: number, last: number) => `The rating after each match, from ${first} to ${last}`,
  },
  pt: {
    player: 'Jogador',
    rating: 'Rating',
    games: 'Jogos',
    challenge: 'Desafiar',
    challengeOf: (name) => `Desafiar ${name}`,
    nobody: 'Ninguém jogou valendo rating nestas regras ainda.',
    provisional: 'Um rating com ? é provisório: vem de poucas partidas, ou de partidas antigas.',
    more: 'Próxima página',
    from: (games) => (games === 1 ? '1 partida valendo rating' : `${games} partidas valendo rating`),
    summary: (first, last) => `O rating após cada partida, de ${first} a ${last}`,
  },
});
