import type { GameModule } from '../../api/game-module.ts';
import { game } from './game.ts';
import { HistoryResolver } from './graphql/history-resolver.ts';
import { LaneResolver } from './graphql/lane-resolver.ts';
import { PlayResolver } from './graphql/play-resolver.ts';
import { gameTable } from './history/game-row.ts';
import { apiPaths } from './openapi.ts';
import { policy } from './policy.ts';
import { routes } from './rest.ts';
import { laneTable } from './rows.ts';

export const bowling: GameModule = {
  game,
  policy,
  pages: ['/lanes', '/lanes/:alley', '/lanes/:alley/keypad', '/bowlers/:name'],
  tables: [laneTable, gameTable],
  resolvers: [LaneResolver, PlayResolver, HistoryResolver],
  routes,
  apiPaths,
};
