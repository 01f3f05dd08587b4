import { operates } from '#web/browser/rights.ts';
import type { Navigation } from '#web/navigation/navigation.ts';
import type { pages } from '../pages.ts';
import { inspectorPath } from './paths.ts';
import { g } from './words.ts';

const navigation: Navigation<keyof typeof pages> = {
  title: g.section,
  links: () => [],
  groups: (server) =>
    server.loadedGames.map(({ name, page, ladder }) => ({
      title: name,
      note: page ? undefined : g.noPages,
      links: [
        ...(page ? [{ path: page, text: g.play }] : []),
        ...(ladder ? [{ path: ladder, text: g.ladder }] : []),
        ...(operates(server) ? [{ path: inspectorPath(name), text: g.inspector }] : []),
      ],
    })),
};

export default navigation;
