import type { Demo } from '#api/module.ts';
import { pathTo } from '#contract/page-path.ts';
import { pages } from '../pages.ts';
import { analyseOldGame } from './analysis.ts';
import { runClub, tournamentId } from './club.ts';
import { playMatches } from './matches.ts';

export const demo: Demo = {
  links: {
    'A checkers Swiss in progress': pathTo(pages.tournament, tournamentId),
    'Its boards on a TV': pathTo(pages.tournamentTv, tournamentId),
    "The club's ladder": pages.ladder,
  },
  players: [playMatches, runClub, analyseOldGame],
};
