import type { Demo } from '#api/module.ts';
import { pathTo } from '#contract/page-path.ts';
import { pages } from '../pages.ts';
import type { BowlingSettings } from '../settings.ts';
import { bowl, venue } from './lanes.ts';
import { leagueId, leagueLanes, runLeague } from './league.ts';

export const demo: Demo = {
  settings: { lanes: [...venue, ...leagueLanes] } satisfies BowlingSettings,
  links: {
    "The front desk's wall": pages.wall,
    'An overhead screen': pathTo(pages.screen, '1'),
    'The keypad of a free lane, for you': pathTo(pages.keypad, '12'),
    "A bowler's history": pathTo(pages.bowler, 'Ana'),
    'A league in mid-season': pathTo(pages.league, leagueId),
    'Its TV': pathTo(pages.leagueTv, leagueId),
    'One of its pairs, being bowled': pathTo(pages.screen, '13'),
  },
  players: [bowl, runLeague],
};
