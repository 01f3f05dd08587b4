import iconv from 'iconv-lite';
import { z } from 'zod';
import { needs } from '#api/access/needs.ts';
import { exactly, parameter, reply, text } from '#api/rest/openapi.ts';
import type { Endpoint } from '#api/rest/endpoint.ts';
import { orThrow } from '#contract/refusal.ts';
import { optional, parse } from '#contract/fields.ts';

const encoding = z.string().refine(iconv.encodingExists, 'a name such as windows-1251 or koi8-r');

/** The server decodes a page's file, since the detector is six times the size of a whole page. */
export const pdnText: Endpoint = {
  route: 'POST /checkers/text',
  needs: needs.desk,
  api: {
    operationId: 'readPdnText',
    summary: "Turn a PDN file's bytes into the text that importPdn takes. Nothing is stored.",
    parameters: [parameter('query', 'encoding', 'Such as windows-1250. Left out, it is detected.')],
    requestBody: { required: true, content: { 'text/plain': { schema: text } } },
    responses: { 200: reply('The text.', exactly({ text })) },
    refuses: [400, 413],
  },
  async answer({ query, file }) {
    const asked = orThrow(parse(z.object({ encoding: optional(encoding) }), query()));
    return { body: { text: await file(asked.encoding) } };
  },
};
