import type { Schedule } from '../league.ts';
import type { Meeting, Points } from './meeting.ts';

export interface Standing extends Points {
  readonly place: number;
  readonly team: number;
  readonly pins: number;
  readonly pinsWithHandicap: number;
}

type Weeks = readonly { readonly meetings: readonly Meeting[] }[];

/** By the last of their weeks, which stands for those before it, and by how many they are. */
const kept = new WeakMap<object, (readonly Standing[] | undefined)[]>();

/** Of weeks that follow one another. Every screen of a league asks for the same, so they are kept. */
export function standingsOf(teams: number, weeks: Weeks): readonly Standing[] {
  const last = weeks.at(-1) ?? weeks;
  const known = kept.get(last) ?? [];
  kept.set(last, known);
  return (known[weeks.length] ??= ranked(teams, weeks));
}

/** By points won, then pins with handicap, then team number. Only complete meetings count. */
function ranked(teams: number, weeks: Weeks): Standing[] {
  const table = Array.from({ length: teams }, (_, index) => ({
    team: index + 1,
    won: 0,
    lost: 0,
    unearned: 0,
    pins: 0,
    pinsWithHandicap: 0,
  }));
  const sides = weeks.flatMap(({ meetings }) =>
    meetings.flatMap((each) => (each.complete ? each.sides : [])),
  );
  for (const { team, won, lost, unearned, games } of sides) {
    const row = table[team - 1];
    if (!row) continue;
    row.won += won;
    row.lost += lost;
    row.unearned += unearned;
    for (const { scratch, handicap } of games) {
      row.pins += scratch;
      row.pinsWithHandicap += scratch + handicap;
    }
  }
  return table
    .sort((a, b) => b.won - a.won || b.pinsWithHandicap - a.pinsWithHandicap || a.team - b.team)
    .map((row, index) => ({ place: index + 1, ...row }));
}

/** First meets second, third meets fourth. Of an odd number, the last has the bye. */
export function byPosition(standings: readonly Standing[]): Schedule {
  const teams = standings.map(({ team }) => team);
  return teams.length % 2 === 0 ? teams : [...teams, null];
}
