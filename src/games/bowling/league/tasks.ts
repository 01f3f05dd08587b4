import type { NamesErased } from '#contract/erasure.ts';
import type { Step, TaskChange } from '#contract/kind.ts';
import type { Event } from './rules/events.ts';
import type { League, Seating, State } from './rules/league.ts';

export const seatTask = 'bowling.seat';
export const cardTask = 'bowling.card';
export const releaseTask = 'bowling.release';

/** The data of the first two: a meeting's party. Their handlers read the rest from the league as it then is. */
export interface Called {
  readonly week: number;
  readonly party: string;
}

export const seatingsWith = (league: League, status: Seating['status']) =>
  league.weeks.flatMap(({ seatings }, index) =>
    seatings.filter((each) => each.status === status).map((seating) => ({ week: index + 1, seating })),
  );

/** The meetings on lanes whose cards an event may change. */
export function affectedBy(league: League, event: Event): Called[] {
  const touches = (week: number, { teams }: Seating) => {
    if (event.type === 'LineUpSet') return event.week === week && teams.includes(event.team);
    // A postponed meeting changes the averages of a later week. Its own pair is sent a card by the sheet's task, so that
    // the event usually needs no transaction.
    if (event.type === 'SheetReported') return event.week < week;
    if (event.type === 'ScoresRecorded')
      return event.entries.some(
        (entry) => entry.week < week || (entry.week === week && teams.includes(entry.team)),
      );
    if (event.type === 'ForfeitsDeclared') return event.week === week && teams.includes(event.team);
    return event.type === 'LeagueChanged' || event.type === 'RosterChanged';
  };
  return seatingsWith(league, 'ON_LANES')
    .filter(({ week, seating }) => touches(week, seating))
    .map(({ week, seating: { party } }) => ({ week, party }));
}

const leave = (type: string, { week, party }: Called): TaskChange => ({
  key: `${type} ${party}`,
  task: { type, data: { week, party } },
});

const cancel = (type: string, { party }: Pick<Called, 'party'>): TaskChange => ({
  key: `${type} ${party}`,
  task: null,
});

export function tasks({ after: { league }, event }: Step<State, Event | NamesErased>): TaskChange[] {
  if ('dismissed' in event)
    return event.dismissed.flatMap((data) => [
      cancel(seatTask, data),
      cancel(cardTask, data),
      { key: `${releaseTask} ${data.party}`, task: { type: releaseTask, data } },
    ]);
  if (!league || event.type === 'NamesErased') return [];
  if (event.type === 'MeetingsCalled')
    return event.meetings.map(({ party }) => leave(seatTask, { week: event.week, party }));
  if (event.type === 'LanesFoundInUse') return [cancel(seatTask, event)];
  if (event.type === 'MeetingSeated') return [cancel(seatTask, event), leave(cardTask, event)];
  if (event.type === 'MeetingLeft') return [cancel(seatTask, event), cancel(cardTask, event)];
  return affectedBy(league, event).map((meeting) => leave(cardTask, meeting));
}
