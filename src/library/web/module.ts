import { pagesAt, type WebModule } from '#web/module.ts';
import { pages } from '../pages.ts';

export const ownGames: WebModule = {
  pages: pagesAt(pages, {
    gameLadder: () => import('./ladder-page.tsx'),
    gameInspector: () => import('./inspector/page.tsx'),
  }),
  navigation: () => import('./navigation.ts'),
  parts: { person: () => import('./of-person.tsx') },
};
