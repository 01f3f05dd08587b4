import { dateFormat } from '../../client/dates.ts';
import { language, words } from '../../client/language.ts';

const time = { hour: 'numeric', minute: '2-digit' } as const;

export const day = dateFormat({ year: 'numeric', month: 'short', day: 'numeric' });
export const moment = dateFormat({
  year: '2-digit',
  month: 'numeric',
  day: 'numeric',
  ...time,
});
export const hour = dateFormat(time);
export const percent = new Intl.NumberFormat(language, { style: 'percent' });

export const b = words({
  en: {
    games: 'Games',
    average: 'Average',
    highGame: 'High game',
    strikes: 'Strikes',
    spares: 'Spares',
    splits: 'Splits spared',
    of: (count: number, chances: number) => `${count} of ${chances}`,
    spared: (count: number, chances: number) => `${count} of ${chances} spared`,
    plot: 'Games and average',
    latest: (count: number) => `The latest ${count} games`,
    score: 'Game',
    running: 'Running average',
    summary: (games: number, low: number, high: number, first: number, last: number) =>
      `Games plotted: ${games}, from ${low} to ${high} pins. The average went from ${first} to ${last}.`,
    leaves: 'Common leaves',
    noLeaves: 'No leave has been recorded. They come from balls entered on the pin diagram.',
    standing: (pins: string) => `Standing: ${pins}`,
    recent: 'Recent games',
    uncounted: 'not counted',
    none: 'No game has been finished under this name.',
    noneCounts: 'None of these games counts for statistics.',
    noneYet: 'No game has been finished yet.',
    csv: 'Download CSV',
    voided: 'voided',
    change: (total: number, when: string) => `Give or void the ${total} of ${when}`,
    game: (total: number, when: string) => `${total} pins, on ${when}.`,
    whose: (name: string) => `It counts for ${name}.`,
    nobodys: "It is a guest's.",
    give: 'Give the game',
    takeBack: "Make it a guest's",
    void: 'Void the game',
    voidSure: 'It leaves the statistics and the high scores. This cannot be undone.',
  },
  pt: {
    games: 'Partidas',
    average: 'Média',
    highGame: 'Melhor partida',
    strikes: 'Strikes',
    spares: 'Spares',
    splits: 'Splits fechados',
    of: (count, chances) => `${count} de ${chances}`,
    spared: (count, chances) => `fechou ${count} de ${chances}`,
    plot: 'Partidas e média',
    latest: (count) => `As últimas ${count} partidas`,
    score: 'Partida',
    running: 'Média acumulada',
    summary: (games, low, high, first, last) =>
      `Partidas no gráfico: ${games}, de ${low} a ${high} pinos. A média foi de ${first} para ${last}.`,
    leaves: 'Sobras mais comuns',
    noLeaves: 'Nenhuma sobra foi registrada. Elas vêm das bolas marcadas no diagrama de pinos.',
    standing: (pins) => `Em pé: ${pins}`,
    recent: 'Últimas partidas',
    uncounted: 'não conta',
    none: 'Nenhuma partida terminou com este nome.',
    noneCounts: 'Nenhuma destas partidas conta para as estatísticas.',
    noneYet: 'Nenhuma partida terminou ainda.',
    csv: 'Baixar CSV',
    voided: 'anulada',
    change: (total, when) => `Atribuir ou anular o ${total} de ${when}`,
    game: (total, when) => `${total} pinos, em ${when}.`,
    whose: (name) => `Ela conta para ${name}.`,
    nobodys: 'Ela é de um visitante.',
    give: 'Atribuir a partida',
    takeBack: 'Deixar como de visitante',
    void: 'Anular a partida',
    voidSure: 'Ela sai das estatísticas e das melhores pontuações. Isso não pode ser desfeito.',
  },
});
