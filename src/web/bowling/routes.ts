import { pages } from '../../games/bowling/pages.ts';
import { routesFor } from '../client/routes.ts';

export const routes = routesFor(pages, {
  wall: () => import('./wall.tsx'),
  screen: () => import('./overhead.tsx'),
  keypad: () => import('./keypad/page.tsx'),
  bowler: () => import('./bowler/page.tsx'),
  leagues: () => import('./league/list-page.tsx'),
  league: () => import('./league/page.tsx'),
  leagueTv: () => import('./league/tv.tsx'),
});
