import { z } from 'zod';
import { needs } from '#api/access/needs.ts';
import { csvFile, separator } from '#api/rest/csv.ts';
import * as openApi from '#api/rest/openapi.ts';
import type { Endpoint, Reply, RestRequest } from '#api/rest/endpoint.ts';
import { orThrow } from '#contract/refusal.ts';
import { field, optional, parse } from '#contract/fields.ts';
import { matchKind } from '../match/kind.ts';
import { matchIn } from '../match/rules/match.ts';
import { annotatedParameter, gamesAtOnce, pdnDownload, pdnReply } from '../pdn-download.ts';
import { readTournament } from './find.ts';
import type { Outcome } from './rules/cards.ts';
import { halvedTieBreak, withHalves } from './rules/halves.ts';
import { standingsOf } from './rules/standings.ts';
import { gameAt, type Board, type BoardResult, type TieBreak } from './rules/tournament.ts';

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
function cell({ kind, opponent = 0, side, points, open, annulled }: Outcome, halves: boolean): string {
  const score = halves ? withHalves(points) : String(points);
  if (kind === 'MISSED') return points > 0 ? `out ${score}` : '';
  if (kind === 'BYE') return open ? 'bye' : `bye ${score}`;
  return `${opponent}${side === 'WHITE' ? 'w' : 'b'}${kind === 'PENDING' ? '' : score}${kind === 'FORFEIT' ? ' forfeit' : ''}${annulled ? ' annulled' : ''}`;
}

const win = optional(field('1 or 2', (value) => (value === '1' || value === '2' ? value : undefined)));

async function standingsCsv({ caller, param, query }: RestRequest): Promise<Reply> {
  const { id, tournament } = await readTournament(caller, param('id'));
  const asked = orThrow(parse(z.object({ separator, win }), query()));
  const halves = asked.win === '1';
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
    const scores = halves
      ? [points / 2, ...tieBreaks.map((value, index) => halvedTieBreak(settings.tieBreaks[index], value))]
      : [points, ...tieBreaks];
    const cells = card.map((each) => cell(each, halves));
    return [place, entrant, name, rating, ...scores, ...cells, withdrawn ? 'yes' : 'no'];
  });
  return csvFile(`${id}-standings`, [[columns, ...rows]], asked.separator);
}

const rulings: Record<BoardResult, string> = {
  WHITE_WON: 'a win for White',
  BLACK_WON: 'a win for Black',
  DRAW: 'a draw',
  WHITE_BY_FORFEIT: 'a win for White by forfeit',
  BLACK_BY_FORFEIT: 'a win for Black by forfeit',
  BOTH_FORFEIT: 'a forfeit by both',
};

/** The game's own result stays in its tag, so that an import knows it again. */
const noteOn = ({ ruled, played }: Board) =>
  ruled && ruled !== played
    ? `${played ? 'The organiser overruled the result. ' : ''}The tournament counts ${rulings[ruled]}.`
    : undefined;

async function gamesPdn(request: RestRequest): Promise<Reply> {
  const { caller, param } = request;
  const { id, tournament } = await readTournament(caller, param('id'));
  const games = tournament.rounds.flatMap(({ boards }) =>
    boards.flatMap((board) => {
      const match = gameAt(board);
      // An entered match has the board's result itself.
      return match ? { match, note: board.entered ? undefined : noteOn(board) } : [];
    }),
  );
  return pdnDownload<number>(id, request, async (from = 0) => {
    // Whoever may read a tournament may read its games.
    const [reader, next] = [caller.trusted, from + gamesAtOnce];
    const read = () =>
      Promise.all(
        games.slice(from, next).map(async ({ match, note }) => {
          const game = orThrow(matchIn((await reader.read(matchKind, match)).state));
          return { id: match, match: game, note };
        }),
      );
    const matches = await caller.scan(read, { begun: from > 0 });
    return { matches, next: next < games.length ? next : undefined };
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
      parameters: [
        which,
        openApi.separator,
        openApi.parameter('query', 'win', 'What a win scores: 2, or 1 for 1-½-0.', { enum: ['2', '1'] }),
      ],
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
      parameters: [which, annotatedParameter],
      responses: { 200: pdnReply },
      refuses: [400, 404],
    },
    answer: gamesPdn,
  },
];
