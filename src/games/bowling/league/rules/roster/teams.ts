import type { Moment } from '#contract/kind.ts';
import { Refusal } from '#contract/refusal.ts';
import type { CommandOf } from '../commands.ts';
import type { Decision } from '../events.ts';
import { withRoster } from '../evolve.ts';
import {
  beyond,
  hasBegun,
  hasResult,
  isBowling,
  isOut,
  isSeated,
  noSuchTeam,
  numbersOf,
  teamOf,
} from '../lookups.ts';
import type { League, Recast, Team, Week } from '../league.ts';
import { fewestTeams, mostTeams } from '../limits.ts';
import { takenBy } from '../line-up.ts';
import { refuse } from '../refusals.ts';
import { afresh, placeHolders, replacementOf } from '../rota.ts';
import { weekToBowl } from '../season/calendar.ts';
import { scheduleOf } from '../season/season.ts';
import { faultOfLanes, partedMeeting } from '../set-up.ts';
import { holdOnBowler, withBack, without } from './removals.ts';
import { changeTo, newcomers, type People } from './roster.ts';

// Links, lanes and printed sheets name a team by its number, so no team's number ever changes.

const weeksWhere = ({ weeks }: League, holds: (week: Week, number: number) => unknown) =>
  weeks.flatMap((week, index) => (holds(week, index + 1) ? index + 1 : []));

/** The refusal of a change that would give a meeting on the lanes other teams. */
const partedBy = (after: League) =>
  after.weeks
    .map((week, index) => week.seatings.some(isSeated) && partedMeeting(week, scheduleOf(after, index + 1)))
    .find((fault) => fault instanceof Refusal);

/** Gives the league a roster with other teams, and a schedule for them. A replacement has its meetings already. */
function withTeams(league: League, after: People, team: number, recast?: readonly Recast[]): Decision {
  const next = { ...league, ...after };
  const holders = placeHolders(next);
  const isPlanned =
    String(holders) === String(placeHolders(league)) &&
    !league.weeks.some(({ schedule }) => schedule?.includes(team));
  return (
    faultOfLanes(league.settings.lanes, holders.length) ??
    partedBy(next) ??
    changeTo(league, after, { recast, weeks: isPlanned ? undefined : afresh(next) })
  );
}

/** The place of a team that has withdrawn, from the first week that is still to begin. */
function vacantPlace(league: League): Team['replaces'] {
  const team = numbersOf(league.teams).find(
    (each) => league.teams[each - 1]?.withdrawnFrom && !replacementOf(league, each),
  );
  const due = weekToBowl(league);
  const first = due + Number(league.weeks.slice(due - 1, due).some(hasBegun));
  const { withdrawnFrom = 1, replaces } = league.teams[(team ?? 0) - 1] ?? {};
  return team ? { team, fromWeek: Math.max(first, withdrawnFrom, replaces?.fromWeek ?? 1) } : undefined;
}

/** It takes the number after the highest that is in use, which may be that of a team that was removed. */
export function addTeam(league: League, { team: side }: CommandOf<'addTeam'>, { at }: Moment): Decision {
  const isFree = league.teams.map(
    ({ removed }, index) => Boolean(removed) && !replacementOf(league, index + 1),
  );
  const next = isFree.lastIndexOf(false) + 2;
  const number = next > mostTeams ? isFree.indexOf(true) + 1 : next;
  if (!number) return refuse.tooManyTeams();
  const since = league.teams[number - 1] && at;
  const { teams, bowlers } = newcomers(league, [side], []);
  const joined = teams.map((team) => ({ ...team, number, since, replaces: vacantPlace(league) }));
  // The weeks that have begun may still name the team that had this number.
  const weeks = league.weeks.map((week) => ({
    ...week,
    schedule: week.schedule?.map((team) => (team === number ? null : team)) ?? null,
  }));
  const after = withRoster({ ...league, weeks }, { teams: joined, bowlers });
  return withTeams(league, after, number);
}

