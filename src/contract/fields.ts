import { z } from 'zod';
import { isDay } from './days.ts';
import { Refusal, type Details } from './refusal.ts';
import { isLegible, isWithin, longestName, tidyName } from './names.ts';

export const longestRequestId = 128;

/** The details that a field adds to its refusal. */
export type Limits = Readonly<{ reason?: 'identifier' | typeof illegible; min?: number; max?: number }>;

/**
 * A value that `read` accepts and normalises. Anything else is refused with "<field> must be <expected>". One that is in a
 * command says with `meta` what it takes, as JSON Schema: its GraphQL type and its part of OpenAPI come from that.
 */
export function field<T>(expected: string, read: (value: unknown) => T | undefined, limits: Limits = {}) {
  return z.unknown().transform((value, context): T => {
    const result = read(value);
    if (result !== undefined) return result;
    context.issues.push({ code: 'custom', message: expected, input: value, params: limits });
    return z.NEVER;
  });
}

/** A `field` that takes text. */
export const textField = <T>(expected: string, read: (text: string) => T | undefined, limits?: Limits) =>
  field(expected, (value) => (typeof value === 'string' ? read(value) : undefined), limits).meta({
    type: 'string',
  });

/** An object that GraphQL knows as the input type `name`. */
export const inputType = <Shape extends z.ZodRawShape>(name: string, shape: Shape, about?: string) =>
  z.object(shape).meta({ inputName: name, inputAbout: about });

/** A field of a command that the server fills in. No client can give it. */
export const fromServer = <T>() => z.any().optional().meta({ fromServer: true }) as z.ZodType<T>;

/** GraphQL has both null and "left out". Commands have only undefined. */
export function optional<T>(schema: z.ZodType<T>) {
  const lenient = schema.nullish().transform((value) => value ?? undefined);
  // Typed so that its key may be left out.
  return lenient as unknown as z.ZodOptional<z.ZodType<T>>;
}

/** A value after a change: one that is left out keeps it, and null clears it. */
export const afterChange = <T>(change: T | null | undefined, now: T | undefined) =>
  change === undefined ? now : (change ?? undefined);

export function wholeNumber(min: number, max: number) {
  return field(
    `a whole number from ${min} to ${max}`,
    // Adding 0 turns -0 into 0.
    (value) =>
      typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max
        ? value + 0
        : undefined,
    { min, max },
  ).meta({ type: 'integer', minimum: min, maximum: max });
}

/** One of some names, in any case. `typeName` is their enum's in GraphQL. */
export const oneOf = <T extends string>(typeName: string, names: readonly T[]) =>
  textField(names.join(' or '), (text) => names.find((each) => each === text.trim().toUpperCase())).meta({
    typeName,
    enum: names,
  });

/** A list whose length is checked before its items are. */
export const listOf = <T>(item: z.ZodType<T>, min: number, max: number) =>
  z.preprocess((input, { issues }) => {
    const message = `a list of ${min === max ? min : `${min} to ${max}`} items`;
    if (Array.isArray(input) && input.length >= min && input.length <= max) return input as unknown[];
    issues.push({ code: 'custom', message, input, params: { min, max } });
    return z.NEVER;
  }, z.array(item));

export const anyId = z.string().meta({ placar: 'id' });

export const version = wholeNumber(0, 2 ** 31 - 1);

/** A name that is looked for among those that are stored, which need not be legible. */
export const anyName = textField(`1 to ${longestName} characters with no control characters`, tidyName, {
  min: 1,
  max: longestName,
});

/** While `sparing` runs: the state whose names pass as they are, as JSON. */
let spared = '';

export const illegible = 'unreadable-name';

export const legible = field(
  'a name that shows, with no marks of direction or piles of accents',
  (value) =>
    isLegible(value as string) || spared.includes(JSON.stringify(value)) ? (value as string) : undefined,
  { reason: illegible },
) as z.ZodType<string, string>;

/** The name of a bowler, team, guild, character, player or anything else that screens show. */
export const name = anyName.pipe(legible);

/** A note or a message. */
export const lineOf = (longest: number) =>
  textField(
    `one legible line of 1 to ${longest} characters`,
    (given) => {
      const text = tidyName(given, longest);
      return text && isLegible(text) ? text : undefined;
    },
    { min: 1, max: longest },
  );

/** False by default, and then left out of the command. */
export const flag = optional(z.boolean())
  .transform((given) => (given ? true : undefined))
  .prefault(false) as unknown as z.ZodOptional<z.ZodType<true>>;

