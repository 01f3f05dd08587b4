import type { GameModule } from '../../api/game-module.ts';
import { game } from './game.ts';
import { LaneResolver } from './graphql/lane-resolver.ts';
import { policy } from './policy.ts';
import { routes } from './rest.ts';

export const bowling: GameModule = {
  game,
  policy,
  tables: [{ model: 'Lane', collection: 'lanes', indexes: [{ key: { sortKey: 1 } }, { key: { party: 1 } }] }],
  resolvers: [LaneResolver],
  routes,
};
