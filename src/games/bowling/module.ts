import type { Module } from '#api/module.ts';
import { deadlineHandlers } from './deadlines.ts';
import { noticeMutations } from './desk/graphql/lane-mutations.ts';
import { deskMutations } from './desk/graphql/mutations.ts';
import { DeskResolver } from './desk/graphql/resolver.ts';
import { deskKind } from './desk/kind.ts';
import { laneOfParty } from './lane/find-party.ts';
import { BowlingPersonResolver, HistoryResolver } from './lane/graphql/history-resolver.ts';
import { LaneResolver } from './lane/graphql/lane-resolver.ts';
import { finishedGameMutations, laneMutations } from './lane/graphql/mutations.ts';
import { history } from './lane/history/people.ts';
import { laneKind } from './lane/kind.ts';
import { policy, scope } from './lane/policy.ts';
import { endpoints as laneEndpoints } from './lane/rest.ts';
import { latest } from './latest.ts';
import { leagueMutations } from './league/graphql/mutations.ts';
import { LeaguePersonResolver, LeagueQueries } from './league/graphql/queries.ts';
import { handlers } from './league/handlers.ts';
import { leagueKind } from './league/kind.ts';
import { seasons } from './league/people.ts';
import * as leagueAccess from './league/policy.ts';
import { endpoints as leagueEndpoints } from './league/rest.ts';
import { pages } from './pages.ts';
import { refusals } from './refusals.ts';
import { visitsEndpoint } from './report/csv.ts';
import { ReportResolver } from './report/resolver.ts';
import { settings, type BowlingSettings } from './settings.ts';
import { VenueResolver } from './venue-resolver.ts';

export const bowling: Module = {
  name: 'bowling',
  kinds: [
    { kind: laneKind, policy, scope, whereIs: laneOfParty },
    { kind: leagueKind, ...leagueAccess },
    { kind: deskKind },
  ],
  refusals,
  settings,
  demo: () => import('./demo/demo.ts'),
  firstCall: { invitation: 'Bowl a first ball', curl: '/game/1/score -d name=Ana -d pins=7' },
  resolvers: [
    LaneResolver,
    HistoryResolver,
    BowlingPersonResolver,
    LeagueQueries,
    LeaguePersonResolver,
    DeskResolver,
    ReportResolver,
  ],
  mutations: (given: BowlingSettings) => ({
    ...laneMutations(given),
    ...finishedGameMutations,
    ...leagueMutations(given),
    ...noticeMutations,
    ...deskMutations,
  }),
  sharedResolvers: [VenueResolver],
  pages,
  endpoints: [...laneEndpoints, ...leagueEndpoints, visitsEndpoint],
  history: { ...history, latest, lists: { leagues: seasons } },
  handlers: (engine) => [...handlers(engine), ...deadlineHandlers(engine)],
};
