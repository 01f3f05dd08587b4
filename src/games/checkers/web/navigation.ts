import { pages } from '../pages.ts';
import { readsAll, readsHistory, runs } from '#web/browser/rights.ts';
import {
  MatchToResumeDocument,
  OwnMatchesDocument,
  TournamentToResumeDocument,
  type PairingFragment,
} from '#web/generated/graphql.ts';
import type { Navigation } from '#web/navigation/navigation.ts';
import { matchPath, namesOf, seatAt } from './sides.ts';
import { tournamentPath } from './tournament/paths.ts';
import { t } from './words.ts';

const mostMatches = 5;

const boardOf = (match: PairingFragment) => ({
  path: matchPath(match.id),
  text: namesOf(match),
  detail: `${t.checkers} · ${t.variants[match.variant]}`,
});

const navigation: Navigation<keyof typeof pages> = {
  title: t.checkers,
  links(server) {
    const [member, history] = [Boolean(server.person), readsHistory(server)];
    const inPlay = member || readsAll(server) || !server.privateReads;
    return [
      inPlay && { path: pages.lobby, text: t.lobby },
      (member || history) && { path: pages.ladder, text: t.ladder },
      inPlay && { path: pages.tournaments, text: t.tournaments },
      history && { path: pages.archive, text: t.archive },
      inPlay && { path: pages.study, text: t.studyLink },
    ];
  },
  starts: (server) => runs(server) || Boolean(server.person),
  fullScreen: ['match', 'retry', 'study', 'tournamentTv'],
  resume: {
    async match(id, { server, query }) {
      const { match, playableSides } = await query(MatchToResumeDocument, { id });
      // Whoever may play either side has a game there only once they have taken a seat.
      const plays =
        playableSides.length > 0 && (Boolean(seatAt(id)) || (!runs(server) && playableSides.length === 1));
      const holds = server.grant?.place === id;
      return match?.turn && (plays || holds) ? boardOf(match) : undefined;
    },
    async tournament(id, { server, query }) {
      const holds = server.grant?.game === 'TOURNAMENT' && server.grant.place === id.toLowerCase();
      if (!holds && !runs(server)) return undefined;
      const { tournament } = await query(TournamentToResumeDocument, { id });
      // A link's holder may have no other way to its final table.
      if (!tournament || (tournament.finished && !holds)) return undefined;
      return { path: tournamentPath(id), text: tournament.name, detail: t.tournament };
    },
  },
  playing: async (person, { query }) =>
    (await query(OwnMatchesDocument, { person })).person?.matchesInPlay.slice(0, mostMatches).map(boardOf) ??
    [],
};

export default navigation;
