import type { League, Schedule } from '../league.ts';
import { numbersOf } from '../lookups.ts';
import { partsOf, type Meeting, type Points } from './meeting.ts';

export interface Standing extends Points {
  readonly place: number;
  readonly team: number;
  readonly pins: number;
  readonly pinsWithHandicap: number;
}

export type Adjustment = Readonly<{ week: number; team: number; points: number; reason: string }>;

type Weeks = readonly {
  readonly meetings: readonly Meeting[];
  readonly adjustments: readonly Adjustment[];
}[];

/** By the last of their weeks, which stands for those before it, and by how many they are. */
const kept = new WeakMap<object, (readonly Standing[] | undefined)[]>();

/** Of weeks that follow one another. Every screen of a league asks for the same, so they are kept. */
export function standingsOf({ teams }: Pick<League, 'teams'>, weeks: Weeks): readonly Standing[] {
  const last = weeks.at(-1) ?? weeks;
  const known = kept.get(last) ?? [];
  kept.set(last, known);
  return (known[weeks.length] ??= ranked(numbersOf(teams), weeks));
}

/** By points won, then pins with handicap, then team number. Only complete meetings count. */
function ranked(teams: readonly number[], weeks: Weeks): Standing[] {
  const table = new Map(
    teams.map((team) => [team, { team, won: 0, lost: 0, unearned: 0, pins: 0, pinsWithHandicap: 0 }]),
  );
  for (const { team, points } of weeks.flatMap(({ adjustments }) => adjustments)) {
    const row = table.get(team);
    if (row) row.won += partsOf(points);
  }
  const sides = weeks.flatMap(({ meetings }) =>
    meetings.flatMap((each) => (each.complete ? each.sides : [])),
  );
  for (const { team, won, lost, unearned, games } of sides) {
    const row = table.get(team);
    if (!row) continue;
    row.won += won;
    row.lost += lost;
    row.unearned += unearned;
    for (const { scratch, handicap } of games) {
      row.pins += scratch;
      row.pinsWithHandicap += scratch + handicap;
    }
  }
  return [...table.values()]
    .sort((a, b) => b.won - a.won || b.pinsWithHandicap - a.pinsWithHandicap || a.team - b.team)
    .map((row, index) => ({ place: index + 1, ...row }));
}

/** First meets second, third meets fourth. Of an odd number, the last has the bye. */
export function byPosition(standings: readonly Standing[]): Schedule {
  const teams = standings.map(({ team }) => team);
  return teams.length % 2 === 0 ? teams : [...teams, null];
}
