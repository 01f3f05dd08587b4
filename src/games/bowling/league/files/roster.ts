import { quote } from '../../../../input/fields.ts';
import { foldCase } from '../../../../input/names.ts';
import { numberNamed, teamOf, type League } from '../rules/league.ts';
import { mostBowlers, perfectGame } from '../rules/limits.ts';
import { columnAmong, nameIn, teamIn } from './cells.ts';
import { badRow, plain, readSheet, type Layout, type Row } from './sheet.ts';

/** What a substitute has for a team. An empty cell could also be one that is merged with the cell above. */
export const substitute = 'Substitute';

const layout: Layout = {
  columnOf: (heading) => columnAmong(heading, 'bowler', 'team', 'team?', 'average', 'average?'),
  isHeader: (columns) => columns.includes('bowler') && columns.includes('team'),
  needs: 'the columns Team and Bowler',
};

const isSubstitute = ({ cells }: Row) =>
  /^(sub|substitute|substitut[oa]|reserva|suplente)s?$/.test(plain(cells.team ?? ''));

/** Its fraction is dropped, as any average's is. */
function averageIn({ number, cells }: Row): number | undefined {
  const value = cells.average;
  if (!value) return undefined;
  const average = Number(/^(\d+)(?:[.,]\d+)?$/.exec(value)?.[1]);
  if (average <= perfectGame && !/^[1-9][.,]\d{3}$/.test(value)) return average;
  throw badRow(number, 'bad-average', `an average is from 0 to ${perfectGame}, not ${quote(value)}.`, {
    value,
  });
}

function readBowlers(text: string) {
  const { rows, ignored } = readSheet(text, layout);
  const seen = new Map<string, number>();
  const bowlers = rows.map((row) => {
    const name = nameIn(row, 'bowler');
    const other = seen.get(foldCase(name));
    if (other) throw badRow(row.number, 'bowler-twice', `${name} is in row ${other} too.`, { name, other });
    if (seen.set(foldCase(name), row.number).size > mostBowlers)
      throw badRow(row.number, 'too-many-bowlers', `a league has at most ${mostBowlers} bowlers.`, {
        limit: mostBowlers,
      });
    if (!row.cells.team)
      throw badRow(
        row.number,
        'team-empty',
        `${name} has no team. Give one in every row, or "${substitute}".`,
        { name },
      );
    return { row, name, enteringAverage: averageIn(row) };
  });
  return { bowlers, ignored };
}

/** A roster as `createLeague` takes it, with the teams in the order in which they first come, or of their numbers where they have only those. */
export function readNewRoster(text: string) {
  const { bowlers, ignored } = readBowlers(text);
  const teams = new Map<string, { name: string; bowlers: object[] }>();
  const substitutes: object[] = [];
  for (const { row, name, enteringAverage = null } of bowlers) {
    const bowler = { name, enteringAverage };
    const team = nameIn(row, 'team');
    if (isSubstitute(row)) substitutes.push(bowler);
    else if (!teams.get(foldCase(team))?.bowlers.push(bowler))
      teams.set(foldCase(team), { name: team, bowlers: [bowler] });
  }
  const all = [...teams.values()];
  if (all.every(({ name }) => /^\d+$/.test(name))) all.sort((a, b) => Number(a.name) - Number(b.name));
  return { teams: all, substitutes, ignored };
}

/** The command that merges a roster into a league, and what it would change. */
export function readRoster(league: League, text: string) {
  const { bowlers, ignored } = readBowlers(text);
  const rows = bowlers.map(({ row, name, enteringAverage }) => {
    const hasNoTeam = isSubstitute(row) && numberNamed(league.teams, nameIn(row, 'team')) === undefined;
    return { row: row.number, name, team: hasNoTeam ? null : teamIn(league, row), enteringAverage };
  });
  const changes = rows.flatMap(({ row, name, team, enteringAverage }) => {
    const number = numberNamed(league.bowlers, name) ?? 0;
    const member = league.bowlers[number - 1];
    const was = member
      ? { team: teamOf(league, number) ?? null, enteringAverage: member.enteringAverage ?? null }
      : null;
    const now = { team, enteringAverage: enteringAverage ?? was?.enteringAverage ?? null };
    return JSON.stringify(was) === JSON.stringify(now)
      ? []
      : [{ row, bowler: member?.name ?? name, was, now }];
  });
  return { command: { type: 'mergeRoster', rows } as const, read: rows.length, changes, ignored };
}
