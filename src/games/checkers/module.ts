import type { GameModule } from '../../api/game-module.ts';
import { Driver } from './computer/driver.ts';
import { game } from './game.ts';
import { BestMoveResolver } from './graphql/best-move-resolver.ts';
import { MatchResolver } from './graphql/match-resolver.ts';
import { PdnResolver } from './graphql/pdn-resolver.ts';
import { PlayResolver } from './graphql/play-resolver.ts';
import { PositionResolver } from './graphql/position-resolver.ts';
import { matchTable } from './match-rows.ts';
import { apiPaths } from './openapi.ts';
import { policy } from './policy.ts';
import { routes } from './rest.ts';
import { startTimekeeper } from './timekeeper.ts';

export const checkers: GameModule = {
  game,
  policy,
  pages: ['/matches/:id'],
  tables: [matchTable],
  resolvers: [MatchResolver, PdnResolver, PlayResolver, PositionResolver, BestMoveResolver],
  routes,
  apiPaths,
  start(services) {
    const running = [startTimekeeper(services), new Driver(services)];
    return {
      async stop() {
        await Promise.all(running.map((work) => work.stop()));
      },
    };
  },
};
