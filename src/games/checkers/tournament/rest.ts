import { z } from 'zod';
import { needs } from '#api/access/needs.ts';
import { csvFile, separator } from '#api/rest/csv.ts';
import * as openApi from '#api/rest/openapi.ts';
import type { Endpoint, Reply, RestRequest } from '#api/rest/endpoint.ts';
import { orThrow } from '#contract/refusal.ts';
import { parse } from '#contract/fields.ts';
import { viewMatch } from '../match/graphql/views.ts';
import { matchKind } from '../match/kind.ts';
import { gamesAtOnce, pdnDownload, pdnReply } from '../pdn-download.ts';
import { readTournament } from './find.ts';
import type { Outcome } from './rules/cards.ts';
import { standingsOf } from './rules/standings.ts';
import type { TieBreak } from './rules/tournament.ts';

const headings: Record<TieBreak, string> = {
  SOLKOFF: 'Solkoff',
  SHORT_SOLKOFF: 'Short Solkoff',
  MEDIAN_SOLKOFF: 'Median Solkoff',
  SOLKOFF_PLUS: 'Solkoff plus',
  SONNEBORN_BERGER: 'Sonneborn-Berger',
  WINS: 'Wins',
  DIRECT_ENCOUNTER: 'Direct encounter',
};

/** Such as `7w2`: against entrant 7, with White, for 2 points. No spreadsheet takes that for a date or a sum. */
function cell({ kind, opponent = 0, side, points, open, annulled }: Outcome): string {
  if (kind === 'MISSED') return '';
  if (kind === 'BYE') return open ? 'bye' : `bye ${points}`;
  return `${opponent}${side === 'WHITE' ? 'w' : 'b'}${kind === 'PENDING' ? '' : points}${kind === 'FORFEIT' ? ' forfeit' : ''}${annulled ? ' annulled' : ''}`;
}

async function standingsCsv({ caller, param, query }: RestRequest): Promise<Reply> {
  const { id, tournament } = await readTournament(caller, param('id'));
  const { separator: delimiter } = orThrow(parse(z.object({ separator }), query()));
  const { settings, entrants, rounds } = tournament;
  const columns = [
    'Place',
    'Number',
    'Name',
    'Rating',
    'Points',
    ...settings.tieBreaks.map((each) => headings[each]),
    ...rounds.map((_, index) => `Round ${index + 1}`),
    'Withdrawn',
  ];
  const rows = standingsOf(tournament).map(({ place, entrant, points, tieBreaks, card }) => {
    const { name, rating, withdrawn } = entrants[entrant - 1] ?? {};
    return [place, entrant, name, rating, points, ...tieBreaks, ...card.map(cell), withdrawn ? 'yes' : 'no'];
  });
  return csvFile(`${id}-standings`, columns, rows, delimiter);
}

async function gamesPdn({ caller, param }: RestRequest): Promise<Reply> {
  const { id, tournament } = await readTournament(caller, param('id'));
  const ids = tournament.rounds.flatMap(({ boards }) =>
    boards.flatMap(({ match, made }) => (made && match) ?? []),
  );
  return pdnDownload<number>(id, caller.node.timeZone, async (from = 0) => {
    // Whoever may read a tournament may read its games.
    const [reader, next] = [caller.trusted, from + gamesAtOnce];
    const read = () => Promise.all(ids.slice(from, next).map((match) => reader.read(matchKind, match)));
    const found = await caller.scan(read, { begun: from > 0 });
    return { matches: found.map(viewMatch), next: next < ids.length ? next : undefined };
  });
}

const which = openApi.parameter('path', 'id', 'The tournament.');

export const endpoints: Endpoint[] = [
  {
    route: 'GET /checkers/tournaments/:id/standings.csv',
    needs: needs.visitor,
    api: {
      operationId: 'downloadCrossTable',
      summary: "Download a tournament's standings, with each entrant's rounds.",
      parameters: [which, openApi.separator],
      responses: { 200: openApi.csvReply },
      refuses: [400, 404],
    },
    answer: standingsCsv,
  },
  {
    route: 'GET /checkers/tournaments/:id/games.pdn',
    needs: needs.visitor,
    api: {
      operationId: 'downloadTournamentGames',
      summary: "Download all of a tournament's matches, by round and board.",
      parameters: [which],
      responses: { 200: pdnReply },
      refuses: [400, 404],
    },
    answer: gamesPdn,
  },
];
