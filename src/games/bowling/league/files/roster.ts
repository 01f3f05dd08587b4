import { foldCase } from '#contract/names.ts';
import type { League } from '../rules/league.ts';
import { numberNamed, teamOf } from '../rules/lookups.ts';
import { mostBowlers, perfectGame } from '../rules/limits.ts';
import { merged } from '../rules/roster/roster.ts';
import { season } from '../rules/season/season.ts';
import {
  columnAmong,
  hasTeam,
  isVacancy,
  nameIn,
  namesBowler,
  numberIn,
  ofBowler,
  partsOfName,
  teamIn,
  teamNameIn,
  teamNumberIn,
} from './cells.ts';
import { inRow, refuse } from './refusals.ts';
import { plain, readSheet, type Layout, type Row } from './sheet.ts';

/** What a substitute has for a team. An empty cell could also be one that is merged with the cell above. */
export const substitute = 'Substitute';

/** Games only choose between two averages. */
function spareAverages(columns: readonly string[]): string[] {
  if (!columns.includes('entering') || !columns.includes('average')) return ['games'];
  return columns.includes('games') ? [] : ['average'];
}

const layout: Layout = {
  columnOf: (heading) => columnAmong(heading, ...ofBowler, 'entering', 'average', 'games'),
  isHeader: (columns) => namesBowler(columns) && (columns.includes('team') || columns.includes('teamNumber')),
  spare: (columns) => [...partsOfName(columns), ...spareAverages(columns)],
  needs: 'the columns Team and Bowler',
};

const isSubstitute = (row: Row) =>
  teamNumberIn(row) === 0 ||
  /^(sub|substitute|substitut[oa]|reserva|suplente)s?$/.test(plain(row.cells.team ?? ''));

/** Its fraction is dropped, as any average's is. League software writes 0 for none. */
function averageIn({ number, cells }: Row, column: 'entering' | 'average'): number | undefined {
  const value = cells[column];
  if (!value || /^([-–—]+|n\/a|none)$/i.test(value)) return undefined;
  const average = Number(/^(\d+)(?:[.,]\d+)?$/.exec(value)?.[1]);
  if (average <= perfectGame && !/^[1-9][.,]\d{3}$/.test(value)) return average || undefined;
  throw inRow(number, refuse.badAverage(value));
}

/** Games that this league does not have are another season's, and the average that they gave is the one to enter with. */
function enteringIn(row: Row, hasBowledHere: boolean): number | undefined {
  if (!('entering' in row.cells)) return averageIn(row, 'average');
  const final = !hasBowledHere && Number(row.cells.games) !== 0 ? averageIn(row, 'average') : undefined;
  return final ?? averageIn(row, 'entering');
}

function readBowlers(text: string) {
  const { rows, ignored } = readSheet(text, layout);
  const seen = new Map<string, number>();
  const bowlers = rows
    .filter((row) => !isVacancy(row))
    .map((row) => {
      const name = nameIn(row, 'bowler');
      const other = seen.get(foldCase(name));
      if (other) throw inRow(row.number, refuse.bowlerTwice(name, other));
      if (seen.set(foldCase(name), row.number).size > mostBowlers)
        throw inRow(row.number, refuse.tooManyBowlers());
      if (!hasTeam(row)) throw inRow(row.number, refuse.teamEmpty(name, substitute));
      return { row, name, place: numberIn(row, 'position', mostBowlers) };
    });
  return { rows, bowlers, ignored };
}

/** The file's teams, and each row's. They are in the order of their numbers where all have one, and else as they first come. */
function teamsIn(rows: readonly Row[]) {
  const teams: { name: string; number: number; rows: Row[] }[] = [];
  const known = new Map<string | number, (typeof teams)[number]>();
  // A team named BYE, with nobody in it, is how league software evens an odd number.
  const isBye = (row: Row) => isVacancy(row) && plain(row.cells.team ?? '') === 'bye';
  for (const row of rows.filter((each) => hasTeam(each) && !isSubstitute(each) && !isBye(each))) {
    const [name, number] = [teamNameIn(row), teamNumberIn(row)];
    const team = known.get(foldCase(name)) ?? known.get(number) ?? { name, number, rows: [] };
    const other = team.rows[0]?.number;
    const isRenamed = row.cells.team && foldCase(name) !== foldCase(team.name);
    if (other && (isRenamed || (number && team.number && number !== team.number)))
      throw inRow(row.number, refuse.teamDiffers(other));
    if (team.rows.push(row) === 1) teams.push(team);
    known.set(foldCase(name), team).set(number || foldCase(name), team);
  }
  return teams.every(({ number }) => number) ? teams.sort((a, b) => a.number - b.number) : teams;
}

/** A roster as `createLeague` takes it. */
export function readNewRoster(text: string) {
  const { rows, bowlers, ignored } = readBowlers(text);
  const members = new Map(bowlers.map((bowler) => [bowler.row, bowler]));
  const membersIn = (own: readonly Row[]) =>
    own
      .flatMap((row) => members.get(row) ?? [])
      .sort((a, b) => (a.place ?? mostBowlers) - (b.place ?? mostBowlers))
      .map(({ row, name }) => ({ name, enteringAverage: enteringIn(row, false) ?? null }));
  return {
    teams: teamsIn(rows).map((team) => ({ name: team.name, bowlers: membersIn(team.rows) })),
    substitutes: membersIn(rows.filter(isSubstitute)),
    ignored,
  };
}

/** The command that merges a roster into a league, and what it would change. */
export function readRoster(league: League, text: string) {
  const { bowlers, ignored } = readBowlers(text);
  const tallies = season(league).at(-1)?.tallies ?? [];
  const rows = bowlers.map(({ row, name, place }) => {
    const hasNoTeam = isSubstitute(row) && numberNamed(league.teams, teamNameIn(row)) === undefined;
    const hasBowledHere = Boolean(tallies[(numberNamed(league.bowlers, name) ?? 0) - 1]?.games);
    const enteringAverage = enteringIn(row, hasBowledHere);
    return { row: row.number, name, team: hasNoTeam ? null : teamIn(league, row), place, enteringAverage };
  });
  const after = merged(league, rows);
  const changes = rows.flatMap(({ row, name, place }) => {
    const number = numberNamed(after.bowlers, name) ?? 0;
    const [was, now] = [league, after].map((roster) => {
      const [member, team] = [roster.bowlers[number - 1], teamOf(roster, number)];
      const position = place && team && (roster.teams[team - 1]?.bowlers.indexOf(number) ?? 0) + 1;
      return member
        ? { team: team ?? null, position, enteringAverage: member.enteringAverage ?? null }
        : null;
    });
    return JSON.stringify(was) === JSON.stringify(now)
      ? []
      : [{ row, bowler: after.bowlers[number - 1]?.name, was, now }];
  });
  return { command: { type: 'mergeRoster', rows } as const, read: rows.length, changes, ignored };
}
