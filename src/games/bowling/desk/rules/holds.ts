import { dayOf, instantAt, minuteMs, type Period } from '#contract/days.ts';
import type { Moment } from '#contract/kind.ts';
import type { Refusal } from '#contract/refusal.ts';
import { sameData } from '#contract/same-data.ts';
import { hasLane } from '../../lane/rules/lane-key.ts';
import { mostMinutes } from '../../lane/rules/limits.ts';
import { endOf, type Desk, type Nights, type Reservation } from './desk.ts';
import type { Event } from './events.ts';
import { refuse } from './refusals.ts';

interface Span {
  readonly lanes: readonly string[];
  readonly from: number;
  readonly minutes: number;
}

export interface Night extends Span {
  readonly league: string;
  readonly week: number;
}

/** What holds lanes for a time. */
export type Hold = Reservation | Night;

export const zoneOf = ({ timeZone = 'UTC' }: Moment) => timeZone;

export const overlaps = (span: Span, { from, until }: Period) => span.from < until && from < endOf(span);

function nightsOf(
  league: string,
  { lanes, days, time, minutes }: Nights,
  zone: string,
  isWanted: (day: string) => boolean,
): Night[] {
  return days.flatMap((day, index) =>
    isWanted(day) ? { league, week: index + 1, lanes, from: instantAt(day, time, zone), minutes } : [],
  );
}

export function nightsIn({ leagues }: Desk, period: Period, zone: string): Night[] {
  const [first, last] = [dayOf(period.from - mostMinutes * minuteMs, zone), dayOf(period.until, zone)];
  return leagues
    .flatMap(({ league, nights }) => nightsOf(league, nights, zone, (day) => day >= first && day <= last))
    .filter((night) => overlaps(night, period));
}

/** Earliest first. A reservation that has been seated keeps its time. */
export function holdsIn(desk: Desk, period: Period, zone: string): Hold[] {
  const reserved = desk.reservations.filter((each) => each.endedAt === undefined && overlaps(each, period));
  return [...reserved, ...nightsIn(desk, period, zone)].sort((a, b) => a.from - b.from);
}

/** Refuses a span that runs into a hold which is not its own. What is already past is in nobody's way. */
export function clash(
  desk: Desk,
  span: Span,
  isOwn: (hold: Hold) => boolean,
  moment: Moment,
): Refusal | undefined {
  const period = { from: Math.max(span.from, moment.at), until: endOf(span) };
  if (period.until <= period.from) return undefined;
  for (const hold of holdsIn(desk, period, zoneOf(moment))) {
    const alley = isOwn(hold) ? undefined : span.lanes.find((lane) => hasLane(hold.lanes, lane));
    if (alley === undefined) continue;
    const league = 'league' in hold ? hold.league : null;
    return refuse.laneTaken({ alley, from: hold.from, until: endOf(hold), league }, zoneOf(moment));
  }
  return undefined;
}

/** A league's nights are held in the transaction of the event that changes them. */
export function holdNights(
  desk: Desk,
  league: string,
  nights: Nights | undefined,
  moment: Moment,
): Event | null | Refusal {
  if (sameData(nights, desk.leagues.find((each) => each.league === league)?.nights)) return null;
  const isOwn = (hold: Hold) => 'league' in hold && hold.league === league;
  for (const night of nights ? nightsOf(league, nights, zoneOf(moment), () => true) : []) {
    const taken = clash(desk, night, isOwn, moment);
    if (taken) return taken;
  }
  return { type: 'NightsHeld', league, nights };
}
