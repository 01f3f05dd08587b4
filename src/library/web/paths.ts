import { pathTo } from '#contract/page-path.ts';
import { pages } from '../pages.ts';

export const ladderPath = (game: string) => pathTo(pages.gameLadder, game);
export const inspectorPath = (game: string) => pathTo(pages.gameInspector, game);
