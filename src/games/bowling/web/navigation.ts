import { laneAt, laneKey } from '../lane/rules/lane-key.ts';
import type { pages } from '../pages.ts';
import { holding, isMe, readsAll, readsHistory, runs } from '#web/browser/rights.ts';
import {
  LaneToResumeDocument,
  LanesInPlayDocument,
  LeagueToResumeDocument,
  WhereIsDocument,
  type ResumedLaneFragment,
} from '#web/generated/graphql.ts';
import type { Navigation } from '#web/navigation/navigation.ts';
import { isPartyLink } from './keypad/rights.ts';
import {
  deskPath,
  keypadPath,
  leaguePath,
  leaguesPath,
  reportsPath,
  waitingPath,
  wallPath,
} from './paths.ts';
import { d, reports, t, waiting } from './words.ts';

const mostNamed = 4;

const keypadOf = (alley: string, players: readonly { name: string }[] = []) => ({
  path: keypadPath(alley),
  text: t.lane(alley),
  detail: players
    .slice(0, mostNamed)
    .map(({ name }) => name)
    .join(' · '),
});

const navigation: Navigation<keyof typeof pages> = {
  title: t.bowling,
  links: (server) => [
    readsAll(server) && { path: deskPath, text: d.title },
    (!server.privateReads || readsAll(server)) && { path: wallPath, text: t.wall },
    readsHistory(server) && { path: leaguesPath, text: t.leagues },
    readsAll(server) && { path: waitingPath, text: waiting.title },
    readsAll(server) && { path: reportsPath, text: reports.title },
  ],
  starts: (server) => runs(server) || Boolean(server.person),
  fullScreen: ['wall', 'screen', 'keypad', 'waiting', 'leagueTv'],
  resume: {
    async keypad(alley, { server, query }) {
      const place = server.grant?.place;
      if (place && isPartyLink(server)) {
        const party = (await query(WhereIsDocument, { id: place })).scoreboardById;
        // A meeting's party is on two lanes, and the device may be on the second.
        const stays = party && laneAt(party.lanes, alley);
        return party ? keypadOf(stays ? alley : party.alley, party.players) : undefined;
      }
      const board = (await query(LaneToResumeDocument, { alley })).scoreboard;
      const held = holding(server, (id) => laneKey(id) === laneKey(alley));
      const isFixture = Boolean(place && held && !held.seat);
      const bowls = board && (held ?? board.players.some(({ person }) => isMe(server, person)));
      return isFixture || bowls ? keypadOf(alley, board?.players) : undefined;
    },
    async league(id, { server, query }) {
      if (server.grant?.game !== 'LEAGUE' && !runs(server)) return undefined;
      if (!runs(server) && server.grant?.place?.toLowerCase() !== id.toLowerCase()) return undefined;
      const { league } = await query(LeagueToResumeDocument, { id });
      return league ? { path: leaguePath(id), text: league.name, detail: t.league } : undefined;
    },
  },
  async playing(_person, { server, query }) {
    if (server.privateReads) return [];
    const isOwn = ({ players }: ResumedLaneFragment) => players.some(({ person }) => isMe(server, person));
    const { scoreboards } = await query(LanesInPlayDocument, {});
    return scoreboards.nodes.filter(isOwn).map(({ alley, players }) => keypadOf(alley, players));
  },
};

export default navigation;
