import { z } from 'zod';
import { areFields, fieldsIn } from '#engine/event-codec.ts';
import { splitStreamName, streamName, type Entry } from '#engine/journal.ts';
import { storageFormat } from '../storage-format.ts';

const formatName = 'placar-journal';

/** What is wrong with one line of an export. */
export class BadLine extends Error {}

export const headerLine = (version: number, at: Date): string =>
  `${JSON.stringify({ format: formatName, version, exportedAt: at })}\n`;

export const closingLine = (events: number, sha256: string): string =>
  `${JSON.stringify({ end: true, events, sha256 })}\n`;

/** An entry as an export has it. */
export interface ExportedEntry extends Entry {
  /** Why the export could not read it, on the first such entry of a stream. An import then takes it as it is. */
  readonly unreadable?: string | undefined;
}

/** It is all ASCII, which no shell's redirect can spoil by guessing an encoding. Data that is no JSON goes as `text`. */
export function eventLine(entry: ExportedEntry): string {
  const { stream, version, at, type, requestId, fingerprint, unreadable } = entry;
  const { kind: game, id } = splitStreamName(stream);
  const data = fieldsIn(entry.data);
  const text = data ? undefined : entry.data;
  const line = { game, id, version, at: new Date(at), type, requestId, fingerprint, unreadable, data, text };
  return `${JSON.stringify(line)}\n`.replace(
    /[\u007f-\uffff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

const isWhole = (value: string) => value.isWellFormed();
const halfCharacter = 'has half a character';
const text = z.string().min(1).max(512).refine(isWhole, halfCharacter);
const header = z.object({ format: z.literal(formatName), version: z.int().positive() });
const closing = z.object({
  end: z.literal(true),
  events: z.int().nonnegative(),
  sha256: z.string().optional(),
});
const event = z.object({
  game: z.string(),
  id: z.string(),
  version: z.int().positive(),
  at: z.iso.datetime({ offset: true }),
  type: text,
  requestId: text,
  fingerprint: text.nullish(),
  unreadable: z.string().optional(),
});
const withData = event.extend({ data: z.custom<object>(areFields, 'must be an object with no "type"') });
const withText = event.extend({ text: z.string().refine(isWhole, halfCharacter) });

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
export function readLine(line: string): ExportedEntry | z.infer<typeof closing> {
  const value = parseJson(line);
  if (typeof value !== 'object' || value === null)
    throw new BadLine('it is not a JSON object, so the file is damaged or cut short');
  if ('end' in value) return checked(closing, value);
  const fields = 'text' in value && !('data' in value) ? checked(withText, value) : checked(withData, value);
  const { game, id, version, at, type, requestId, fingerprint, unreadable } = fields;
  return {
    stream: streamName(game, id),
    version,
    at: Date.parse(at),
    type,
    data: 'text' in fields ? fields.text : JSON.stringify(fields.data),
    requestId,
    fingerprint: fingerprint ?? undefined,
    unreadable,
  };
}
