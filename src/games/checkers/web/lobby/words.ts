import { words } from '#web/browser/language.ts';
import type { Wording } from '#web/browser/refusals.ts';

export const l = words({
  en: {
    open: 'Open challenges',
    none: 'Nobody is waiting for a game.',
    make: 'Offer a game',
    stay: 'You will be taken to the board once someone accepts.',
    against: 'Opponent',
    anyone: 'Anyone',
    ownSide: 'Your side',
    byLot: 'By lot',
    accept: 'Accept',
    acceptOf: (name: string) => `Accept the challenge of ${name}`,
    to: (name: string) => `to ${name}`,
    has: (name: string, side: string) => `${name} has ${side}`,
    who: 'Who is playing?',
    choose: 'Play as them',
    playingAs: (name: string) => `Playing as ${name}`,
    change: 'Someone else',
    needsLink: 'To play here you need a personal link. The front desk hands them out.',
  },
  pt: {
    open: 'Desafios abertos',
    none: 'Ninguém está esperando um jogo.',
    make: 'Lançar um desafio',
    stay: 'Você irá para o tabuleiro assim que alguém aceitar.',
    against: 'Adversário',
    anyone: 'Qualquer um',
    ownSide: 'Seu lado',
    byLot: 'Por sorteio',
    accept: 'Aceitar',
    acceptOf: (name) => `Aceitar o desafio de ${name}`,
    to: (name) => `para ${name}`,
    has: (name, side) => `${name} joga de ${side}`,
    who: 'Quem vai jogar?',
    choose: 'Jogar como essa pessoa',
    playingAs: (name) => `Jogando como ${name}`,
    change: 'Outra pessoa',
    needsLink: 'Para jogar aqui é preciso um link pessoal. A recepção os distribui.',
  },
});

export const wording = words<Wording>({
  en: {
    'no-challenge': () => 'That challenge has lapsed, or was cancelled.',
    'challenge-taken': () => 'That challenge has just been accepted.',
    'same-person': () => 'You cannot play against yourself.',
    'own-challenges': ({ limit }) => `You have ${limit} challenges open. Cancel one first.`,
    'lobby-full': () => 'The lobby is full. Accept one of its challenges.',
    unchosen: () => 'Choose someone from the list. The People page registers newcomers.',
  },
  pt: {
    'no-challenge': () => 'Esse desafio expirou ou foi cancelado.',
    'challenge-taken': () => 'Esse desafio acabou de ser aceito.',
    'same-person': () => 'Você não pode jogar contra si.',
    'own-challenges': ({ limit }) => `Você tem ${limit} desafios abertos. Cancele um antes.`,
    'lobby-full': () => 'O salão está cheio. Aceite um dos desafios.',
    unchosen: () => 'Escolha alguém da lista. A página Pessoas cadastra quem é novo.',
  },
});
