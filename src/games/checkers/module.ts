import type { GameModule } from '../../api/game-module.ts';
import { game } from './game.ts';
import { MatchResolver } from './graphql/match-resolver.ts';
import { PlayResolver } from './graphql/play-resolver.ts';
import { matchTable } from './match-rows.ts';
import { policy } from './policy.ts';
import { routes } from './rest.ts';

export const checkers: GameModule = {
  game,
  policy,
  tables: [matchTable],
  resolvers: [MatchResolver, PlayResolver],
  routes,
};
