import type { Schedule } from './league.ts';
import type { Meeting, Points } from './meeting.ts';

export interface Standing extends Points {
  readonly place: number;
  readonly team: number;
  readonly pins: number;
  readonly pinsWithHandicap: number;
}

/** By points won, then pins with handicap, then team number. Only complete meetings count. */
export function standingsOf(teams: number, weeks: readonly { meetings: readonly Meeting[] }[]): Standing[] {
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
