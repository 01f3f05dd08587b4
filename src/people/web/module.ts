import { pages } from '../pages.ts';
import { pagesAt, type WebModule } from '#web/module.ts';

export const people: WebModule = {
  pages: pagesAt(pages, {
    people: () => import('./list-page.tsx'),
    person: () => import('./person-page.tsx'),
    join: () => import('./join-page.tsx'),
    screenCode: () => import('./screen-code-page.tsx'),
    screen: () => import('./screen-page.tsx'),
    links: () => import('./links-page.tsx'),
  }),
  navigation: () => import('./navigation.ts'),
};
