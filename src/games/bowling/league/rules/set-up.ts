import { Refusal, wouldOverwrite } from '#contract/refusal.ts';
import { sameData } from '#contract/same-data.ts';
import { laneId } from '../../lane/rules/lane.ts';
import type { CommandOf } from './commands.ts';
import type { Event } from './events.ts';
import { withRoster } from './evolve.ts';
import { beyond, hasBegun, isSeated, pairsOf, type Fixture, type League, type Settings } from './league.ts';
import { mostTeams } from './limits.ts';
import { refuse } from './refusals.ts';
import { faultOfRoster, newcomers } from './roster.ts';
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

export function createLeague(command: CommandOf<'createLeague'>): Event | Refusal {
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
  return { type: 'LeagueCreated', id, settings, ...roster, weeks: fixtures };
}

const positionRoundsOf = ({ weeks }: League) =>
  weeks.flatMap(({ positionRound }, index) => (positionRound ? [index + 1] : []));

/** Weeks that have begun stay. The schedules of the others keep their order, and move around the position rounds. */
function replanned(league: League, count: number, positionRounds: readonly number[]): Fixture[] | Refusal {
  const { weeks, teams } = league;
  const touched = weeks.findIndex(
    (week, index) =>
      hasBegun(week) && (index >= count || week.positionRound !== positionRounds.includes(index + 1)),
  );
  if (touched >= 0) return refuse.weekBegun(touched >= count ? 'weeks' : 'positionRounds', touched + 1);
  const regular = weeks.filter(({ positionRound }) => !positionRound);
  const waiting = [
    ...regular.filter((week) => !hasBegun(week)).map(({ schedule }) => schedule),
    ...roundRobin(teams.length, regular.length + count).slice(regular.length),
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
  };
  const fault =
    wouldOverwrite('ifRules', { seen: ifRules, now: was.terms, wanted: settings.terms }) ??
    faultOfSettings(settings, { teams: league.teams.length, weeks, positionRounds });
  if (fault) return fault;
  const reshaped = (['teamSize', 'games'] as const).find((rule) => settings.terms[rule] !== was.terms[rule]);
  if (reshaped && league.weeks.some(hasBegun)) return refuse.seasonBegun(`rules.${reshaped}`);
  if (weeks === league.weeks.length && sameData(positionRounds, positionRoundsOf(league)))
    return sameData(settings, was) ? null : { type: 'LeagueChanged', settings };
  const fixtures = replanned(league, weeks, positionRounds);
  return fixtures instanceof Refusal ? fixtures : { type: 'LeagueChanged', settings, weeks: fixtures };
}

/** The weeks that have not begun are scheduled afresh. Where there was a bye, the new team takes its place. */
export function addTeam(league: League, { team }: CommandOf<'addTeam'>): Event | Refusal {
  const teams = league.teams.length + 1;
  if (teams > mostTeams) return refuse.tooManyTeams();
  const roster = newcomers(league, [team], []);
  const fault = faultOfRoster(withRoster(league, roster)) ?? faultOfLanes(league.settings.lanes, teams);
  if (fault) return fault;
  const schedules = roundRobin(teams, league.weeks.length);
  const weeks = league.weeks.map((week): Fixture => {
    const { positionRound } = week;
    const fresh = positionRound ? null : (schedules.shift() ?? null);
    return { positionRound, schedule: hasBegun(week) ? week.schedule : fresh };
  });
  return { type: 'RosterChanged', ...roster, weeks };
}

export function scheduleWeek(
  league: League,
  { week, teams, ifTeams }: CommandOf<'scheduleWeek'>,
): Event | null | Refusal {
  const { lanes } = league.settings;
  const fault =
    wouldOverwrite('ifTeams', { seen: ifTeams, now: scheduleOf(league, week), wanted: teams }) ??
    beyond('team', Math.max(...teams.map(Number)), league.teams.length);
  if (fault) return fault;
  for (let team = 1; team <= league.teams.length; team++) {
    const times = teams.filter((each) => each === team).length;
    if (times === 0) return refuse.teamMissing(team);
    if (times > 1) return refuse.teamTwice(team);
  }
  if (pairsOf(teams).some((pair) => pair.length < 2 || pair.every((team) => team === null)))
    return refuse.notPairs();
  if (lanes.length > 0 && teams.length > lanes.length)
    return refuse.scheduleTooWide(teams.length, lanes.length);
  const { schedule, seatings = [] } = league.weeks[week - 1] ?? {};
  if (sameData(teams, schedule)) return null;
  const parted = seatings.find(
    (each) => isSeated(each) && !pairsOf(teams).some((pair) => sameData(pair, each.teams)),
  );
  if (!parted) return { type: 'WeekScheduled', week, schedule: teams };
  return refuse.partsMeeting(parted.lanes);
}
