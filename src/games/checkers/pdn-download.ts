import { problemSchema, refusals, reply, text } from '#api/rest/openapi.ts';
import type { Reply } from '#api/rest/router.ts';
import type { MatchView } from './match/graphql/views.ts';

export const gamesAtOnce = 25;

interface Batch<Cursor> {
  readonly matches: readonly MatchView[];
  readonly next: Cursor | undefined;
}

/** Matches as one PDN file, which is read a batch at a time as the client takes it. `name` is plain ASCII. */
export async function pdnDownload<Cursor>(
  name: string,
  timeZone: string,
  read: (after?: Cursor) => Promise<Batch<Cursor>>,
): Promise<Reply> {
  // The first batch is read before the reply begins, so that a refusal can still have its status.
  const first = await read();
  async function* chunks() {
    for (let batch = first; ; batch = await read(batch.next)) {
      yield batch.matches.map((match) => `${match.pdnIn(timeZone)}\n`).join('');
      if (batch.next === undefined) return;
    }
  }
  const headers = {
    'Content-Type': 'text/plain; charset=utf-8',
    'Content-Disposition': `attachment; filename="${name}.pdn"`,
  };
  return { headers, chunks: chunks() };
}

export const pdnResponses = (...statuses: (400 | 404)[]) => ({
  200: reply('PDN 3.0 in UTF-8.', text, 'text/plain'),
  ...refusals(problemSchema({}), 'application/problem+json', ...statuses),
});
