import { longDay } from '#web/browser/dates.ts';
import { useQuery, type Action } from '#web/browser/hooks.ts';
import { linkTo } from '#web/browser/language.ts';
import { holding, type Server } from '#web/browser/rights.ts';
import { LeagueWeekDocument, type SeasonFragment } from '#web/generated/graphql.ts';

// A league's views share one path, so that a secretary's or a captain's link serves them all.

export interface ViewProps {
  readonly league: SeasonFragment;
  readonly server: Server;
  readonly action: Action;
}

const asked = new URLSearchParams(location.search);

export const askedView = asked.get('view') ?? 'standings';

export const askedNumber = (name: 'week' | 'team' | 'bowler') =>
  Math.trunc(Number(asked.get(name))) || undefined;

export function viewLink(
  view: string,
  numbers: Partial<Record<'week' | 'team' | 'bowler', number>> = {},
): string {
  const given = Object.entries(numbers).map(([name, number]) => [name, String(number)] as const);
  return linkTo(location.pathname, {
    view,
    ...Object.fromEntries(given),
    ...(asked.has('watch') && { watch: '' }),
  });
}

/** The week of the address, or else `usual`. */
export const weekShown = ({ weekCount }: SeasonFragment, usual: number) =>
  Math.min(Math.max(askedNumber('week') ?? usual, 1), weekCount);

export const teamNumbered = ({ teams }: SeasonFragment, number: number | null | undefined) =>
  teams.find((team) => team.number === number);

/** A week's title, with its day and hour where the league has them. */
export const dated = (title: string, { dates }: SeasonFragment, day: string | null | undefined) =>
  [title, day && [longDay(day), dates?.time].filter(Boolean).join(', ')].filter(Boolean).join(' · ');

export const segmentOf = ({ segments }: SeasonFragment, week: number) =>
  segments.find(({ lastWeek }) => week <= lastWeek);

export const numbersTo = (last: number) => Array.from({ length: last }, (_, index) => index + 1);

export function rightsIn(server: Server | undefined, id: string) {
  const held = holding(server, (place) => place.toLowerCase() === id.toLowerCase());
  return { keeps: held !== undefined && held.seat === undefined, captains: Number(held?.seat) || undefined };
}

/** A week's meetings, and the bowlers as they were before it. */
export function useWeek({ id, version }: SeasonFragment, week: number) {
  const found = useQuery(LeagueWeekDocument, { id, week, before: week - 1 }, version).data?.league;
  return found?.week ? { ...found, ...found.week } : undefined;
}

export const isOutBy = ({ withdrawnFrom }: SeasonFragment['teams'][number], week: Week) =>
  week.number >= (withdrawnFrom ?? Infinity);

/** The teams that are still in the league in a week, and have no meeting in it, as when they joined after it began. */
export const leftOutOf = ({ teams }: SeasonFragment, week: Week) =>
  teams.filter((team) => !isOutBy(team, week) && !week.schedule.includes(team.number));

export type Week = NonNullable<ReturnType<typeof useWeek>>;
export type Meeting = Week['meetings'][number];
export type Side = Meeting['sides'][number];
