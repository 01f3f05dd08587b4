import type { Module } from '#api/module.ts';
import { InspectorResolver } from './graphql/inspector/resolver.ts';
import { LoadedGamesResolver } from './graphql/loaded-games.ts';
import { pages } from './pages.ts';
import { history } from './people/history.ts';
import { ratingHandler } from './people/rating.ts';
import { PersonTablesResolver } from './people/resolver.ts';
import { GameRungConnection } from './people/types.ts';
import { ticketKind } from './table/ticket.ts';

/** What all developers' games share. No game can have its name. */
export const ownGames: Module = {
  name: 'own-games',
  shared: true,
  kinds: [{ kind: ticketKind }],
  resolvers: [LoadedGamesResolver, PersonTablesResolver, InspectorResolver],
  types: [GameRungConnection],
  pages,
  history,
  handlers: (engine) => [ratingHandler(engine)],
};
