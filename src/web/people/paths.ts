import { pathTo } from '../../input/page-path.ts';
import { pages } from '../../people/pages.ts';

export const { people: peoplePath, join: joinPath, links: linksPath } = pages;

export const personPath = (id: string) => pathTo(pages.person, id);
