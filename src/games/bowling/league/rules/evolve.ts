import type { Stamp } from '#contract/kind.ts';
import type { Entry, Event, EventNamed, Roster } from './events.ts';
import type { Fixture, League, Seating, State, TeamWeek, Week, Word } from './league.ts';
import { seatingsKept } from './limits.ts';

export const initial = (): State => ({ league: null });

export function evolve({ league }: State, event: Event, { at }: Stamp): State {
  if (event.type === 'LeagueCreated') {
    const empty = { id: event.id, settings: event.settings, teams: [], bowlers: [], weeks: [] };
    return { league: withFixtures(withRoster(empty, event), event.weeks) };
  }
  if (!league) throw new Error('the league has not been created');
  return { league: changed(league, event, at) };
}

function changed(league: League, event: Exclude<Event, { type: 'LeagueCreated' }>, at: number): League {
  switch (event.type) {
    case 'LeagueChanged':
      return withFixtures(withSettings(league, event), event.weeks);
    case 'RosterChanged':
      return withFixtures(withRoster(league, event), event.weeks);
    case 'WeekScheduled':
      return withSchedules(league, [event]);
    case 'LineUpSet':
      return withWeek(league, event.week, (week) => withTeam(week, event.team, { lineUp: event.lineUp }));
    case 'ScoresRecorded':
      return withEntries(withSchedules(league, event.fixed), event.entries, [at, 0]);
    case 'SheetReported':
      return withEntries(league, [event], [event.saidAt, event.revision]);
    case 'MeetingsCalled':
      return withWeek(withSchedules(league, event.fixed), event.week, (week) => called(week, event));
    case 'LanesFoundInUse':
      return withSeating(league, event, { status: 'LANES_IN_USE' });
    case 'MeetingSeated':
      return withSeating(league, event, { status: 'ON_LANES', lanes: event.lanes, moves: event.moves });
    case 'MeetingLeft':
      return withSeating(league, event, { status: 'LEFT', lanes: event.lanes, leftAt: event.leftAt });
  }
}

/** Line-ups and withdrawn scores do not fit another number of positions or games. */
function withSettings(league: League, { settings }: EventNamed<'LeagueChanged'>): League {
  const [was, now] = [league.settings.terms, settings.terms];
  const fits = was.teamSize === now.teamSize && was.games === now.games;
  return {
    ...league,
    settings,
    weeks: fits ? league.weeks : league.weeks.map((week) => ({ ...week, teams: {} })),
  };
}

export function withRoster<T extends Pick<League, 'teams' | 'bowlers'>>(league: T, roster: Roster): T {
  const [teams, bowlers] = [[...league.teams], [...league.bowlers]];
  for (const { number, ...team } of roster.teams) teams[within(number, teams.length + 1)] = team;
  // An entering average of 0 means none, whoever gave it.
  for (const { number, ...bowler } of roster.bowlers)
    bowlers[within(number, bowlers.length + 1)] =
      bowler.enteringAverage === 0 ? { ...bowler, enteringAverage: undefined } : bowler;
  return { ...league, teams, bowlers };
}

/** The index of a number, which a damaged event may have wrong. */
function within(number: number, most: number): number {
  if (number > most) throw new Error(`it has the number ${number} where the last is ${most}`);
  return number - 1;
}

function withFixtures(league: League, fixtures: readonly Fixture[] | undefined): League {
  const weeks = fixtures?.map((fixture, index) => ({
    teams: {},
    seatings: [],
    ...league.weeks[index],
    ...fixture,
  }));
  return weeks ? { ...league, weeks } : league;
}

function withWeek(league: League, number: number, change: (week: Week) => Week): League {
  const index = within(number, league.weeks.length);
  return { ...league, weeks: league.weeks.map((week, each) => (each === index ? change(week) : week)) };
}

export function withSchedules(league: League, fixed: EventNamed<'ScoresRecorded'>['fixed'] = []): League {
  return fixed.reduce(
    (all, { week, schedule }) => withWeek(all, week, (each) => ({ ...each, schedule })),
    league,
  );
}

function withTeam(week: Week, team: number, changes: TeamWeek): Week {
  return { ...week, teams: { ...week.teams, [team]: { ...week.teams[team], ...changes } } };
}

/** The entries of each week and team, in the order in which those first come. */
export function byTeamWeek(entries: readonly Entry[]): { week: number; team: number; own: Entry[] }[] {
  const groups = new Map<string, { week: number; team: number; own: Entry[] }>();
  for (const entry of entries) {
    const { week, team } = entry;
    if (!groups.get(`${week} ${team}`)?.own.push(entry))
      groups.set(`${week} ${team}`, { week, team, own: [entry] });
  }
  return [...groups.values()];
}

export function withEntries(league: League, entries: readonly Entry[], word: Word): League {
  const { games: count, teamSize } = league.settings.terms;
  const copy = <T>(grid: readonly (readonly (T | null)[])[] | undefined) =>
    Array.from({ length: count }, (_, game) => [...(grid?.[game] ?? Array<null>(teamSize).fill(null))]);
  const written = (week: Week, team: number, own: readonly Entry[]) => {
    within(team, league.teams.length);
    const [games, words] = [copy(week.teams[team]?.games), copy(week.teams[team]?.words)];
    for (const { game, position, score } of own) {
      games[within(game, count)]?.splice(within(position, teamSize), 1, score);
      words[game - 1]?.splice(position - 1, 1, word);
    }
    return withTeam(week, team, { games, words });
  };
  return byTeamWeek(entries).reduce(
    (all, { week, team, own }) => withWeek(all, week, (each) => written(each, team, own)),
    league,
  );
}

function called(week: Week, { meetings, lineUps }: EventNamed<'MeetingsCalled'>): Week {
  const others = week.seatings.filter((seating) => !meetings.some(({ party }) => party === seating.party));
  const seatings = [...others, ...meetings.map((each): Seating => ({ ...each, status: 'CALLED', moves: 0 }))];
  return lineUps.reduce<Week>((all, { team, lineUp }) => withTeam(all, team, { lineUp }), {
    ...week,
    seatings: seatings.slice(-seatingsKept),
  });
}

function withSeating(
  league: League,
  { week, party }: { week: number; party: string },
  changes: Partial<Seating>,
): League {
  return withWeek(league, week, (each) => ({
    ...each,
    seatings: each.seatings.map((seating) =>
      seating.party === party ? { ...seating, ...changes } : seating,
    ),
  }));
}
