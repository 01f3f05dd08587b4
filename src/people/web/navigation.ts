import { pages } from '../pages.ts';
import { readsAll, runs } from '#web/browser/rights.ts';
import type { Navigation } from '#web/navigation/site.ts';
import { common } from '#web/words.ts';
import { personPath } from './paths.ts';
import { p } from './words.ts';

const navigation: Navigation<keyof typeof pages> = {
  title: p.section,
  links: (server) => [
    !!server.person && { path: personPath(server.person.id), text: common.myPage },
    readsAll(server) && { path: pages.people, text: p.people },
    runs(server) && !server.open && { path: pages.links, text: p.links },
  ],
};

export default navigation;
