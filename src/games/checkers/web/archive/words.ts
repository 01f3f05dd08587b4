import { words } from '#web/browser/language.ts';
import type { Wording } from '#web/browser/refusals.ts';

export const a = words({
  en: {
    player: 'Player',
    event: 'Event',
    from: 'From',
    to: 'To',
    result: 'Result',
    any: 'Any',
    search: 'Search',
    download: 'Download all as PDN',
    nothing: 'No finished match fits. Names and events are found by whole words.',
    next: 'Next page',
    first: 'First page',
    moves: (count: number) => (count === 1 ? '1 move' : `${count} moves`),
  },
  pt: {
    player: 'Jogador',
    event: 'Evento',
    from: 'De',
    to: 'Até',
    result: 'Resultado',
    any: 'Qualquer',
    search: 'Buscar',
    download: 'Baixar tudo em PDN',
    nothing: 'Nenhuma partida terminada corresponde. Nomes e eventos são buscados por palavras inteiras.',
    next: 'Próxima página',
    first: 'Primeira página',
    moves: (count) => (count === 1 ? '1 lance' : `${count} lances`),
  },
});

export const wording = words<Wording>({
  en: {
    BAD_USER_INPUT: () => 'A player or an event needs a letter or a digit, and a date a year of four digits.',
  },
  pt: {
    BAD_USER_INPUT: () =>
      'Um jogador ou evento precisa de uma letra ou algarismo, e uma data, de um ano de quatro algarismos.',
  },
});
