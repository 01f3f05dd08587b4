import { pages } from '../pages.ts';
import { pagesAt, type WebModule } from '#web/module.ts';

export const bowling: WebModule = {
  game: 'BOWLING',
  pages: pagesAt(pages, {
    desk: () => import('./desk/page.tsx'),
    wall: () => import('./scoreboard/wall.tsx'),
    screen: () => import('./scoreboard/overhead.tsx'),
    keypad: () => import('./keypad/page.tsx'),
    waiting: () => import('./waiting/page.tsx'),
    reports: () => import('./reports/page.tsx'),
    bowler: () => import('./bowler/page.tsx'),
    leagues: () => import('./league/list-page.tsx'),
    league: () => import('./league/page.tsx'),
    leagueTv: () => import('./league/tv.tsx'),
  }),
  navigation: () => import('./navigation.ts'),
  parts: {
    start: () => import('./home-start.tsx'),
    home: () => import('./home-panel.tsx'),
    person: () => import('./bowler/of-person.tsx'),
  },
  examples: () => import('./examples.ts'),
};
