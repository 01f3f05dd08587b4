import { pages } from '../pages.ts';
import { isFull, readsAll, runs } from '#web/browser/rights.ts';
import { personalToken } from '#web/browser/secret.ts';
import type { Navigation } from '#web/navigation/navigation.ts';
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
  resume: {
    join: (_id, { server }) =>
      server.grant?.role === 'INVITATION' && !isFull(server) && !personalToken
        ? { path: pages.join, text: p.join, detail: server.grant.label ?? undefined }
        : undefined,
  },
};

export default navigation;
