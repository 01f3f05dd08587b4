import { z } from 'zod';
import { download } from '#api/rest/download.ts';
import type { Reply, RestRequest } from '#api/rest/endpoint.ts';
import { parameter, reply, text } from '#api/rest/openapi.ts';
import { field, optional, parse } from '#contract/fields.ts';
import { orThrow } from '#contract/refusal.ts';
import { analysisOf } from './analysis/calls.ts';
import { marksOf } from './analysis/rules/analysis.ts';
import type { Match } from './match/rules/match.ts';
import { makePdn } from './pdn/write.ts';

export const gamesAtOnce = 25;

export const pdnReply = reply('PDN 3.0 in UTF-8.', text, 'text/plain');

export const annotatedParameter = parameter(
  'query',
  'annotated',
  'With true, a match that has been analysed has its marks and better lines.',
  { enum: ['false', 'true'] },
);

const options = z.object({
  annotated: optional(
    field('true or false', (value) => (value === 'true' || value === 'false' ? value : undefined)),
  ),
});

interface Game {
  readonly id: string;
  readonly match: Match;
  readonly note?: string | undefined;
}

/** Matches as one PDN file, which is read a batch at a time. */
export function pdnDownload<Cursor>(
  name: string,
  { caller, query }: RestRequest,
  read: (after?: Cursor) => Promise<{ matches: readonly Game[]; next: Cursor | undefined }>,
): Promise<Reply> {
  const annotated = orThrow(parse(options, query())).annotated === 'true';
  async function write(game: Game): Promise<string> {
    const analysis = annotated ? await analysisOf((kind, id) => caller.trusted.read(kind, id), game) : null;
    return `${makePdn({ ...game.match, marks: marksOf(analysis) }, caller.node.timeZone, game.note)}\n`;
  }
  return download<Cursor>(`${name}.pdn`, 'text/plain', async (after) => {
    const { matches, next } = await read(after);
    return { text: (await Promise.all(matches.map(write))).join(''), next };
  });
}