/** What keeps a team from leaving the weeks from this one on. */
function holdOnTeam(league: League, team: number, from: number, counts: (week: Week) => unknown) {
  const weeks = weeksWhere(league, (week, number) => number >= from && counts(week));
  if (weeks.length > 0) return refuse.teamHasResults(team, weeks);
  const [seated] = weeksWhere(league, (week, number) => number >= from && isBowling(week, team));
  return seated ? refuse.atPlay(league.teams[team - 1]?.name ?? '', seated) : undefined;
}

/** Those of its bowlers who have bowled for other teams stay, as substitutes. */
export function removeTeam(league: League, { team }: CommandOf<'removeTeam'>): Decision {
  const was = league.teams[team - 1];
  const fault =
    noSuchTeam(league, team) ??
    holdOnTeam(league, team, 1, ({ teams }) => hasResult(teams[team]) || teams[team]?.adjustment);
  if (fault || !was) return fault ?? null;
  // The schedule names the first of a line of replacements, and reaches the last only through this one.
  const replacement = was.replaces && replacementOf(league, team);
  if (replacement) return refuse.replaced(team, replacement);
  const leaving = was.bowlers.filter((bowler) => !holdOnBowler(league, bowler));
  const { recast, bowlers, teams: others } = without(league, leaving, true);
  const teams = others.with(team - 1, { ...was, bowlers: [], removed: { bowlers: was.bowlers } });
  if (placeHolders({ teams }).length < fewestTeams) return refuse.tooFewTeams();
  return withTeams(league, { teams, bowlers }, team, recast);
}

export function restoreTeam(league: League, { team }: CommandOf<'restoreTeam'>): Decision {
  const { removed, ...was } = league.teams[team - 1] ?? { name: '', bowlers: [] };
  if (!removed) return beyond('team', team, league.teams.length) ?? null;
  let roster: People = league;
  const recast: Recast[] = [];
  for (const bowler of removed.bowlers.filter((each) => league.bowlers[each - 1]?.removed?.withTeam)) {
    const back = withBack(league, roster, bowler);
    recast.push(...back.recast);
    roster = back;
  }
  const bowlers = removed.bowlers.filter(
    (each) => !roster.bowlers[each - 1]?.removed && !teamOf(roster, each),
  );
  // Meanwhile its place may have gone to another team, or back to the one that it replaced.
  const place = was.replaces?.team ?? 0;
  const keepsPlace = league.teams[place - 1]?.withdrawnFrom && !replacementOf(league, place);
  const teams = roster.teams.with(team - 1, {
    ...was,
    bowlers,
    replaces: keepsPlace ? was.replaces : undefined,
  });
  recast.push(...(lentOut({ ...league, teams }, team) ?? []));
  return withTeams(league, { teams, bowlers: roster.bowlers }, team, recast);
}

/** The places in a returning team's line-ups whose bowlers went to other teams while it was out. They become vacancies. */
function lentOut(league: League, team: number): Recast[] | undefined {
  const places = league.weeks.flatMap((week, index) => {
    if (isOut(league, team, index + 1) || hasResult(week.teams[team])) return [];
    const taken = takenBy(league, week, team);
    return (week.teams[team]?.lineUp ?? []).flatMap(({ bowler }, at) =>
      taken.has(bowler) ? { week: index + 1, team, position: at + 1 } : [],
    );
  });
  return places.length > 0 ? places : undefined;
}

export function withdrawTeam(league: League, { team, fromWeek }: CommandOf<'withdrawTeam'>): Decision {
  const was = league.teams[team - 1];
  const fault = noSuchTeam(league, team) ?? beyond('week', fromWeek ?? 1, league.weeks.length);
  if (fault || !was || was.withdrawnFrom === fromWeek) return fault ?? null;
  const replacement = replacementOf(league, team);
  if (replacement) return refuse.replaced(team, replacement);
  const after = { ...league, teams: league.teams.with(team - 1, { ...was, withdrawnFrom: fromWeek }) };
  return (
    holdOnTeam(league, team, fromWeek ?? Infinity, ({ teams }) => hasResult(teams[team])) ??
    partedBy(after) ??
    changeTo(league, after, { recast: lentOut(after, team) })
  );
}
