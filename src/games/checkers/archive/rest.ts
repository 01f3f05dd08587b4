import { needs } from '#api/access/needs.ts';
import { parameter } from '#api/rest/openapi.ts';
import type { Endpoint, Reply, RestRequest } from '#api/rest/endpoint.ts';
import { results } from '../match/rules/ending.ts';
import { variantNames } from '../match/rules/variant.ts';
import { annotatedParameter, gamesAtOnce, pdnDownload, pdnReply } from '../pdn-download.ts';
import { readSearch, searchArchive } from './search.ts';

function download(request: RestRequest): Promise<Reply> {
  const { caller, query } = request;
  const search = readSearch(query());
  return pdnDownload('checkers-games', request, async (after?: string) => {
    // One caller may read only so much, and an archive has no bound.
    const read = () => searchArchive(caller, search, { first: gamesAtOnce, after }, caller.trusted);
    const { nodes, pageInfo } = await caller.scan(read, { begun: after !== undefined });
    return { matches: nodes, next: pageInfo.hasNextPage ? (pageInfo.endCursor ?? undefined) : undefined };
  });
}

const date = { type: 'string', format: 'date' };

export const archivePdn: Endpoint = {
  route: 'GET /checkers/games.pdn',
  needs: needs.list('history'),
  api: {
    operationId: 'downloadArchive',
    summary: 'Download the finished checkers matches that a search finds, the latest day first.',
    parameters: [
      parameter('query', 'player', "Whole words of one player's name."),
      parameter('query', 'opponent', "Whole words of the other player's name."),
      parameter('query', 'event', 'Whole words of the Event tag.'),
      parameter('query', 'from', 'The first day.', date),
      parameter('query', 'to', 'The last day.', date),
      parameter('query', 'variant', 'Only this variant.', { enum: variantNames }),
      parameter('query', 'result', 'Only this result.', { enum: results }),
      annotatedParameter,
    ],
    responses: { 200: pdnReply },
    refuses: [400],
  },
  answer: download,
};
