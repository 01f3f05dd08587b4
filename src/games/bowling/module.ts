import type { GameModule } from '../../api/game-module.ts';
import { game } from './game.ts';
import { LaneResolver } from './graphql/lane-resolver.ts';
import { routes } from './rest.ts';

export const bowling: GameModule = {
  game,
  tables: [{ model: 'Lane', collection: 'lanes', indexes: [{ key: { sortKey: 1 } }] }],
  resolvers: [LaneResolver],
  routes,
};
