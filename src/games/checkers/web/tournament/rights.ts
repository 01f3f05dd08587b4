import { holding, isMe, type Server } from '#web/browser/rights.ts';
import { watching } from '#web/browser/secret.ts';
import { askedNumber } from '../asked.ts';
import { entrantsOf, type Tournament, type ViewProps } from './view.ts';
import { n } from '../words.ts';

/** Whoever may play any board is one entrant where the address says so, as with the links of an open server. */
export function rightsIn(tournament: Tournament, server: Server): Pick<ViewProps, 'organises' | 'own'> {
  if (watching) return { organises: false, own: undefined };
  const held = holding(server, (place) => place === tournament.id);
  const seat = held && (held.seat ? Number(held.seat) : askedNumber('entrant'));
  return {
    organises: held !== undefined && !seat,
    own: seat ?? entrantsOf(tournament).find(({ person }) => isMe(server, person))?.number,
  };
}

/** What a page calls the holder of a tournament's link. */
export function holderIn(tournament: Tournament, server: Server): string | undefined {
  if (!server.grant?.place) return undefined;
  const { organises, own = 0 } = rightsIn(tournament, server);
  return organises ? n.organiser : entrantsOf(tournament)[own - 1]?.name;
}
