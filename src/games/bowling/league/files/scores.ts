import type { Pause } from '#api/slices.ts';
import { Refused, type Details } from '#contract/refusal.ts';
import type { Entry } from '../rules/events.ts';
import type { League, Score } from '../rules/league.ts';
import { nameOf, numberNamed, scoresOf, teamOf } from '../rules/lookups.ts';
import { mostScoresAtOnce } from '../rules/limits.ts';
import { lineUpOf } from '../rules/line-up.ts';
import { readScore, writeScore, type Written } from '../rules/notation.ts';
import { scoreAt } from '../rules/evolve.ts';
import { isNew } from '../rules/scores.ts';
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
} from './cells.ts';
import { inRow, refuse } from './refusals.ts';
import { readSheet, type Layout, type Row } from './sheet.ts';

const layout: Layout = {
  columnOf: (heading) =>
    columnAmong(heading, ...ofBowler, 'week') ??
    /^(?:game|gm|g|score|jogo|j|linha|partida)(?:number)?0*([1-9]\d?)$/.exec(heading)?.[1],
  isHeader: (columns) => namesBowler(columns) && columns.some(Number),
  spare: partsOfName,
  needs: 'the columns Bowler, Game 1, Game 2 and so on',
};

/** One bowler's games for one team in one week. */
interface Line {
  readonly row: number;
  readonly week: number;
  readonly team: number;
  readonly position: number | undefined;
  readonly bowler: number | undefined;
  readonly games: readonly (Written & { readonly game: number })[];
}

type Placed = Entry & { readonly row: number };

/** League software writes 0 for a game that was not bowled. */
const isZero = (value = '') => /^0+([.,]0+)?$/.test(value);

function gamesIn(row: Row, most: number): Line['games'] {
  const { number, cells } = row;
  return Object.entries(cells).flatMap(([column, value]) => {
    const game = Number(column);
    if (!game || !value || isZero(value) || /^[-–—]+$/.test(value)) return [];
    if (game > most) throw inRow(number, refuse.noGame(game, most));
    const score = readScore(value);
    if (score) return [isVacancy(row) ? { game, kind: 'VACANT' } : { game, ...score }];
    throw inRow(number, refuse.badScore(game, value));
  });
}

/** Only a vacancy needs no bowler. */
function bowlerIn(league: League, row: Row): number {
  const name = nameIn(row, 'bowler');
  const bowler = numberNamed(league.bowlers, name);
  if (bowler) return bowler;
  throw inRow(row.number, refuse.noBowler(name));
}

function lineIn(league: League, row: Row, usualWeek: number | undefined): Line[] {
  const { terms } = league.settings;
  const games = gamesIn(row, terms.games);
  if (games.length === 0) return [];
  const week = 'week' in row.cells ? numberIn(row, 'week', league.weeks.length) : usualWeek;
  if (!week) throw inRow(row.number, refuse.weekEmpty());
  const bowler = games.every(({ kind }) => kind === 'VACANT') ? undefined : bowlerIn(league, row);
  const has = (team: number) =>
    scoresOf(league.weeks[week - 1]?.teams[team]).some((each) => each.bowler === bowler);
  const usualTeam = (number: number) =>
    league.teams.findIndex((_, index) => has(index + 1)) + 1 || teamOf(league, number);
  const hasColumn = 'team' in row.cells || 'teamNumber' in row.cells;
  const team = hasColumn ? hasTeam(row) && teamIn(league, row) : bowler && usualTeam(bowler);
  if (!team) throw inRow(row.number, refuse.teamNeeded());
  return [
    { row: row.number, week, team, position: numberIn(row, 'position', terms.teamSize), bowler, games },
  ];
}

/**
 * A row without a position goes where its bowler has a score already or is in the line-up, or else to the first that is free in its
 * games. The order of a whole team's rows comes before its usual line-up.
 */
