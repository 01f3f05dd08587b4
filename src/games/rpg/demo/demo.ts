import type { Demo } from '#api/module.ts';
import { pathTo } from '#contract/page-path.ts';
import { pages } from '../pages.ts';
import { brawl, openArenaId } from './brawl.ts';
import { fight } from './fight.ts';

export const demo: Demo = {
  links: {
    'The arena': pathTo(pages.arena, 'main'),
    'An arena with rules, on a TV': pathTo(pages.arenaTv, openArenaId),
    'The way into it, for you': pathTo(pages.enter, openArenaId),
  },
  players: [fight, brawl],
};
