import { pages } from '../pages.ts';
import { routesFor } from '#web/browser/routes.ts';

export const routes = routesFor(pages, {
  match: () => import('./match/page.tsx'),
  lobby: () => import('./lobby/page.tsx'),
  ladder: () => import('./ladder/page.tsx'),
  archive: () => import('./archive/page.tsx'),
  study: () => import('./study/page.tsx'),
  tournaments: () => import('./tournament/list-page.tsx'),
  tournament: () => import('./tournament/page.tsx'),
  tournamentTv: () => import('./tournament/tv/tv.tsx'),
});
