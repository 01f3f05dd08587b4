import { foldCase, tidyName } from '#contract/names.ts';
import type { League } from '../rules/league.ts';
import { noSuchTeam, numberNamed } from '../rules/lookups.ts';
import { inRow, refuse } from './refusals.ts';
import { plain, type Row } from './sheet.ts';

/** The headings that each column may have, in English and in Portuguese. */
const headings = {
  bowler: /^(bowler|player|jogadora?|atleta|(bowlers?|players?|full)?name|nome(completo|d[oa]jogadora?)?)$/,
  first: /^((bowler)?(first|given)(name)?|forename|fname|primeironome|nomeproprio)$/,
  last: /^((bowler)?(last|family)(name)?|surname|lname|sobrenome|ultimonome)$/,
  team: /^(team|teamname|(nomed[ao])?(time|equipe|equipa))$/,
  teamNumber: /^((team|tm|equipe|time)(number|num|no|nr)|(numero|no?)d[ao](equipe|time))$/,
  entering: /^((entering|book)(average|avg|ave)|mediainicial|mediadeentrada)$/,
  average: /^(average|avg|ave|media)$/,
  games: /^(games|gms|partidas|jogos)$/,
  week: /^((week|wk)(number|no|nr)?|semana|rodada)$/,
  position: /^((position|pos)(number|no|nr)?|posicao)$/,
};

/** The columns that every file has. */
export const ofBowler = ['bowler', 'first', 'last', 'team', 'teamNumber', 'position'] as const;

export const columnAmong = (heading: string, ...columns: (keyof typeof headings)[]) =>
  columns.find((column) => headings[column].test(heading));

export const namesBowler = (columns: readonly string[]) =>
  columns.includes('bowler') || (columns.includes('first') && columns.includes('last'));

/** Beside a column of whole names, their parts say nothing more. */
export const partsOfName = (columns: readonly string[]) =>
  columns.includes('bowler') && columns.includes('first') ? ['first', 'last'] : [];

/** "Nome" is a whole name or, beside "Sobrenome", a first one. */
function bowlerText({ cells: { bowler, first = bowler ?? '', last = '' } }: Row): string {
  const isWhole =
    bowler !== undefined && ` ${foldCase(bowler)} `.replace(',', ' ').includes(` ${foldCase(last)} `);
  return isWhole ? first : `${first} ${last}`;
}

export function nameIn(row: Row, column: 'bowler' | 'team'): string {
  const given = column === 'bowler' ? bowlerText(row) : (row.cells.team ?? '');
  const name = tidyName(given);
  if (name !== undefined) return name;
  throw inRow(row.number, refuse.badName(column, given.trim()));
}

/** League software fills an empty position with a bowler of this name. */
export const isVacancy = (row: Row) => /^((vacant|vacancy|vag[ao])\d*){1,2}$/.test(plain(bowlerText(row)));

/** NaN where the text is no whole number. */
const wholeIn = (text = '') => Number(/^(\d+)(?:[.,]0{1,2})?$/.exec(text)?.[1]);

/** Undefined for an empty cell, and for the position 0 that a substitute has. */
export function numberIn(
  { number, cells }: Row,
  column: 'week' | 'position',
  max: number,
): number | undefined {
  const value = cells[column];
  const found = wholeIn(value);
  if (!value || (column === 'position' && found === 0)) return undefined;
  if (found >= 1 && found <= max) return found;
  throw inRow(number, refuse.badNumber(column, value, max));
}

export const hasTeam = ({ cells }: Row) => Boolean(cells.team) || Boolean(cells.teamNumber);

/** From its own column, or else from a Team that is a number. NaN where the row has none. */
export const teamNumberIn = ({ cells }: Row) => wholeIn(cells.teamNumber ? cells.teamNumber : cells.team);

export const teamNameIn = (row: Row) =>
  nameIn(row.cells.team ? row : { ...row, cells: { team: row.cells.teamNumber } }, 'team');

/** A team is given by its name, or else by its number. */
export function teamIn({ teams }: League, row: Row): number {
  const name = teamNameIn(row);
  const team = (row.cells.team ? numberNamed(teams, name) : undefined) ?? teamNumberIn(row);
  if (team >= 1 && !noSuchTeam({ teams }, team)) return team;
  throw inRow(row.number, refuse.noTeam(name));
}
