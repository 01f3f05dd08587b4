import { pathTo } from '#contract/page-path.ts';
import { pages } from '../pages.ts';

export const { people: peoplePath, join: joinPath, links: linksPath } = pages;

export const personPath = (id: string) => pathTo(pages.person, id);
