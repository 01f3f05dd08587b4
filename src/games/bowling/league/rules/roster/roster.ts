import { afterChange } from '#contract/fields.ts';
import type { Refusal } from '#contract/refusal.ts';
import { sameData } from '#contract/same-data.ts';
import type { CommandOf } from '../commands.ts';
import type { Decision, EventNamed, Roster } from '../events.ts';
import type { League, Member, Team } from '../league.ts';
import { bowlerNow, noSuchTeam, numberNamed, numbersOf, teamOf } from '../lookups.ts';
import { mostBowlers, mostBowlersEver } from '../limits.ts';
import { refuse } from '../refusals.ts';

export type People = Pick<League, 'teams' | 'bowlers'>;

/** New teams and new substitutes, with the next numbers. */
export function newcomers(
  league: People,
  sides: readonly { name: string; bowlers: readonly Member[] }[],
  substitutes: readonly Member[],
): Roster {
  const bowlers: (Member & { number: number })[] = [];
  const enrol = (member: Member) => {
    const number = league.bowlers.length + bowlers.length + 1;
    bowlers.push({ ...member, number });
    return number;
  };
  const teams = sides.map(({ name, bowlers: own }, index) => ({
    number: league.teams.length + index + 1,
    name,
    bowlers: own.map(enrol),
  }));
  substitutes.forEach(enrol);
  return { teams, bowlers };
}

/** Every name is one of its kind in a league, and so is every person. */
export function faultOfRoster({ teams, bowlers }: People): Refusal | undefined {
  if (numbersOf(bowlers).length > mostBowlers || bowlers.length > mostBowlersEver)
    return refuse.tooManyBowlers();
  const twinIn = (all: readonly (Team | Member)[]) =>
    all.find(({ name, removed }, index) => !removed && numberNamed(all, name) !== index + 1)?.name;
  const [team, bowler] = [twinIn(teams), twinIn(bowlers)];
  if (team !== undefined) return refuse.teamTaken(team);
  if (bowler !== undefined) return refuse.nameTaken(bowler);
  const present = bowlers.filter(({ removed }) => !removed);
  const last = new Map(present.map(({ person }, index) => [person, index]));
  const twin = present.find(({ person }, index) => person !== undefined && last.get(person) !== index)?.name;
  return twin === undefined ? undefined : refuse.personTaken(twin);
}

/** A name that was merged away is the person's of whoever has its scores now, so that it is erased with them. */
const withHeirsPeople = (roster: People) =>
  roster.bowlers.map((each) => {
    if (!each.removed?.into) return each;
    const { person } = roster.bowlers[bowlerNow(roster, each.removed.into) - 1] ?? {};
    return { ...each, removed: { ...each.removed, person } };
  });

/** The event that gives the league this roster. */
export function changeTo(
  league: League,
  after: People,
  more: Omit<EventNamed<'RosterChanged'>, 'type' | keyof Roster> = {},
): Decision {
  const changed = <T>(all: readonly T[], before: readonly T[]) =>
    all.flatMap((each, index) =>
      each === before[index] || sameData(each, before[index]) ? [] : [{ ...each, number: index + 1 }],
    );
  const [teams, bowlers] = [
    changed(after.teams, league.teams),
    changed(withHeirsPeople(after), league.bowlers),
  ];
  if (teams.length + bowlers.length === 0) return null;
  return faultOfRoster(after) ?? { type: 'RosterChanged', teams, bowlers, ...more };
}

/** With no team, a substitute. With no place, last of a new team and where they were in their own. */
export function moved(
  teams: readonly Team[],
  bowler: number,
  to: number | undefined,
  place?: number,
): Team[] {
  return teams.map((team, index) => {
    const [others, was] = [team.bowlers.filter((each) => each !== bowler), team.bowlers.indexOf(bowler) + 1];
    const at = (place ?? (was || Infinity)) - 1;
    return { ...team, bowlers: index + 1 === to ? others.toSpliced(at, 0, bowler) : others };
  });
}

export function renameTeam(league: League, { team, name }: CommandOf<'renameTeam'>): Decision {
  const teams = league.teams.map((each, index) => (index + 1 === team ? { ...each, name } : each));
  return noSuchTeam(league, team) ?? changeTo(league, { ...league, teams });
}

export function addBowler(league: League, { bowler, team }: CommandOf<'addBowler'>): Decision {
  const bowlers = [...league.bowlers, bowler];
  return (
    noSuchTeam(league, team ?? 0) ??
    changeTo(league, { bowlers, teams: moved(league.teams, bowlers.length, team) })
  );
}

export function updateBowler(league: League, { name, changes }: CommandOf<'updateBowler'>): Decision {
  const number = numberNamed(league.bowlers, name) ?? 0;
  const was = league.bowlers[number - 1];
  if (!was) return refuse.noBowler(name);
  const team = afterChange(changes.team, teamOf(league, number));
  if (team === undefined && changes.place !== undefined) return refuse.placeOfSubstitute();
  const bowlers = league.bowlers.with(number - 1, {
    name: changes.name ?? was.name,
    person: afterChange(changes.person, was.person),
    enteringAverage: afterChange(changes.enteringAverage, was.enteringAverage),
  });
  return (
    noSuchTeam(league, team ?? 0) ??
    changeTo(league, { bowlers, teams: moved(league.teams, number, team, changes.place) })
  );
}

/** Adds the bowlers that are new, and changes those that the league has. Nobody is taken out. */
export function merged(league: People, rows: CommandOf<'mergeRoster'>['rows']): People {
  const bowlers = [...league.bowlers];
  let { teams } = league;
  const placed: { number: number; team: number; place: number }[] = [];
  for (const { name, team, place, enteringAverage } of rows) {
    const number = numberNamed(league.bowlers, name) ?? bowlers.length + 1;
    const was = bowlers[number - 1] ?? { name };
    bowlers[number - 1] = { ...was, enteringAverage: enteringAverage ?? was.enteringAverage };
    if (team !== undefined) teams = moved(teams, number, team ?? undefined);
    if (team && place) placed.push({ number, team, place });
  }
  // They all step out first, so that none shifts one who has taken their place already.
  for (const { number } of placed) teams = moved(teams, number, undefined);
  for (const { number, team, place } of placed.sort((a, b) => a.place - b.place))
    teams = moved(teams, number, team, place);
  return { bowlers, teams };
}

export function mergeRoster(league: League, { rows }: CommandOf<'mergeRoster'>): Decision {
  const unknown = rows.map(({ team }) => noSuchTeam(league, team ?? 0)).find(Boolean);
  return unknown ?? changeTo(league, merged(league, rows), { file: true });
}
