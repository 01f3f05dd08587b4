import type { Demo } from '#api/module.ts';
import { pathTo } from '#contract/page-path.ts';
import { pages } from '../pages.ts';
import type { BowlingSettings } from '../settings.ts';
import { workDesk } from './desk.ts';
import { bowl, venue } from './lanes.ts';
import { leagueId, leagueLanes, runLeague } from './league.ts';
import { partyLanes } from './reservations.ts';

export const demo: Demo = {
  settings: { lanes: [...venue, ...leagueLanes, ...partyLanes] } satisfies BowlingSettings,
  links: {
    'The front desk, for you to work': pages.desk,
    'Its screen of waiting tickets': pages.waiting,
    "The day's figures": pages.reports,
    'The wall of all lanes': pages.wall,
    'An overhead screen': pathTo(pages.screen, '1'),
    'The keypad of a free lane, for you': pathTo(pages.keypad, '12'),
    "A bowler's history": pathTo(pages.bowler, 'Ana'),
    'A league in mid-season': pathTo(pages.league, leagueId),
    'Its TV': pathTo(pages.leagueTv, leagueId),
    'One of its pairs, being bowled': pathTo(pages.screen, '13'),
  },
  players: [bowl, runLeague, workDesk],
};
