import { pages } from '../pages.ts';
import { pagesAt, type WebModule } from '#web/module.ts';

export const rpg: WebModule = {
  game: 'RPG',
  pages: pagesAt(pages, {
    arenas: () => import('./list-page.tsx'),
    arena: ({ watching }) => (watching ? import('./tv/page.tsx') : import('./page.tsx')),
    arenaTv: () => import('./tv/page.tsx'),
    enter: () => import('./play/enter-page.tsx'),
    play: () => import('./play/page.tsx'),
  }),
  navigation: () => import('./navigation.ts'),
  parts: { start: () => import('./home-start.tsx'), home: () => import('./home-panel.tsx') },
  examples: () => import('./examples.ts'),
};