export const day = textField('a day from 1900 to 2999, written as YYYY-MM-DD', (text) =>
  isDay(text) ? text : undefined,
);

/** GraphQL's DateTime, as milliseconds since 1970. */
export const instant = field('an instant', (value) =>
  value instanceof Date ? value.getTime() : Number.isSafeInteger(value) ? Number(value) : undefined,
).meta({ placar: 'instant' });

/** Runs a check in which a name that the state has already passes, so that its bearer can play on, be saved and be renamed. */
export function sparing<T>(state: unknown, check: () => T): T {
  spared = JSON.stringify(state);
  try {
    return check();
  } finally {
    spared = '';
  }
}

/** The id of a person, in its one spelling. Whether there is such a person is not a rule's to say. */
export const personId = textField("a person's id", (text) =>
  /^[\da-f-]{36}$/i.test(text) ? text.toLowerCase() : undefined,
).meta({ placar: 'id' });

const identifiers = /^[A-Za-z0-9_-]{1,64}$/;

/** A lane id, an arena id or a key. */
export const identifier = textField(
  '1 to 64 ASCII letters, digits, "-" or "_"',
  (text) => (identifiers.test(text) ? text : undefined),
  { reason: 'identifier', min: 1, max: 64 },
).meta({ placar: 'id', pattern: identifiers.source });

export const requestId = textField(
  `1 to ${longestRequestId} characters`,
  (text) => (isWithin(text, longestRequestId) && text.isWellFormed() ? text : undefined),
  { min: 1, max: longestRequestId },
);

/** A short list of plain values is shown, since the fault may be in one of them. Of any other, the length is. */
function quoteList(list: readonly unknown[]): string {
  if (list.length === 0) return 'an empty list';
  const isShort = list.length <= 10 && list.every((each) => each === null || typeof each !== 'object');
  const shown = isShort ? `[${list.map(quote).join(', ')}]` : '';
  return shown && shown.length <= 80 ? shown : `a list of ${list.length}`;
}

/** JSON leaves these as they are, and a reader would not see them. */
const unseen = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu;
const escaped = (character: string) => `\\u${(character.codePointAt(0) ?? 0).toString(16).padStart(4, '0')}`;

/** A caller's value as a message quotes it: escaped, and short however long it was. */
export function quote(value: unknown): string {
  if (typeof value === 'object' && value !== null)
    return Array.isArray(value) ? quoteList(value) : 'an object';
  const text =
    typeof value === 'string' ? JSON.stringify(value.slice(0, 80)).replace(unseen, escaped) : String(value);
  return text.length > 80 ? `${text.slice(0, 80).toWellFormed()}…` : text;
}

/** What was given, with its length where the field counts characters and that is the fault. */
function described(given: unknown, expected: string, { max }: Details): string {
  const length =
    typeof given === 'string' && /characters|letters/.test(expected) ? Array.from(given).length : 0;
  return length > Number(max) ? `${quote(given)}, which has ${length}` : quote(given);
}

/** The value as `schema` normalises it, or BAD_USER_INPUT naming the first wrong field. `label` names the whole. */
export function parse<T>(schema: z.ZodType<T>, value: unknown, label?: string): T | Refusal {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const issue = result.error.issues[0];
  const path = issue?.path ?? [];
  const where = [...(label === undefined ? [] : [label]), ...path.map(String)].join('.');
  const whole = path.reduce<unknown>(
    (within, key) => (within as Record<PropertyKey, unknown> | undefined)?.[key],
    value,
  );
  const { item, ...limits } = (issue?.code === 'custom' && issue.params) || {};
  // A field that reads a list out of one text names the item that is wrong.
  const given: unknown = item ?? whole;
  if (issue?.code !== 'custom' && given != null) {
    return new Refusal('BAD_USER_INPUT', `${where} is not valid: ${issue?.message ?? ''}.`, { field: where });
  }
  const expected = issue?.code === 'custom' ? issue.message : 'given';
  const message =
    given === undefined
      ? `${where} is missing.`
      : `${where} must be ${expected}, not ${described(given, expected, limits)}.`;
  return new Refusal('BAD_USER_INPUT', message, {
    field: where,
    value:
      typeof given === 'number' || typeof given === 'boolean'
        ? given
        : given == null
          ? null
          : quote(given).replace(/^"|"$/g, ''),
    ...limits,
  });
}
