import { z } from 'zod';
import { quote } from '#contract/fields.ts';
import { isNamesErased } from '#contract/erasure.ts';
import type { Entry } from './journal.ts';
import type { StreamKind, Typed } from '#contract/kind.ts';

/** Why an event cannot be decoded or applied. The message completes a sentence, in lower case. */
export class BadEvent extends Error {}

/** The type of an entry whose stored document is itself damaged. Its data names the `field`. */
export const damagedType = 'DamagedDocument';

/** Throws `BadEvent`, so that nothing is stored that could not be read again. */
export function encodeEvent(kind: StreamKind, { type, ...data }: Typed): Pick<Entry, 'type' | 'data'> {
  checkEvent(kind, type, data);
  return { type, data: JSON.stringify(data) };
}

/** Throws `BadEvent`. A field that the schema does not know is kept: a newer node may have added it. */
export function decodeEvent(kind: StreamKind, { type, data }: Entry): Typed {
  const fields = fieldsIn(data);
  if (!fields) throw new BadEvent(`the data of this ${quote(type)} is not a JSON object of fields`);
  if (type === damagedType && 'field' in fields)
    throw new BadEvent(`the field ${quote(fields.field)} of its stored document is missing or wrong`);
  checkEvent(kind, type, fields);
  return { type, ...fields };
}

/** The fields in an entry's `data`, unless it is damaged. */
export function fieldsIn(data: string): object | undefined {
  try {
    const value: unknown = JSON.parse(data);
    return areFields(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

export function areFields(value: unknown): value is object {
  return typeof value === 'object' && value !== null && !Array.isArray(value) && !('type' in value);
}

const compiled = new WeakMap<z.ZodType, z.ZodType>();

function checkEvent({ name, events }: StreamKind, type: string, fields: object): void {
  if (isNamesErased({ type })) return;
  const schema = Object.hasOwn(events, type) ? events[type] : undefined;
  if (!schema) throw new BadEvent(`${name} has no event type ${quote(type)} in this Placar`);
  if (!compiled.has(schema)) compiled.set(schema, z.compile(schema));
  const issue = compiled.get(schema)?.safeParse(fields).error?.issues[0];
  if (issue) throw new BadEvent(`"${['data', ...issue.path].join('.')}" of this ${type}: ${issue.message}`);
}
