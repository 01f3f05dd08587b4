import { pages } from '../../pages.ts';
import { pathTo } from '#contract/page-path.ts';

export const tournamentPath = (id: string) => pathTo(pages.tournament, id);
export const tournamentTvPath = (id: string) => pathTo(pages.tournamentTv, id);
