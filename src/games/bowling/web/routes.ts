import { pages } from '../pages.ts';
import { routesFor } from '#web/browser/routes.ts';

export const routes = routesFor(pages, {
  wall: () => import('./scoreboard/wall.tsx'),
  screen: () => import('./scoreboard/overhead.tsx'),
  keypad: () => import('./keypad/page.tsx'),
  bowler: () => import('./bowler/page.tsx'),
  leagues: () => import('./league/list-page.tsx'),
  league: () => import('./league/page.tsx'),
  leagueTv: () => import('./league/tv.tsx'),
});
