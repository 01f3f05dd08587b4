import { quote } from '../../../../input/fields.ts';
import { longestName, tidyName } from '../../../../input/names.ts';
import { numberNamed, type League } from '../rules/league.ts';
import { badRow, type Row } from './sheet.ts';

/** The headings that each column may have, in English and in Portuguese. */
const headings = {
  bowler: /^(bowler|bowlername|name|player|nome|jogadora?|atleta)$/,
  team: /^(team|teamname|time|equipe|equipa)$/,
  'team?': /^(team(number|no|nr)|(numero|no?)d[ao](equipe|time))$/,
  average: /^((entering|book)(average|avg)|mediainicial|mediadeentrada)$/,
  'average?': /^(average|avg|media)$/,
  week: /^(week|wk|semana|rodada)$/,
  position: /^(position|pos|posicao)$/,
};

export const columnAmong = (heading: string, ...columns: (keyof typeof headings)[]) =>
  columns.find((column) => headings[column].test(heading));

export function nameIn({ number, cells }: Row, column: 'bowler' | 'team'): string {
  const name = tidyName(cells[column] ?? '');
  if (name !== undefined) return name;
  throw badRow(
    number,
    `bad-${column}`,
    `a ${column}'s name takes 1 to ${longestName} characters, on one line.`,
  );
}

/** Undefined for an empty cell. */
export function numberIn(
  { number, cells }: Row,
  column: 'week' | 'position',
  max: number,
): number | undefined {
  const value = cells[column];
  if (!value) return undefined;
  const found = Number(/^(\d+)(?:[.,]0{1,2})?$/.exec(value)?.[1]);
  if (found >= 1 && found <= max) return found;
  throw badRow(number, `bad-${column}`, `the ${column} must be from 1 to ${max}, not ${quote(value)}.`, {
    value,
    max,
  });
}

/** A team is given by its name, or else by its number. */
export function teamIn({ teams }: League, row: Row): number {
  const name = nameIn(row, 'team');
  const team = numberNamed(teams, name) ?? Number(/^(\d+)(?:[.,]0{1,2})?$/.exec(name)?.[1]);
  if (team >= 1 && team <= teams.length) return team;
  throw badRow(row.number, 'no-team', `the league has no team ${quote(name)}.`, { value: name });
}
