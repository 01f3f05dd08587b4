import { download } from '#api/rest/download.ts';
import { reply, text } from '#api/rest/openapi.ts';
import type { MatchView } from './match/graphql/views.ts';

export const gamesAtOnce = 25;

export const pdnReply = reply('PDN 3.0 in UTF-8.', text, 'text/plain');

/** Matches as one PDN file, which is read a batch at a time. */
export const pdnDownload = <Cursor>(
  name: string,
  timeZone: string,
  read: (
    after?: Cursor,
  ) => Promise<{ matches: readonly Pick<MatchView, 'pdnIn'>[]; next: Cursor | undefined }>,
) =>
  download<Cursor>(`${name}.pdn`, 'text/plain', async (after) => {
    const { matches, next } = await read(after);
    return { text: matches.map((match) => `${match.pdnIn(timeZone)}\n`).join(''), next };
  });
