import { formerAfter, stillDeleted } from '#contract/deletion.ts';
import type { Stamp } from '#contract/kind.ts';
import { sameData } from '#contract/same-data.ts';
import type { Entry, Event, EventNamed, Roster } from './events.ts';
import { keptIn } from './league.ts';
import { isSeated, scoresOf } from './lookups.ts';
import type { Fixture, League, Recast, Seating, Starter, State, TeamWeek, Week, Word } from './league.ts';
import { seatingsKept } from './limits.ts';

export const initial = (): State => ({ league: null });

export function evolve(state: State, event: Event, stamp: Stamp): State {
  const { deleted, former } = state;
  if (event.type === 'LeagueCreated') {
    const { id, edition, startedBy, settings } = event;
    const empty = { id, edition, startedBy, settings, teams: [], bowlers: [], weeks: [] };
    return { league: withFixtures(withRoster(empty, event), event.weeks), former: formerAfter(state) };
  }
  const own = keptIn(state);
  if (!own) throw new Error('the league has not been created');
  if (event.type === 'LeagueRestored') return { league: own, former };
  if (event.type === 'LeagueDeleted') {
    const weeks = own.weeks.map((week) => ({
      ...week,
      seatings: week.seatings.map((each) => (isSeated(each) ? { ...each, ...dismissal } : each)),
    }));
    const { version, at } = stamp;
    return {
      league: null,
      deleted: { version, at, name: own.settings.name, kept: { ...own, weeks } },
      former,
    };
  }
  const after = changed(own, event, stamp);
  // A deleted league still hears what its lanes had to say, so that it is whole when it is restored.
  return deleted
    ? { ...state, deleted: stillDeleted(deleted, after, stamp.version) }
    : { league: after, former };
}

const dismissal = { status: 'LEFT', dismissed: true } as const;

function changed(
  league: League,
  event: Exclude<Event, { type: 'LeagueCreated' | 'LeagueDeleted' | 'LeagueRestored' }>,
  stamp: Stamp,
): League {
  switch (event.type) {
    case 'LeagueChanged':
      return withFixtures(withSettings(league, event), event.weeks);
    case 'RosterChanged':
      return rosterChanged(league, event, stamp);
    case 'WeekScheduled':
      return withWeek(league, event.week, (week) => ({
        ...week,
        schedule: event.schedule,
        following: false,
      }));
    case 'LineUpSet':
      return withTeamWeek(league, event, { lineUp: event.lineUp, frozen: undefined });
    case 'ScoresRecorded':
      return scoresRecorded(league, event, stamp);
    case 'ForfeitsDeclared':
      return withTeamWeek(withSchedules(league, event.fixed), event, { forfeits: event.games });
    case 'PointsAdjusted': {
      const { points, reason } = event;
      return withTeamWeek(league, event, { adjustment: points === 0 ? undefined : { points, reason } });
    }
    case 'WeekTakenBack':
      return withWeek(league, event.week, (week) => ({
        ...withEachTeam(week, ({ lineUp, frozen, adjustment }) => ({
          lineUp: frozen ? undefined : lineUp,
          adjustment,
        })),
        ...event.fixture,
        seatings: [],
      }));
    case 'MeetingDismissed':
      return withSeating(league, event, dismissal);
    case 'SheetReported':
      return withEntries(league, [event], [event.saidAt, event.revision]);
    case 'MeetingsCalled':
      return withWeek(withSchedules(league, event.fixed), event.week, (week) => called(week, event));
    case 'LanesFoundInUse':
      return withSeating(league, event, { status: event.outOfOrder ? 'OUT_OF_ORDER' : 'LANES_IN_USE' });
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
    weeks: fits
      ? league.weeks
      : league.weeks.map((week) => withEachTeam(week, ({ adjustment }) => ({ adjustment }))),
  };
}

function rosterChanged(league: League, event: EventNamed<'RosterChanged'>, { version, at }: Stamp): League {
  let after = (event.recast ?? []).reduce(recast, withFixtures(withRoster(league, event), event.weeks));
  // A removed team keeps its line-ups for a restore. A team that takes its number must not find them.
  for (const { number, since } of event.teams)
    if (since !== league.teams[number - 1]?.since)
      after = {
        ...after,
        weeks: after.weeks.map((week) => ({ ...week, teams: { ...week.teams, [number]: {} } })),
      };
  const { teams, bowlers, imported } = league;
  if (event.file) return { ...after, imported: { version, at, file: 'roster', was: { teams, bowlers } } };
  // A file's scores can be undone for as long as their teams and bowlers stay.
  const outdates =
    imported?.file === 'roster' || event.recast !== undefined || event.teams.some(({ removed }) => removed);
  return outdates ? { ...after, imported: undefined } : after;
}

