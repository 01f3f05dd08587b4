import { holding, isMe, type Server } from '#web/browser/rights.ts';
import { watching } from '#web/browser/secret.ts';
import { askedNumber } from '#web/browser/asked.ts';
import { called, entrantIn, entrantsOf, type Board, type Tournament, type ViewProps } from './view.ts';
import { n } from '../words.ts';

/** A club's tournament may take a round a week, but a guest's link should not last all year. */
export const linkSeconds = 120 * 24 * 3600;

/** Whether the page's link was for a deleted tournament with this address, or for an entrant who has been removed. */
export function isOutdated(tournament: Tournament, { grant }: Server): boolean {
  if (grant?.place !== tournament.id) return false;
  const entrant = entrantIn(tournament, Number(grant.seat));
  if (grant.seat && !entrant) return true;
  return [tournament.linksSince, entrant?.linksSince].some((since) => since && grant.createdAt < since);
}

/** Whoever may play any board is one entrant where the address says so, as with the links of an open server. */
export function rightsIn(tournament: Tournament, server: Server): Pick<ViewProps, 'organises' | 'own'> {
  if (watching) return { organises: false, own: undefined };
  const held = holding(server, (place) => place === tournament.id && !isOutdated(tournament, server));
  const seat = held && (held.seat ? Number(held.seat) : askedNumber('entrant'));
  return {
    organises: held !== undefined && !seat,
    own: seat ?? entrantsOf(tournament).find(({ person }) => isMe(server, person))?.number,
  };
}

/** What a page calls the holder of a tournament's link. */
export function holderIn(tournament: Tournament, server: Server): string | undefined {
  if (!server.grant?.place) return undefined;
  const { organises, own } = rightsIn(tournament, server);
  const entrant = entrantIn(tournament, own);
  return organises ? n.organiser : entrant && called(entrant);
}

/** Whether a board has a game whose moves can be entered, or has moves already. */
export const hasMoves = ({ overTheBoard }: Tournament, { result, matchId }: Board) =>
  overTheBoard && (Boolean(matchId) || result?.endsWith('FORFEIT') === false);

export const mayEnter = ({ organises, own }: ViewProps, { white, black, enteredByOrganiser }: Board) =>
  organises || (!enteredByOrganiser && (own === white.number || own === black.number));