function place(league: League, lines: readonly Line[]): Placed[] {
  const placed = new Map<string, Placed>();
  const positions = Array.from({ length: league.settings.terms.teamSize }, (_, index) => index + 1);
  const key = ({ week, team }: Line, game: number, position: number) => `${week} ${team} ${game} ${position}`;
  const stored = ({ week, team }: Line, game: number, position: number) =>
    scoreAt(league, { week, team, game, position });
  const sizes = new Map<string, number>();
  for (const line of lines) sizes.set(key(line, 0, 0), (sizes.get(key(line, 0, 0)) ?? 0) + 1);
  const usualOf = (line: Line) => {
    const week = league.weeks[line.week - 1];
    if (!week || (sizes.get(key(line, 0, 0)) ?? 0) >= positions.length) return [];
    return lineUpOf(league, week, line.team).map((starter, index) =>
      line.games.some(({ game }) => stored(line, game, index + 1)) ? null : starter,
    );
  };
  const ownOf = (line: Line) => {
    const { week, team, bowler } = line;
    const { games = [], lineUp = usualOf(line) } = league.weeks[week - 1]?.teams[team] ?? {};
    return [...games, lineUp].flatMap((game) =>
      positions.filter((position) => game[position - 1] && game[position - 1]?.bowler === bowler),
    );
  };
  const positionOf = (line: Line) => {
    const isOpen = (position: number) =>
      line.games.every(({ game }) => !placed.has(key(line, game, position)));
    const isEmpty = (position: number) => line.games.every(({ game }) => !stored(line, game, position));
    return ownOf(line).find(isOpen) ?? positions.filter(isOpen).find(isEmpty);
  };
  const turnOf = (line: Line) => (line.position ? 0 : ownOf(line).length > 0 ? 1 : 2);
  for (const line of [0, 1, 2].flatMap((turn) => lines.filter((each) => turnOf(each) === turn))) {
    const { row, week, team, bowler } = line;
    const position = line.position ?? positionOf(line);
    if (!position) throw inRow(row, refuse.teamFull(team, week));
    for (const { game, kind, pins } of line.games) {
      const other = placed.get(key(line, game, position))?.row;
      if (other) throw inRow(row, refuse.positionTwice(game, other));
      const score = { kind, pins, bowler: kind === 'VACANT' ? undefined : bowler };
      placed.set(key(line, game, position), { row, week, team, game, position, score });
    }
  }
  return [...placed.values()].sort((a, b) => a.row - b.row);
}

/** The command that records a file's scores, and what it would change. An empty cell leaves a score as it is. */
export async function readScores(league: League, text: string, week: number | undefined, pause: Pause) {
  const { rows, ignored } = readSheet(text, layout);
  const lines: Line[] = [];
  for (const row of rows) {
    await pause();
    lines.push(...lineIn(league, row, week));
  }
  const entries = place(league, lines);
  await pause();
  if (entries.length > mostScoresAtOnce) throw new Refused(refuse.tooManyScores(mostScoresAtOnce));
  const named = (score: Score | null) => (score?.bowler === undefined ? null : nameOf(league, score.bowler));
  const shown = (score: Score | null) => score && { bowler: named(score), score: writeScore(score) };
  const scores = entries.map(({ score, ...where }) => ({
    ...where,
    score: { ...score, bowler: named(score) },
  }));
  const changes = entries
    .filter((entry) => isNew(league, entry))
    .map(({ score, ...where }) => ({ ...where, was: shown(scoreAt(league, where)), now: shown(score) }));
  /** The last row that a refusal of the rules is about. */
  const rowOf = ({ week: number, team, game, name }: Details) =>
    entries.findLast(
      (each) =>
        each.week === number &&
        each.team === team &&
        (game ?? each.game) === each.game &&
        (name ?? named(each.score)) === named(each.score),
    )?.row;
  const zeros = rows.flatMap(({ cells }) =>
    Object.keys(cells).filter((column) => Number(column) && isZero(cells[column])),
  ).length;
  const command = { type: 'amendScores', scores, file: true } as const;
  return { command, read: entries.length, changes, ignored, zeros, rowOf };
}
