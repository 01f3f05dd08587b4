import { z } from 'zod';
import { splitStreamName, streamName, type Entry } from '../../engine/journal.ts';
import { storageFormat } from '../storage-format.ts';

const formatName = 'placar-journal';

/** What is wrong with one line of an export. */
export class BadLine extends Error {}

export const headerLine = (at: Date): string =>
  `${JSON.stringify({ format: formatName, version: storageFormat, exportedAt: at })}\n`;

export const closingLine = (events: number, sha256: string): string =>
  `${JSON.stringify({ end: true, events, sha256 })}\n`;

/** It is all ASCII, which no shell's redirect can spoil by guessing an encoding. */
export function eventLine({ stream, version, at, type, data, requestId, fingerprint }: Entry): string {
  const fields = { ...splitStreamName(stream), version, at: new Date(at), type, requestId, fingerprint };
  return `${JSON.stringify(fields).slice(0, -1)},"data":${data}}\n`.replace(
    /[\u007f-\uffff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

const text = z
  .string()
  .min(1)
  .max(512)
  .refine((value) => value.isWellFormed(), 'has half a character');
const header = z.object({ format: z.literal(formatName), version: z.int().positive() });
const closing = z.object({
  end: z.literal(true),
  events: z.int().nonnegative(),
  sha256: z.string().optional(),
});
const event = z.object({
  game: text,
  id: text,
  version: z.int().positive(),
  at: z.iso.datetime({ offset: true }),
  type: text,
  requestId: text,
  fingerprint: text.nullish(),
  data: z.custom<object>(
    (value) => typeof value === 'object' && value !== null && !Array.isArray(value) && !('type' in value),
    'must be an object with no "type"',
  ),
});

function parseJson(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

function checked<T>(schema: z.ZodType<T>, value: unknown): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  throw new BadLine(
    result.error.issues.map(({ path, message }) => `"${path.join('.')}": ${message}`).join('; '),
  );
}

export function readHeader(line: string): void {
  const version = header.safeParse(parseJson(line)).data?.version;
  if (version === undefined) throw new BadLine('it is not the header that `placar export` writes');
  if (version > storageFormat) {
    throw new BadLine(
      `the export has format ${version}, and this Placar knows formats up to ${storageFormat}, so upgrade it`,
    );
  }
}

/** An event, or the closing line. */
export function readLine(line: string): Entry | z.infer<typeof closing> {
  const value = parseJson(line);
  if (typeof value !== 'object' || value === null)
    throw new BadLine('it is not a JSON object, so the file is damaged or cut short');
  if ('end' in value) return checked(closing, value);
  const { game, id, version, at, type, data, requestId, fingerprint } = checked(event, value);
  return {
    stream: streamName(game, id),
    version,
    at: Date.parse(at),
    type,
    data: JSON.stringify(data),
    requestId,
    fingerprint: fingerprint ?? undefined,
  };
}
