import type { Refusal } from '#client/index.ts';
import type { Action } from '#web/browser/hooks.ts';
import { linkTo } from '#web/browser/language.ts';
import type { Server } from '#web/browser/rights.ts';
import type {
  CalledFragment,
  FollowTournamentSubscription,
  PairedRoundFragment,
  RunningFragment,
} from '#web/generated/graphql.ts';
import { asked } from '#web/browser/asked.ts';
import { n } from '../words.ts';
import { isComputer } from '../../match/rules/side.ts';

// A tournament's views share one path, so that an organiser's or an entrant's link serves them all.

export type Tournament = FollowTournamentSubscription['tournament'];
export type Board = PairedRoundFragment['boards'][number];
export type Standing = RunningFragment['standings'][number];

export interface ViewProps {
  readonly tournament: Tournament;
  readonly server: Server;
  readonly action: Action;
  readonly organises: boolean;
  /** The number of the entrant whose page this is. */
  readonly own: number | undefined;
}

export const askedView = asked.get('view') ?? 'round';

export function viewLink(view: string, more: Record<string, string> = {}): string {
  const kept = [...asked].filter(([name]) => name === 'watch' || name === 'entrant');
  return linkTo(location.pathname, { view, ...more, ...Object.fromEntries(kept) });
}

export const isDeleted = (refusal: Refusal | undefined) => refusal?.details.reason === 'tournament-deleted';

export const entrantsOf = ({ standings }: RunningFragment) =>
  standings.map(({ entrant }) => entrant).sort((a, b) => a.number - b.number);

export const entrantIn = ({ standings }: RunningFragment, number: number | undefined) =>
  standings.find(({ entrant }) => entrant.number === number)?.entrant;

export const isGuest = (entrant: CalledFragment) => !entrant.person && !isComputer(entrant);

/** Tells namesakes apart. Of those who have one name, only one can be a guest. */
export function called(entrant: CalledFragment): string {
  const { name, hasNamesake, number } = entrant;
  if (!hasNamesake) return name;
  return isGuest(entrant) ? n.asGuest(name) : n.numbered(name, number);
}

export const nextRound = ({ latest }: RunningFragment) => (latest?.number ?? 0) + 1;

export function standingsTitle({ finished, latest }: RunningFragment): string {
  if (!latest) return n.views.entrants;
  return finished ? n.finalStandings : (latest.finished ? n.afterRound : n.duringRound)(latest.number);
}
