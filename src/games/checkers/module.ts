import type { Module } from '../../api/module.ts';
import { computerHandler } from './computer/handler.ts';
import { flagHandler } from './match/flag-handler.ts';
import { BestMoveResolver } from './match/graphql/best-move-resolver.ts';
import { CheckersPersonResolver, MatchResolver } from './match/graphql/match-resolver.ts';
import { PdnResolver } from './match/graphql/pdn-resolver.ts';
import { PlayResolver } from './match/graphql/play-resolver.ts';
import { PositionResolver } from './match/graphql/position-resolver.ts';
import { matchKind } from './match/kind.ts';
import { apiPaths } from './match/openapi.ts';
import { history } from './match/people.ts';
import { policy, scope } from './match/policy.ts';
import { routes } from './match/rest.ts';
import { pages } from './pages.ts';
import { refusals } from './refusals.ts';

export const checkers: Module = {
  name: 'checkers',
  kinds: [{ kind: matchKind, policy, scope }],
  refusals,
  resolvers: [
    MatchResolver,
    PdnResolver,
    PlayResolver,
    PositionResolver,
    BestMoveResolver,
    CheckersPersonResolver,
  ],
  pages,
  routes,
  apiPaths,
  history,
  handlers: (engine) => [flagHandler(engine), computerHandler(engine)],
};
