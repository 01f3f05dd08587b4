import type { Module } from '#api/module.ts';
import { analysisMutations } from './analysis/graphql/mutations.ts';
import { AnalysisResolver, TryResolver } from './analysis/graphql/resolvers.ts';
import { analysisKind, backlogKind } from './analysis/kinds.ts';
import { ArchiveResolver } from './archive/resolver.ts';
import { archivePdn } from './archive/rest.ts';
import { subcommands } from './commands/subcommands.ts';
import { engineOffers } from './engines/hub-engines.ts';
import { programsOf } from './engines/programs.ts';
import { EnginesResolver } from './engines/resolver.ts';
import { handlers } from './handlers.ts';
import { HintsResolver } from './hints-resolver.ts';
import { importKind } from './imports/kind.ts';
import { importMutations } from './imports/graphql/mutations.ts';
import { ImportResolver } from './imports/graphql/resolver.ts';
import { latest } from './latest.ts';
import { lobbyKind, policy as lobbyPolicy } from './lobby/kind.ts';
import { lobbyMutations } from './lobby/mutations.ts';
import { LobbyResolver } from './lobby/resolver.ts';
import { CheckersPersonResolver, MatchResolver } from './match/graphql/match-resolver.ts';
import { matchMutations } from './match/graphql/mutations.ts';
import { StudyResolver } from './match/graphql/study-resolver.ts';
import { matchKind } from './match/kind.ts';
import { history } from './match/people.ts';
import { policy, scope } from './match/policy.ts';
import { endpoints as matchEndpoints } from './match/rest/routes.ts';
import { pages } from './pages.ts';
import { pdnText } from './pdn-text.ts';
import { ratings } from './ratings/people.ts';
import { RatingResolver } from './ratings/resolver.ts';
import { refusals } from './refusals.ts';
import { settings, type CheckersSettings } from './settings.ts';
import { tournamentMutations } from './tournament/graphql/mutations.ts';
import { TournamentPreviews } from './tournament/graphql/previews.ts';
import {
  PairingResolver,
  TournamentPersonResolver,
  TournamentQueries,
} from './tournament/graphql/queries.ts';
import { tournamentKind } from './tournament/kind.ts';
import { entries } from './tournament/people.ts';
import * as tournamentAccess from './tournament/policy.ts';
import { endpoints as tournamentEndpoints } from './tournament/rest.ts';

export const checkers: Module = {
  name: 'checkers',
  kinds: [
    { kind: matchKind, policy, scope },
    { kind: tournamentKind, ...tournamentAccess },
    { kind: lobbyKind, policy: lobbyPolicy },
    { kind: importKind },
    { kind: analysisKind },
    { kind: backlogKind },
  ],
  refusals,
  settings,
  checkSettings: programsOf,
  offers: engineOffers,
  subcommands,
  demo: () => import('./demo/demo.ts'),
  resolvers: [
    MatchResolver,
    StudyResolver,
    AnalysisResolver,
    TryResolver,
    CheckersPersonResolver,
    ArchiveResolver,
    ImportResolver,
    LobbyResolver,
    RatingResolver,
    TournamentQueries,
    TournamentPreviews,
    TournamentPersonResolver,
    PairingResolver,
  ],
  mutations: (own: CheckersSettings) => ({
    ...matchMutations(own),
    ...analysisMutations(own),
    ...importMutations,
    ...lobbyMutations,
    ...tournamentMutations,
  }),
  sharedResolvers: [HintsResolver, EnginesResolver],
  pages,
  endpoints: [...matchEndpoints, pdnText, archivePdn, ...tournamentEndpoints],
  history: { ...history, latest, lists: { ratings, tournaments: entries } },
  handlers,
};
