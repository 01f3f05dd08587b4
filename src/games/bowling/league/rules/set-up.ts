import { Refusal, wouldOverwrite } from '#contract/refusal.ts';
import { sameData } from '#contract/same-data.ts';
import { laneId } from '../../lane/rules/lane.ts';
import type { CommandOf } from './commands.ts';
import type { Decision, Event, EventNamed } from './events.ts';
import { withRoster } from './evolve.ts';
import { fixedIn, hasBegun, isOut, isSeated, noSuchTeam, numbersOf, pairsOf } from './lookups.ts';
import type { Fixture, League, Member, Schedule, Settings, Week } from './league.ts';
import { refuse } from './refusals.ts';
import { faultOfRoster, newcomers } from './roster/roster.ts';
import { asBowled, asStored, placeHolders, roundsFor } from './rota.ts';
import { roundRobin } from './schedule.ts';
import { scheduleOf } from './season/season.ts';

export function faultOfLanes(lanes: readonly string[], teams: number): Refusal | undefined {
  const ids = lanes.map(laneId);
  const twin = lanes.find((_, index) => ids.findIndex((id) => id === ids[index]) < index);
  if (twin !== undefined) return refuse.laneTwice(twin);
  const needed = 2 * Math.ceil(teams / 2);
  if (lanes.length === 0 || (lanes.length >= needed && lanes.length % 2 === 0)) return undefined;
  return refuse.tooFewLanes(teams, needed, lanes.length);
}

function faultOfSettings(
  { terms, lanes, segmentStarts }: Settings,
  { teams, weeks, positionRounds }: { teams: number; weeks: number; positionRounds: readonly number[] },
): Refusal | undefined {
  const { legalLineUp, teamSize } = terms;
  if (legalLineUp > teamSize) return refuse.lineUpTooLarge(legalLineUp, teamSize);
  const { least = 0, most = Infinity } = terms.handicap ?? {};
  if (least > most) return refuse.leastAboveMost(least, most);
  const outside = (field: string, numbers: readonly number[], min: number) => {
    const value = numbers.find((week) => week < min || week > weeks);
    return value === undefined ? undefined : refuse.noWeek(field, value, min, weeks);
  };
  return (
    outside('positionRounds', positionRounds, 1) ??
    outside('segmentStarts', segmentStarts, 2) ??
    faultOfLanes(lanes, teams)
  );
}

interface Founding extends Pick<Settings, 'name' | 'lanes' | 'segmentStarts'> {
  readonly id: string;
  readonly rules: Settings['terms'];
  readonly teams: readonly { readonly name: string; readonly bowlers: readonly Member[] }[];
  readonly substitutes: readonly Member[];
  readonly weeks: number;
  readonly positionRounds: readonly number[];
}

export function createLeague(
  command: Founding,
  origin: Pick<EventNamed<'LeagueCreated'>, 'edition' | 'startedBy'>,
): Event | Refusal {
  const { id, name, rules: terms, lanes, segmentStarts, positionRounds, weeks, teams } = command;
  const settings = { name, terms, lanes, segmentStarts };
  const empty = { teams: [], bowlers: [] };
  const roster = newcomers(empty, teams, command.substitutes);
  const fault =
    faultOfSettings(settings, { teams: teams.length, weeks, positionRounds }) ??
    faultOfRoster(withRoster(empty, roster));
  if (fault) return fault;
  const schedules = roundRobin(teams.length, weeks);
  const fixtures = Array.from({ length: weeks }, (_, index): Fixture => {
    const positionRound = positionRounds.includes(index + 1);
    return { positionRound, schedule: positionRound ? null : (schedules.shift() ?? null) };
  });
  return { type: 'LeagueCreated', id, settings, ...roster, weeks: fixtures, ...origin };
}

export const positionRoundsOf = ({ weeks }: League) =>
  weeks.flatMap(({ positionRound }, index) => (positionRound ? [index + 1] : []));

