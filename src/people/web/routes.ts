import { pages } from '../pages.ts';
import { routesFor } from '#web/browser/routes.ts';

export const routes = routesFor(pages, {
  people: () => import('./list-page.tsx'),
  person: () => import('./person-page.tsx'),
  join: () => import('./join-page.tsx'),
  screen: () => import('./screen-page.tsx'),
  links: () => import('./links-page.tsx'),
});
