import { pages } from '../../../games/checkers/pages.ts';
import { pathTo } from '../../../input/page-path.ts';

export const tournamentPath = (id: string) => pathTo(pages.tournament, id);
export const tournamentTvPath = (id: string) => pathTo(pages.tournamentTv, id);
