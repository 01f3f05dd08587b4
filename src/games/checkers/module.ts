import { Router } from 'express';
import type { Module } from '#api/module.ts';
import { problem } from '#api/rest/problem.ts';
import { restRouter } from '#api/rest/router.ts';
import { ArchiveResolver } from './archive/resolver.ts';
import * as archive from './archive/rest.ts';
import { subcommands } from './commands/subcommands.ts';
import { handlers } from './handlers.ts';
import { HintsResolver } from './hints-resolver.ts';
import { lobbyKind, policy as lobbyPolicy } from './lobby/kind.ts';
import { lobbyMutations } from './lobby/mutations.ts';
import { LobbyResolver } from './lobby/resolver.ts';
import { CheckersPersonResolver, MatchResolver } from './match/graphql/match-resolver.ts';
import { PdnResolver } from './match/graphql/pdn-resolver.ts';
import { importPdn, matchMutations } from './match/graphql/mutations.ts';
import { PositionResolver } from './match/graphql/position-resolver.ts';
import { StudyResolver } from './match/graphql/study-resolver.ts';
import { matchKind } from './match/kind.ts';
import { apiPaths } from './match/rest/openapi.ts';
import { history } from './match/people.ts';
import { policy, scope } from './match/policy.ts';
import { routes } from './match/rest/routes.ts';
import { pages } from './pages.ts';
import * as pdnText from './pdn-text.ts';
import { ratingKind } from './ratings/kind.ts';
import { ratings } from './ratings/people.ts';
import { RatingResolver } from './ratings/resolver.ts';
import { refusals } from './refusals.ts';
import { settings, type CheckersSettings } from './settings.ts';
import { tournamentMutations } from './tournament/graphql/mutations.ts';
import { TournamentPersonResolver, TournamentQueries } from './tournament/graphql/queries.ts';
import { tournamentKind } from './tournament/kind.ts';
import { entries } from './tournament/people.ts';
import * as tournamentAccess from './tournament/policy.ts';
import * as tournaments from './tournament/rest.ts';

/** The specification's paths word a refusal in Portuguese, and these as a problem. */
const files = restRouter(
  { ...pdnText.routes, ...archive.routes, ...tournaments.routes },
  refusals,
  (refusal, status) => problem(status ?? 422, refusal),
);

export const checkers: Module = {
  name: 'checkers',
  kinds: [
    { kind: matchKind, policy, scope },
    { kind: tournamentKind, ...tournamentAccess },
    { kind: lobbyKind, policy: lobbyPolicy },
    { kind: ratingKind },
  ],
  refusals,
  settings,
  subcommands,
  demo: () => import('./demo/demo.ts'),
  resolvers: [
    MatchResolver,
    PdnResolver,
    PositionResolver,
    StudyResolver,
    CheckersPersonResolver,
    ArchiveResolver,
    LobbyResolver,
    RatingResolver,
    TournamentQueries,
    TournamentPersonResolver,
  ],
  mutations: (own: CheckersSettings) => ({
    ...matchMutations(own),
    importPdn,
    ...lobbyMutations,
    ...tournamentMutations,
  }),
  sharedResolvers: [HintsResolver],
  pages,
  routes: Router().use(routes, files),
  apiPaths: { ...apiPaths, ...pdnText.apiPaths, ...archive.apiPaths, ...tournaments.apiPaths },
  history: { ...history, lists: { ratings, tournaments: entries } },
  handlers,
};
