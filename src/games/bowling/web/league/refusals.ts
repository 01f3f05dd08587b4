import { words } from '#web/browser/language.ts';
import type { Wording } from '#web/browser/refusals.ts';

const causes = words<Wording>({
  en: {
    'no-league': () => `There is no league at this address.`,
    'league-taken': () => `Another league has that short name. Choose a different one.`,
    'no-bowler': ({ name }) => `No bowler in this league is named ${name}.`,
    'no-team': ({ value }) => `The league has no team ${value}.`,
    'no-week': ({ value, min, max }) => `Week ${value} is not one of the weeks from ${min} to ${max}.`,
    'no-game': ({ value, max }) => `There is no game ${value}: the last is ${max}.`,
    'name-taken': ({ name }) => `Two bowlers would be named ${name}. Tell them apart, as with an initial.`,
    'team-taken': ({ name }) => `Two teams would be named ${name}.`,
    'person-taken': ({ name }) => `That person is in the league as ${name}.`,
    'two-positions': ({ name }) => `${name} has two positions in one game.`,
    'two-teams': ({ name, other }) => `${name} is with team ${other} that week.`,
    'no-meeting': ({ team, week }) => `Team ${team} has no meeting in week ${week}.`,
    'lane-twice': ({ alley }) => `Lane ${alley} is given twice.`,
    'too-few-lanes': ({ min, value }) => `This needs ${min} lanes or more, in pairs, and there are ${value}.`,
    'no-lanes': () => `This league has no lanes. Give it some under Rules.`,
    'line-up-too-large': ({ max }) => `A legal line-up is at most ${max}, the size of a team.`,
    'season-begun': () => `The size of a team and the number of games cannot change once a week has begun.`,
    'week-begun': ({ week }) => `Week ${week} has begun, so it stays as it is.`,
    'on-lanes': () => `That meeting is on its lanes. Clear its pair first, or move it from its keypad.`,
    'meeting-over': () => `That meeting has every score already.`,
    'not-pairs': () => `Every pair of lanes needs a team.`,
    'bad-list': ({ value }) => `"${value}" is not a list such as 1-8, or 7, 14.`,
    'bad-score': ({ game, value }) =>
      `Game ${game} is "${value}". A score is 0 to 300, A, V, or T and the pins.`,
    unnamed: () => `A score needs its bowler. For a position with nobody in it, type V.`,
    'too-large': () => `The file is larger than 1 MB.`,
    'no-header': () => `The file has no header row with the columns that it needs. Is it saved as CSV?`,
    'no-rows': () => `The file has no rows under its header.`,
    'open-quote': () => `A quotation mark opens a cell, and none closes it.`,
    'column-twice': ({ value }) => `"${value}" says the same as a column before it.`,
    'extra-cells': () =>
      `It has more cells than the header. A cell with the separator in it needs quotation marks.`,
    'bad-bowler': () => `A bowler's name takes 1 to 60 characters, on one line.`,
    'bad-team': () => `A team's name takes 1 to 60 characters, on one line.`,
    'bad-week': ({ value, max }) => `The week must be from 1 to ${max}, not "${value}".`,
    'bad-position': ({ value, max }) => `The position must be from 1 to ${max}, not "${value}".`,
    'bad-average': ({ value }) => `An average is from 0 to 300, not "${value}".`,
    'bowler-twice': ({ name, other }) => `${name} is in row ${other} too.`,
    'team-empty': ({ name }) => `${name} has no team. Give one in every row, or "Substitute".`,
    'team-differs': ({ other }) => `Row ${other} gives this team another name or number.`,
    'team-needed': () => `It has no team. Give one in every row, in a column named Team.`,
    'week-empty': () => `It has no week. Give one in every row.`,
    'team-full': ({ team, week }) =>
      `Team ${team} has no free position in week ${week}. To replace a score, add a column named Position.`,
    'position-twice': ({ game, other }) => `Row ${other} has game ${game} of that position too.`,
    'too-many-bowlers': ({ limit }) => `A league has at most ${limit} bowlers.`,
    'too-many-teams': ({ limit }) => `A league has at most ${limit} teams.`,
    'too-many-scores': ({ limit }) => `A file has at most ${limit} scores.`,
  },
  pt: {
    'no-league': () => `Não há liga neste endereço.`,
    'league-taken': () => `Outra liga já tem esse nome curto. Escolha outro.`,
    'no-bowler': ({ name }) => `Nenhum jogador desta liga se chama ${name}.`,
    'no-team': ({ value }) => `A liga não tem a equipe ${value}.`,
    'no-week': ({ value, min, max }) => `A semana ${value} não está entre as semanas ${min} e ${max}.`,
    'no-game': ({ value, max }) => `Não há partida ${value}: a última é a ${max}.`,
    'name-taken': ({ name }) =>
      `Dois jogadores se chamariam ${name}. Diferencie-os, com uma inicial, por exemplo.`,
    'team-taken': ({ name }) => `Duas equipes se chamariam ${name}.`,
    'person-taken': ({ name }) => `Essa pessoa já está na liga como ${name}.`,
    'two-positions': ({ name }) => `${name} tem duas posições em uma mesma partida.`,
    'two-teams': ({ name, other }) => `${name} está com a equipe ${other} nessa semana.`,
    'no-meeting': ({ team, week }) => `A equipe ${team} não tem confronto na semana ${week}.`,
    'lane-twice': ({ alley }) => `A pista ${alley} aparece duas vezes.`,
    'too-few-lanes': ({ min, value }) => `São necessárias ${min} pistas ou mais, em pares, e há ${value}.`,
    'no-lanes': () => `Esta liga não tem pistas. Indique-as em Regras.`,
    'line-up-too-large': ({ max }) => `O mínimo de presentes é no máximo ${max}, o tamanho da equipe.`,
    'season-begun': () =>
      `O tamanho da equipe e o número de partidas não mudam depois que uma semana começou.`,
    'week-begun': ({ week }) => `A semana ${week} já começou, e por isso fica como está.`,
    'on-lanes': () => `Esse confronto está nas pistas. Libere o par antes, ou troque-o pelo teclado.`,
    'meeting-over': () => `Esse confronto já tem todos os placares.`,
    'not-pairs': () => `Todo par de pistas precisa de uma equipe.`,
    'bad-list': ({ value }) => `"${value}" não é uma lista como 1-8, ou 7, 14.`,
    'bad-score': ({ game, value }) =>
      `A partida ${game} está como "${value}". Um placar é de 0 a 300, A, V, ou T e os pinos.`,
    unnamed: () => `Um placar precisa do seu jogador. Para uma posição sem ninguém, digite V.`,
    'too-large': () => `O arquivo tem mais de 1 MB.`,
    'no-header': () =>
      `O arquivo não tem uma linha de títulos com as colunas necessárias. Ele foi salvo como CSV?`,
    'no-rows': () => `O arquivo não tem linhas abaixo dos títulos.`,
    'open-quote': () => `Aspas abrem uma célula, e nenhuma a fecha.`,
    'column-twice': ({ value }) => `"${value}" diz o mesmo que uma coluna anterior.`,
    'extra-cells': () =>
      `Há mais células do que títulos. Uma célula que contém o separador precisa de aspas.`,
    'bad-bowler': () => `O nome de um jogador tem de 1 a 60 caracteres, em uma linha.`,
    'bad-team': () => `O nome de uma equipe tem de 1 a 60 caracteres, em uma linha.`,
    'bad-week': ({ value, max }) => `A semana deve ser de 1 a ${max}, e não "${value}".`,
    'bad-position': ({ value, max }) => `A posição deve ser de 1 a ${max}, e não "${value}".`,
    'bad-average': ({ value }) => `Uma média é de 0 a 300, e não "${value}".`,
    'bowler-twice': ({ name, other }) => `${name} também está na linha ${other}.`,
    'team-empty': ({ name }) => `${name} está sem equipe. Indique uma em cada linha, ou "Reserva".`,
    'team-differs': ({ other }) => `A linha ${other} dá a esta equipe outro nome ou número.`,
    'team-needed': () => `Falta a equipe. Indique uma em cada linha, em uma coluna chamada Equipe.`,
    'week-empty': () => `Falta a semana. Indique uma em cada linha.`,
    'team-full': ({ team, week }) =>
      `A equipe ${team} não tem posição livre na semana ${week}. Para trocar um placar, inclua uma coluna chamada Posição.`,
    'position-twice': ({ game, other }) => `A linha ${other} também tem a partida ${game} dessa posição.`,
    'too-many-bowlers': ({ limit }) => `Uma liga tem no máximo ${limit} jogadores.`,
    'too-many-teams': ({ limit }) => `Uma liga tem no máximo ${limit} equipes.`,
    'too-many-scores': ({ limit }) => `Um arquivo tem no máximo ${limit} placares.`,
  },
});

const inRow = words({ en: (row: string) => `Row ${row}: `, pt: (row: string) => `Linha ${row}: ` });

/** A refusal of a file begins with its row. */
export const wording: Wording = Object.fromEntries(
  Object.entries(causes).map(([reason, word]) => [
    reason,
    (details: Record<string, string>) => (details.row ? inRow(details.row) : '') + (word?.(details) ?? ''),
  ]),
);
