import { z } from 'zod';
import { Refusal } from '#contract/refusal.ts';
import { field, name, optional, personId, wholeNumber } from '#contract/fields.ts';

export interface Player {
  readonly name?: string | undefined;
  /** The id that the person had when they were named. */
  readonly person?: string | undefined;
  /** The level at which the server plays this side. */
  readonly bot?: number | undefined;
}

export interface Tag {
  readonly name: string;
  readonly value: string;
}

export interface TimeControl {
  readonly initialSeconds: number;
  readonly incrementSeconds: number;
}

export const mostTags = 100;
export const longestTagValue = 1000;

// A player or a list of tags with nothing in it is the same call as none.

export const player = optional(
  z.object({ name: optional(name), person: optional(personId), bot: optional(wholeNumber(1, 8)) }),
).transform((given) => ((given?.name ?? given?.person ?? given?.bot) === undefined ? undefined : given));

/** What is wrong with two players who are each right by themselves, if anything. */
export function refusePlayers(black: Player = {}, white: Player = {}): Refusal | undefined {
  const bad = (reason: string, message: string) =>
    new Refusal('BAD_USER_INPUT', message, { field: 'person', reason });
  if ([black, white].some(({ person, bot }) => person !== undefined && bot !== undefined))
    return bad('computer', 'A side is played by a person or by the computer, not both.');
  return black.person && black.person === white.person
    ? bad('same-person', 'One person cannot play both sides.')
    : undefined;
}

const tagName = field('a letter, then up to 63 ASCII letters, digits or "_"', (value) =>
  typeof value === 'string' && /^[A-Za-z]\w{0,63}$/.test(value) ? value : undefined,
);

const tagValue = field(
  `text of up to ${longestTagValue} characters`,
  (value) =>
    typeof value === 'string' &&
    value.length <= 2 * longestTagValue &&
    value.isWellFormed() &&
    Array.from(value).length <= longestTagValue
      ? value
      : undefined,
  { max: longestTagValue },
);

export const tags = optional(z.array(z.object({ name: tagName, value: tagValue }))).transform((given) =>
  given?.length ? given : undefined,
);

export const timeControl = optional(
  z.object({
    initialSeconds: wholeNumber(1, 7 * 24 * 3600),
    incrementSeconds: optional(wholeNumber(0, 24 * 3600)).transform((seconds) => seconds ?? 0),
  }),
);

/** What is wrong with a list of tags as a whole, if anything. */
export function refuseTags(list: readonly Tag[] = []): Refusal | undefined {
  if (list.length > mostTags) {
    const message = `A match may have ${mostTags} tags, not ${list.length}.`;
    return new Refusal('LIMIT_EXCEEDED', message, { field: 'tags', limit: mostTags });
  }
  const twin = list.find((tag, index) => list.findIndex((other) => other.name === tag.name) < index);
  return (
    twin && new Refusal('BAD_USER_INPUT', `tags has ${twin.name} twice.`, { field: 'tags', value: twin.name })
  );
}
