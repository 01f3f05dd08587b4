import { pages } from '../../games/rpg/pages.ts';
import { routesFor } from '../client/routes.ts';
import { watching } from '../client/secret.ts';

export const routes = routesFor(pages, {
  arena: () => (watching ? import('./tv/page.tsx') : import('./page.tsx')),
  arenaTv: () => import('./tv/page.tsx'),
  enter: () => import('./play/enter-page.tsx'),
  play: () => import('./play/page.tsx'),
});
