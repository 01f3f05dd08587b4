import { pages } from '../pages.ts';
import { routesFor } from '#web/browser/routes.ts';
import { watching } from '#web/browser/secret.ts';

export const routes = routesFor(pages, {
  arena: () => (watching ? import('./tv/page.tsx') : import('./page.tsx')),
  arenaTv: () => import('./tv/page.tsx'),
  enter: () => import('./play/enter-page.tsx'),
  play: () => import('./play/page.tsx'),
});
