import type { IncomingMessage, ServerResponse } from 'node:http';
import { PassThrough, pipeline, type Readable } from 'node:stream';
import rawBody, { type RawBodyError } from 'raw-body';
import { Refusal, Refused } from '#contract/refusal.ts';
import { shared } from '#contract/shared-refusals.ts';
import { decodeText, encodingOf, ofPrograms } from '#input/decode-text.ts';
import { quote } from '#contract/fields.ts';

const largestBody = 64 * 1024;
const largestFile = 1024 * 1024;

export class BodyTooLarge extends Refused {}

/** A request's fields, however they were sent. */
export interface Body {
  /** The field with this name, in any case and with any spacing, or undefined. */
  get(name: string): unknown;
}

type Fields = [name: string, value: unknown][];

const fold = (name: string) =>
  name
    .trim()
    .replace(/[\s_]+/g, ' ')
    .toLowerCase();

function badBody(reason: string, message: string): Refused {
  return new Refused(new Refusal('BAD_USER_INPUT', message, { field: 'body', reason }));
}

/** Reads JSON or form fields. Scripts label bodies wrongly, so the content decides and not its type. */
export async function readBody(request: IncomingMessage): Promise<Body> {
  const bytes = await readBytes(request, largestBody);
  const text = decodeText(bytes, encodingOf(bytes, ofPrograms)).trim();
  const type = request.headers['content-type'] ?? '';
  let fields: Fields;
  if (/^multipart\/form-data/i.test(type) && text.startsWith('--'))
    fields = await multipartFields(bytes, type);
  else if (/^[^{["'=]+=/.test(text)) fields = formFields(text);
  else fields = jsonFields(text);

  const folded = fields.map(([name, value]) => [fold(name), value] as const);
  return {
    get(name) {
      const wanted = fold(name);
      const values = folded.filter(([each]) => each === wanted).map(([, value]) => value);
      if (values.some((value) => value !== values[0])) {
        throw badBody(
          'duplicate-key',
          `The body gives ${quote(name)} more than once, with different values.`,
        );
      }
      return values[0];
    },
  };
}

/** A body that is one file of text. */
export const readFile = async (request: IncomingMessage, encoding?: string) =>
  decodeText(await readBytes(request, largestFile), encoding);

/** A form has only text, so there a whole number comes as its digits. Anything else is left for its field to refuse. */
export function numberIn(value: unknown): unknown {
  return typeof value === 'string' && /^[+-]?\d+(\.0+)?$/.test(value.trim()) ? Number(value) : value;
}

const ahead = new WeakMap<IncomingMessage, Readable>();

/** For a request that has to wait. Node drops the body of a client that hangs up, as lane hardware does at once. */
export function readAhead(request: IncomingMessage, response: ServerResponse): void {
  const buffer = pipeline(request, new PassThrough({ highWaterMark: largestBody }), () => undefined);
  ahead.set(request, buffer);
  // A reply that needed no body frees the connection for its next request.
  response.on('finish', () => buffer.resume());
}

export function readBytes(request: IncomingMessage, limit: number): Promise<Buffer> {
  const body = ahead.get(request) ?? request;
  return rawBody(body, { limit }).catch((error: unknown) => {
    if ((error as RawBodyError).status !== 413) throw badBody('malformed', 'The body was cut short.');
    // The rest is read and dropped, since many clients send it all before they read a reply.
    body.resume();
    throw new BodyTooLarge(shared.bodyTooLarge(limit));
  });
}

function jsonFields(text: string): Fields {
  if (text === '') throw badBody('malformed', 'The body is empty. Send a JSON object.');
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw badBody('malformed', `The body is not valid JSON: ${(error as Error).message.toWellFormed()}.`);
  }
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    throw badBody('not-an-object', `The body must be a JSON object, not ${quote(value)}.`);
  }
  return Object.entries(value);
}

/** URLSearchParams would spoil escapes in Windows-1252, such as Jo%E3o. */
function formFields(text: string): Fields {
  const escapes = /(?:%[\da-f]{2})+/gi;
  const bytesOf = (run: string) => Buffer.from(run.replaceAll('%', ''), 'hex');
  const encoding = encodingOf(bytesOf((text.match(escapes) ?? []).join('%20')), ofPrograms);
  const unescape = (part: string) =>
    part.replaceAll('+', ' ').replace(escapes, (run) => decodeText(bytesOf(run), encoding));
  return text.split('&').map((pair) => {
    const [name = '', ...value] = pair.split('=');
    return [unescape(name), unescape(value.join('='))];
  });
}

async function multipartFields(bytes: Buffer, type: string): Promise<Fields> {
  try {
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- the advice is about large uploads
    return [...(await new Response(bytes, { headers: { 'content-type': type } }).formData())];
  } catch {
    throw badBody('malformed', 'The body is not valid multipart form data.');
  }
}
