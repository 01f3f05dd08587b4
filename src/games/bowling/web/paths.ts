import { pages } from '../pages.ts';
import { pathTo } from '#contract/page-path.ts';
import { isNeutral } from '#contract/names.ts';
import { personPath } from '#people/web/paths.ts';
import type { SheetFragment } from '#web/generated/graphql.ts';

export const deskPath = pages.desk;

export const wallPath = pages.wall;

export const screenPath = (alley: string) => pathTo(pages.screen, alley);

export const keypadPath = (alley: string) => pathTo(pages.keypad, alley);

export const waitingPath = pages.waiting;

export const reportsPath = pages.reports;

export const leaguesPath = pages.leagues;

export const leaguePath = (id: string) => pathTo(pages.league, id);

export const leagueTvPath = (id: string) => pathTo(pages.leagueTv, id);

/** The page that has a bowler's statistics. An erased person has no page, so their games are found by their neutral name. */
export const bowlerPath = ({ name, member, person }: Pick<SheetFragment, 'name' | 'member' | 'person'>) =>
  person && !isNeutral(name) ? personPath(person) : pathTo(pages.bowler, member ?? name);
