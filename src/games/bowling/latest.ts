import type { History } from '#api/caller.ts';
import { findGames } from './lane/history/queries.ts';
import { total } from './lane/rules/index.ts';
import { leaguesOf } from './league/find.ts';
import { leagueKind } from './league/kind.ts';

export const latest: History['latest'] = async (caller, people, most) => {
  const { rows } = await findGames(caller, { people }, { first: most });
  const entered = await caller.query(leaguesOf(people, most));
  const leagues = await Promise.all(entered.map(({ id }) => caller.trusted.read(leagueKind, id)));
  return [
    ...rows.map(({ bowler: { name, sheet, finish }, scoring }) => ({
      what: 'bowler',
      text: `${name}: ${total(sheet, scoring)}`,
      at: new Date(finish.at),
    })),
    ...leagues.flatMap(({ state: { league } }) =>
      league ? [{ what: 'league bowler', text: league.settings.name }] : [],
    ),
  ];
};
