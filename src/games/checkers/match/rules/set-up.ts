import { z } from 'zod';
import type { Refusal } from '#contract/refusal.ts';
import { inputType, name, oneOf, optional, personId, textField, wholeNumber } from '#contract/fields.ts';
import { isWithin } from '#contract/names.ts';
import { refuse } from './refusals.ts';
import { isComputer, sides } from './side.ts';
import { variantNames, type VariantName } from './variant.ts';
import type { Player, Tag } from './events.ts';

export const mostTags = 100;
export const longestTagValue = 1000;

export const side = oneOf('Side', sides);
export const variantName = oneOf('Variant', variantNames);

/** The same for what is given and for what is shown. */
export const about = {
  person:
    "Whose match this is. Only the operator, the desk and the person themself may name a person. With no name, the side takes the person's.",
  bot: 'A level from 1 to 8, where the server plays this side.',
  engine:
    "One of ServerInfo.engines, where that program plays this side. INTERNATIONAL only. With no name, the side takes the engine's.",
  tagName: 'A letter, then ASCII letters, digits or _.',
};

// A player or a list of tags with nothing in it is the same call as none.

export const player = optional(
  inputType(
    'PlayerInput',
    {
      name: optional(name),
      person: optional(personId).describe(about.person),
      bot: optional(wholeNumber(1, 8)).describe(about.bot),
      engine: optional(name).describe(about.engine),
    },
    'Who is to play one side of a match.',
  ),
).transform((given) =>
  given && ((given.name ?? given.person) !== undefined || isComputer(given)) ? given : undefined,
);

/** What is wrong with two players who are each right by themselves, if anything. */
export function refusePlayers(black: Player = {}, white: Player = {}): Refusal | undefined {
  if ([black, white].some((each) => each.person !== undefined && isComputer(each)))
    return refuse.personAndComputer();
  return black.person && black.person === white.person ? refuse.samePerson() : undefined;
}

/** What is wrong with the engine of a side or an entrant, if anything. Whether the server has it is not a rule's to say. */
export function refuseEngine(variant: VariantName, { bot, engine }: Player = {}): Refusal | undefined {
  if (engine === undefined) return undefined;
  if (bot !== undefined) return refuse.levelAndEngine();
  return variant === 'INTERNATIONAL' ? undefined : refuse.engineVariant(variant);
}

const tagName = textField('a letter, then up to 63 ASCII letters, digits or "_"', (text) =>
  /^[A-Za-z]\w{0,63}$/.test(text) ? text : undefined,
).describe(about.tagName);

const tagValue = textField(
  `text of up to ${longestTagValue} characters`,
  (text) => ((text === '' || isWithin(text, longestTagValue)) && text.isWellFormed() ? text : undefined),
  { max: longestTagValue },
);

const tag = inputType('TagInput', { name: tagName, value: tagValue }, 'A PDN tag to keep with a match.');

export const tags = optional(z.array(tag)).transform((given) => (given?.length ? given : undefined));

export const timeControl = inputType(
  'ClockInput',
  {
    initialSeconds: wholeNumber(1, 7 * 24 * 3600).describe('From 1 second to 7 days.'),
    incrementSeconds: optional(wholeNumber(0, 24 * 3600))
      .transform((seconds) => seconds ?? 0)
      .prefault(0)
      .describe("Added after each of a side's moves. Up to a day."),
  },
  'The time that each side has.',
);

/** What is wrong with a list of tags as a whole, if anything. */
export function refuseTags(list: readonly Tag[] = []): Refusal | undefined {
  if (list.length > mostTags) return refuse.tooManyTags(list.length, mostTags);
  const twin = list.find((each, index) => list.findIndex((other) => other.name === each.name) < index);
  return twin && refuse.tagTwice(twin.name);
}