function recast(league: League, { week, team, game, position, bowler, was }: Recast): League {
  const { lineUp, games } = league.weeks[week - 1]?.teams[team] ?? {};
  const cast = <Own extends Starter | null>(starters: readonly Own[] = []) =>
    starters.map((each, index) => {
      if (index + 1 !== position || !each) return each;
      const kind = bowler === undefined ? 'VACANT' : each.kind === 'VACANT' ? (was ?? 'BOWLED') : each.kind;
      return { ...each, kind, bowler };
    });
  return withTeamWeek(
    league,
    { week, team },
    game ? { games: games?.with(game - 1, cast(games[game - 1])) } : { lineUp: cast(lineUp) },
  );
}

export const scoreAt = ({ weeks }: League, { week, team, game, position }: Omit<Entry, 'score'>) =>
  weeks[week - 1]?.teams[team]?.games?.[game - 1]?.[position - 1] ?? null;

function scoresRecorded(league: League, event: EventNamed<'ScoresRecorded'>, { version, at }: Stamp): League {
  const after = withEntries(withSchedules(league, event.fixed), event.entries, [at, 0]);
  if (!event.file) return event.undoes ? { ...after, imported: undefined } : after;
  const scores = event.entries
    .map(({ score: now, ...place }) => ({ ...place, was: scoreAt(league, place), now }))
    .filter(({ was, now }) => !sameData(was, now));
  return { ...after, imported: { version, at, file: 'scores', scores } };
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
    ...(!fixture.positionRound && { following: false }),
  }));
  return weeks ? { ...league, weeks } : league;
}

function withWeek(league: League, number: number, change: (week: Week) => Week): League {
  const index = within(number, league.weeks.length);
  return { ...league, weeks: league.weeks.map((week, each) => (each === index ? change(week) : week)) };
}

/** Fixes position rounds. */
export function withSchedules(league: League, fixed: EventNamed<'ScoresRecorded'>['fixed'] = []): League {
  return fixed.reduce(
    (all, { week, schedule }) => withWeek(all, week, (each) => ({ ...each, schedule, following: true })),
    league,
  );
}

function withTeam(week: Week, team: number, changes: TeamWeek): Week {
  return { ...week, teams: { ...week.teams, [team]: { ...week.teams[team], ...changes } } };
}

const withTeamWeek = (league: League, { week, team }: { week: number; team: number }, changes: TeamWeek) =>
  withWeek(league, week, (each) => withTeam(each, team, changes));

function withEachTeam(week: Week, change: (own: TeamWeek, team: number) => TeamWeek): Week {
  const teams = Object.entries(week.teams).map(
    ([team, own = {}]) => [team, change(own, Number(team))] as const,
  );
  return { ...week, teams: Object.fromEntries(teams) };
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
    const { bowlers } = league.teams[within(team, league.teams.length)] ?? {};
    const members = scoresOf(week.teams[team]).length > 0 ? week.teams[team]?.members : bowlers;
    const [games, words] = [copy(week.teams[team]?.games), copy(week.teams[team]?.words)];
    for (const { game, position, score } of own) {
      games[within(game, count)]?.splice(within(position, teamSize), 1, score);
      words[game - 1]?.splice(position - 1, 1, word);
    }
    return withTeam(week, team, { games, words, members });
  };
  return byTeamWeek(entries).reduce(
    (all, { week, team, own }) => withWeek(all, week, (each) => written(each, team, own)),
    league,
  );
}

function called(week: Week, { meetings, lineUps }: EventNamed<'MeetingsCalled'>): Week {
  const others = week.seatings.filter((seating) => !meetings.some(({ party }) => party === seating.party));
  const seatings = [...others, ...meetings.map((each): Seating => ({ ...each, status: 'CALLED', moves: 0 }))];
  return lineUps.reduce<Week>((all, { team, lineUp }) => withTeam(all, team, { lineUp, frozen: true }), {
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
