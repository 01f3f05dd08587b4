import { Refusal, wouldOverwrite } from '#contract/refusal.ts';
import { sameData } from '#contract/same-data.ts';
import type { CommandOf } from './commands.ts';
import type { ScoreInput } from './inputs.ts';
import type { Event } from './events.ts';
import type { League, Starter, Week } from './league.ts';
import { hasEveryScore, isOut, lineUpSetIn, noSuchTeam, teamOf, nameOf, numberNamed } from './lookups.ts';
import { refuse, type Where } from './refusals.ts';

/** Who is meant, by number. `field` is where the call has them. */
export function starterFrom(
  league: League,
  { bowler: name, kind }: Omit<ScoreInput, 'pins'>,
  field: string,
): Starter | Refusal {
  if (kind === 'VACANT') return name === undefined ? { kind } : refuse.vacancyNamed(field);
  if (name === undefined) return refuse.unnamed(`${field}.bowler`);
  const bowler = numberNamed(league.bowlers, name);
  return bowler === undefined ? refuse.noBowler(name) : { kind, bowler };
}

/** The team, other than this one, that each bowler is with in a week: by its scores, and by its line-up where `holds`. */
export function takenBy(
  league: League,
  week: Week,
  team: number,
  holds: (other: number) => boolean = () => true,
  among?: ReadonlySet<number | undefined>,
): Map<number | undefined, number> {
  const taken = new Map<number | undefined, number>();
  const number = league.weeks.indexOf(week) + 1;
  for (const [key, own] of Object.entries(week.teams)) {
    const other = Number(key);
    if (other === team || isOut(league, other, number)) continue;
    const lineUp = !hasEveryScore(own) && holds(other) ? (lineUpSetIn(week, other) ?? []) : [];
    for (const row of [lineUp, ...(own?.games ?? [])])
      for (const each of row)
        if (each?.bowler !== undefined && (among?.has(each.bowler) ?? true)) taken.set(each.bowler, other);
  }
  return taken;
}

/** A bowler has one position in a game, and one team in a week. */
export function faultOfGame(
  league: League,
  starters: readonly (Starter | null)[],
  taken: ReadonlyMap<number | undefined, number>,
  where: Where,
): Refusal | undefined {
  const bowlers = starters.flatMap((each) => each?.bowler ?? []);
  for (const [index, bowler] of bowlers.entries()) {
    const [name, other] = [nameOf(league, bowler), taken.get(bowler)];
    if (bowlers.indexOf(bowler) < index) return refuse.twoPositions(where, name);
    if (other !== undefined) return refuse.twoTeams(where, name, other);
  }
  return undefined;
}

/** The one that was set, or else the first of the team's own bowlers who are not with another team this week. */
export function lineUpOf(league: League, week: Week, team: number): readonly Starter[] {
  const set = lineUpSetIn(week, team);
  if (set) return set;
  const taken = takenBy(league, week, team);
  const free = league.teams[team - 1]?.bowlers.filter((bowler) => !taken.has(bowler)) ?? [];
  return Array.from({ length: league.settings.terms.teamSize }, (_, index): Starter => {
    const bowler = free[index];
    return bowler === undefined ? { kind: 'VACANT' } : { kind: 'BOWLED', bowler };
  });
}

export function wrongCount(
  field: string,
  what: 'games' | 'positions',
  given: number,
  wanted: number,
): Refusal | undefined {
  return given === wanted ? undefined : refuse.wrongCount(field, what, given, wanted);
}

export function setLineUp(
  league: League,
  week: Week,
  command: CommandOf<'setLineUp'>,
): Event | null | Refusal {
  const { team, week: number } = command;
  const fault =
    noSuchTeam(league, team) ??
    wrongCount('lineUp', 'positions', command.lineUp.length, league.settings.terms.teamSize);
  if (fault) return fault;
  const lineUp: Starter[] = [];
  for (const [index, given] of command.lineUp.entries()) {
    const starter = starterFrom(league, given, `lineUp.${index}`);
    if (starter instanceof Refusal) return starter;
    lineUp.push(starter);
  }
  if (sameData(lineUp, lineUpSetIn(week, team))) return null;
  const seen = command.ifLineUp?.map((given) => starterFrom(league, given, 'ifLineUp'));
  const where = { field: 'lineUp', week: number, team };
  const overrules = wouldOverwrite('ifLineUp', { seen, now: lineUpOf(league, week, team), wanted: lineUp });
  const refusal = overrules ?? faultOfGame(league, lineUp, takenBy(league, week, team), where);
  return refusal ?? { type: 'LineUpSet', week: number, team, lineUp };
}

/** A captain may not take a bowler of another team that is still bowling. One whom the secretary has lent them may stay. */
export function poaching(
  league: League,
  { week, team, lineUp }: CommandOf<'setLineUp'>,
): Refusal | undefined {
  const now = league.weeks[week - 1]?.teams[team]?.lineUp ?? [];
  for (const { bowler: name = '' } of lineUp) {
    const bowler = numberNamed(league.bowlers, name) ?? 0;
    const other = teamOf(league, bowler) ?? team;
    if (other !== team && !isOut(league, other, week) && !now.some((each) => each.bowler === bowler))
      return refuse.otherTeams(nameOf(league, bowler), other);
  }
  return undefined;
}
