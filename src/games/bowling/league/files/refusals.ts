import { quote } from '#contract/fields.ts';
import { longestName } from '#contract/names.ts';
import { bad, Refused, withDetails, type Refusal, type RefusalTable } from '#contract/refusal.ts';
import { mostBowlers, perfectGame } from '../rules/limits.ts';

const file = <Reason extends string, Own extends object = object>(reason: Reason, own?: Own) =>
  bad('file', reason, own);

/** Those whose message starts in lower case are for `inRow`. */
export const refuse = {
  noHeader: (needs: string) =>
    file('no-header').saying(`The file has no header row with ${needs}. Is it saved as CSV?`),
  noRows: () => file('no-rows').saying('The file has no rows under its header.'),
  openQuote: () => file('open-quote').saying('a quotation mark opens a cell, and none closes it.'),
  columnTwice: (value: string) =>
    file('column-twice', { value }).saying(`${quote(value)} says the same as a column before it.`),
  extraCells: () =>
    file('extra-cells').saying(
      'it has more cells than the header. A cell with the separator in it needs quotation marks.',
    ),
  badName: (of: 'bowler' | 'team', given: string) =>
    file(`bad-${of}`).saying(
      `a ${of}'s name takes 1 to ${longestName} characters, on one line, not ${quote(given)}.`,
    ),
  badNumber: (of: 'week' | 'position', value: string, max: number) =>
    file(`bad-${of}`, { value, max }).saying(`the ${of} must be from 1 to ${max}, not ${quote(value)}.`),
  noTeam: (value: string) => file('no-team', { value }).saying(`the league has no team ${quote(value)}.`),

  badAverage: (value: string) =>
    file('bad-average', { value }).saying(`an average is from 0 to ${perfectGame}, not ${quote(value)}.`),
  bowlerTwice: (name: string, other: number) =>
    file('bowler-twice', { name, other }).saying(`${name} is in row ${other} too.`),
  tooManyBowlers: () =>
    file('too-many-bowlers', { limit: mostBowlers }).saying(`a league has at most ${mostBowlers} bowlers.`),
  teamEmpty: (name: string, substitute: string) =>
    file('team-empty', { name }).saying(`${name} has no team. Give one in every row, or "${substitute}".`),
  teamDiffers: (other: number) =>
    file('team-differs', { other }).saying(`row ${other} gives this team another name or number.`),

  noGame: (value: number, max: number) =>
    file('no-game', { value, max }).saying(`there is no game ${value}: the last is ${max}.`),
  badScore: (game: number, value: string) =>
    file('bad-score', { game, value }).saying(
      `game ${game} is ${quote(value)}. A score is 1 to ${perfectGame}, A for absent, V for vacant, or T and the pins for the team only.`,
    ),
  noBowler: (name: string) =>
    file('no-bowler', { name }).saying(`no bowler in this league is named ${quote(name)}.`),
  weekEmpty: () =>
    file('week-empty').saying('it has no week. Give one in every row, in a column named Week.'),
  teamNeeded: () =>
    file('team-needed').saying('it has no team. Give one in every row, in a column named Team.'),
  teamFull: (team: number, week: number) =>
    file('team-full', { team, week }).saying(
      `team ${team} has no free position in week ${week}. To replace a score, add a column named Position.`,
    ),
  positionTwice: (game: number, other: number) =>
    file('position-twice', { game, other }).saying(`row ${other} has game ${game} of that position too.`),
  tooManyScores: (limit: number) =>
    file('too-many-scores', { limit }).saying(`A file has at most ${limit} scores.`),
} satisfies RefusalTable;

export const inRow = (row: number, refusal: Refusal) =>
  new Refused(withDetails(refusal, { row }, `Row ${row}: `));