/** Weeks that have begun stay. The schedules of the others keep their order, and move around the position rounds. */
function replanned(league: League, count: number, positionRounds: readonly number[]): Fixture[] | Refusal {
  const { weeks } = league;
  const touched = weeks.findIndex((week, index) =>
    index >= count
      ? hasBegun(week) || Object.values(week.teams).some((team) => team?.adjustment)
      : hasBegun(week) && week.positionRound !== positionRounds.includes(index + 1),
  );
  if (touched >= 0) return refuse.weekBegun(touched >= count ? 'weeks' : 'positionRounds', touched + 1);
  const regular = weeks.filter(({ positionRound }) => !positionRound);
  const waiting = [
    ...regular.filter((week) => !hasBegun(week)).map(({ schedule }) => schedule),
    ...roundsFor(league, regular.length + count).slice(regular.length),
  ];
  return Array.from({ length: count }, (_, index) => {
    const [week, positionRound] = [weeks[index], positionRounds.includes(index + 1)];
    const stays = week && (hasBegun(week) || (positionRound && week.positionRound));
    return {
      positionRound,
      schedule: stays ? week.schedule : positionRound ? null : (waiting.shift() ?? null),
    };
  });
}

export function updateLeague(
  league: League,
  { changes, ifRules }: CommandOf<'updateLeague'>,
): Event | null | Refusal {
  const was = league.settings;
  const weeks = changes.weeks ?? league.weeks.length;
  const inSeason = (week: number) => week <= weeks;
  const positionRounds = changes.positionRounds ?? positionRoundsOf(league).filter(inSeason);
  const settings: Settings = {
    name: changes.name ?? was.name,
    terms: changes.rules ?? was.terms,
    lanes: changes.lanes ?? was.lanes,
    segmentStarts: changes.segmentStarts ?? was.segmentStarts.filter(inSeason),
    archived: (changes.archived ?? was.archived) ? true : undefined,
    dates: was.dates,
  };
  const fault =
    wouldOverwrite('ifRules', { seen: ifRules, now: was.terms, wanted: settings.terms }) ??
    faultOfSettings(settings, { teams: placeHolders(league).length, weeks, positionRounds });
  if (fault) return fault;
  const reshaped = (['teamSize', 'games'] as const).find((rule) => settings.terms[rule] !== was.terms[rule]);
  if (reshaped && league.weeks.some(hasBegun)) return refuse.seasonBegun(`rules.${reshaped}`);
  if (weeks === league.weeks.length && sameData(positionRounds, positionRoundsOf(league)))
    return sameData(settings, was) ? null : { type: 'LeagueChanged', settings };
  const fixtures = replanned(league, weeks, positionRounds);
  return fixtures instanceof Refusal ? fixtures : { type: 'LeagueChanged', settings, weeks: fixtures };
}

export function setDates({ settings }: League, given: CommandOf<'setLeagueDates'> | undefined): Decision {
  const dates = given && {
    first: given.first,
    time: given.time,
    skip: [...new Set(given.skip)].sort(),
    minutes: given.minutes,
  };
  return sameData(dates, settings.dates) ? null : { type: 'LeagueChanged', settings: { ...settings, dates } };
}

/** A team that has no meeting that week, as one that joined after it began, may be left out. */
export function scheduleWeek(league: League, week: Week, command: CommandOf<'scheduleWeek'>): Decision {
  const { week: number, teams, ifTeams } = command;
  const { lanes } = league.settings;
  const now = scheduleOf(league, number);
  const fault =
    wouldOverwrite('ifTeams', { seen: ifTeams, now, wanted: teams }) ??
    teams.map((team) => noSuchTeam(league, team ?? 0)).find(Boolean);
  if (fault) return fault;
  for (const team of numbersOf(league.teams)) {
    const times = teams.filter((each) => each === team).length;
    if (times === 0 && now.includes(team)) return refuse.teamMissing(team);
    if (times > 1) return refuse.teamTwice(team);
  }
  const mayIdle = league.teams.some((_, index) => isOut(league, index + 1, number));
  if (pairsOf(teams).some((pair) => pair.length < 2 || (!mayIdle && pair.every((team) => team === null))))
    return refuse.notPairs();
  if (lanes.length > 0 && teams.length > lanes.length)
    return refuse.scheduleTooWide(teams.length, lanes.length);
  if (fixedIn(week) && sameData(teams, now)) return null;
  const schedule = asStored(league, number, teams);
  return (
    partedMeeting(week, asBowled(league, number, schedule)) ?? {
      type: 'WeekScheduled',
      week: number,
      schedule,
    }
  );
}

/** The refusal of a schedule that would give a meeting on the lanes other teams. */
export function partedMeeting({ seatings }: Week, schedule: Schedule): Refusal | undefined {
  const parted = seatings.find(
    (each) => isSeated(each) && !pairsOf(schedule).some((pair) => sameData(pair, each.teams)),
  );
  return parted && refuse.partsMeeting(parted.lanes);
}
