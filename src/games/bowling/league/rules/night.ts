import type { Moment } from '#contract/kind.ts';
import type { Refusal } from '#contract/refusal.ts';
import { partyId } from '../../lane/rules/lane.ts';
import type { CommandOf } from './commands.ts';
import type { Decision, Event } from './events.ts';
import type { League, Seating, Week } from './league.ts';
import {
  gamesOwed,
  hasResult,
  isBowling,
  isSeated,
  lineUpSetIn,
  pairsOf,
  scoresOf,
  seatingOf,
} from './lookups.ts';
import { lineUpOf } from './line-up.ts';
import { refuse } from './refusals.ts';
import { missedFixture } from './rota.ts';
import { fixing, scheduleOf } from './season/season.ts';
import { faultOfLanes } from './set-up.ts';

type Call = Pick<Seating, 'teams' | 'lanes'>;

const teamsIn = ({ teams }: Call) => teams.filter((team) => team !== null);

function callsOf(league: League, week: number): Call[] {
  const lanes = pairsOf(league.settings.lanes);
  return pairsOf(scheduleOf(league, week)).map((teams, index) => ({ teams, lanes: lanes[index] ?? [] }));
}

function call(
  league: League,
  week: Week,
  number: number,
  calls: readonly Call[],
  { newId }: Moment,
): Event | Refusal {
  if (calls.some(({ lanes }) => lanes.length < 2)) return refuse.noLanes();
  const meetings = calls.map((each) => {
    const teams = teamsIn(each);
    const owed = teams.map((team) => gamesOwed(league, week.teams[team]));
    const last = seatingOf(week, teams[0] ?? 0);
    // A node that was slow may still seat the party that another found no room for, so that party keeps its id.
    const foundNone = last?.status === 'LANES_IN_USE' || last?.status === 'OUT_OF_ORDER';
    const waiting = foundNone && String(last.teams) === String(each.teams);
    return {
      party: waiting ? last.party : partyId(newId()),
      ...each,
      firstGame: Math.min(...owed.flat()),
      resting: teams.filter((_, index) => owed[index]?.length === 0),
    };
  });
  const lineUps = calls
    .flatMap(teamsIn)
    .filter((team) => !lineUpSetIn(week, team))
    .map((team) => ({ team, lineUp: lineUpOf(league, week, team) }));
  return { type: 'MeetingsCalled', week: number, meetings, lineUps, fixed: fixing(league, number) };
}

const isOn = (week: Week, each: Call) => teamsIn(each).some((team) => isBowling(week, team));

const isOver = (league: League, week: Week, each: Call) =>
  teamsIn(each).every((team) => gamesOwed(league, week.teams[team]).length === 0);

/** Calls the meetings that are still to be bowled. One that left its lanes half-way waits for `seatMeeting`. */
export function startWeek(
  league: League,
  week: Week,
  number: number,
  moment: Moment,
): Event | null | Refusal {
  if (league.settings.lanes.length === 0) return refuse.noLanes();
  const brokenOff = (team: number) =>
    seatingOf(week, team)?.status === 'LEFT' && scoresOf(week.teams[team]).length > 0;
  const calls = callsOf(league, number).filter(
    (each) => !isOn(week, each) && !isOver(league, week, each) && !teamsIn(each).some(brokenOff),
  );
  return calls.length === 0 ? null : call(league, week, number, calls, moment);
}

export const usualCall = (league: League, week: number, team: number) =>
  callsOf(league, week).find(({ teams }) => teams.includes(team));

/** One team's meeting, from its first game that lacks a score. */
export function seatMeeting(
  league: League,
  week: Week,
  command: CommandOf<'seatMeeting'>,
  moment: Moment,
): Event | Refusal {
  const { week: number, team, lanes } = command;
  const usual = usualCall(league, number, team);
  if (!usual) return refuse.noMeeting(team, number);
  if (isOver(league, week, usual)) return refuse.meetingOver();
  if (isOn(week, usual)) return refuse.onLanes();
  return (
    faultOfLanes(lanes ?? [], 2) ??
    call(league, week, number, [{ ...usual, lanes: lanes ?? usual.lanes }], moment)
  );
}

export const dismissing = (seatings: readonly Seating[]) =>
  seatings.filter(isSeated).map(({ party, lanes }) => ({ party, lanes }));

export function clearMeeting({ seatings }: Week, { week, team }: CommandOf<'clearMeeting'>): Decision {
  const seating = seatings.find((each) => isSeated(each) && each.teams.includes(team));
  return seating
    ? { type: 'MeetingDismissed', week, party: seating.party, dismissed: dismissing([seating]) }
    : null;
}

/** The line-ups that captains have set stay. */
export function takeBackWeek(league: League, { teams, seatings }: Week, week: number): Decision {
  const scored = Object.entries(teams).flatMap(([team, own]) => (hasResult(own) ? Number(team) : []));
  if (scored.length > 0) return refuse.weekHasResults(week, scored);
  if (seatings.length === 0) return null;
  // Scores that were taken out may be put back, and must then find the opponents that they had.
  const wasScored = Object.values(teams).some((own) => own?.games ?? own?.forfeits);
  const fixture = wasScored ? undefined : missedFixture(league, week);
  return { type: 'WeekTakenBack', week, dismissed: dismissing(seatings), fixture };
}

/** Reports come in any order, and more than once. */
export function placeMeeting(week: Week, report: CommandOf<'lanesInUse' | 'seated' | 'left'>): Event | null {
  const seating = week.seatings.find(({ party }) => party === report.party);
  // A meeting that the league has dismissed has left, but only its lanes can say when.
  const isOpen = report.type === 'left' ? seating?.leftAt === undefined : seating?.status !== 'LEFT';
  if (!seating || !isOpen) return null;
  switch (report.type) {
    case 'lanesInUse':
      return seating.status === 'CALLED' ? { ...report, type: 'LanesFoundInUse' } : null;
    case 'seated':
      return seating.status === 'ON_LANES' && report.moves <= seating.moves
        ? null
        : { ...report, type: 'MeetingSeated' };
    case 'left':
      return { ...report, type: 'MeetingLeft' };
  }
}
