import { pathTo } from '#contract/page-path.ts';
import { pages } from '../pages.ts';

export const personPath = (id: string) => pathTo(pages.person, id);
