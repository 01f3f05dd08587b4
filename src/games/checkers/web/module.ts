import { pages } from '../pages.ts';
import { pagesAt, type WebModule } from '#web/module.ts';

export const checkers: WebModule = {
  game: 'CHECKERS',
  pages: pagesAt(pages, {
    match: () => import('./match/page.tsx'),
    retry: () => import('./analysis/retry-page.tsx'),
    lobby: () => import('./lobby/page.tsx'),
    ladder: () => import('./ladder/page.tsx'),
    archive: () => import('./archive/page.tsx'),
    study: () => import('./study/page.tsx'),
    tournaments: () => import('./tournament/list-page.tsx'),
    tournament: () => import('./tournament/page.tsx'),
    tournamentTv: () => import('./tournament/tv/tv.tsx'),
  }),
  navigation: () => import('./navigation.ts'),
  parts: {
    start: () => import('./home-start.tsx'),
    home: () => import('./home-panel.tsx'),
    person: () => import('./of-person.tsx'),
    notice: () => import('./own-match.tsx'),
  },
  examples: () => import('./examples.ts'),
};
