import { z } from 'zod';
import { field, flag, inputType, name, optional, personId, wholeNumber } from '#contract/fields.ts';
import type { Stored } from '#contract/kind.ts';
import { foldCase } from '#contract/names.ts';
import type { Refusal } from '#contract/refusal.ts';
import { fewestFrames, longestSeries, mostBowlers, mostMinutes } from './limits.ts';
import { refuse } from './refusals.ts';
import { framesInGame, pinsInRack, scorings } from './scoring/frame.ts';

const pins = z.array(wholeNumber(1, pinsInRack));

const standing = field(`a list of different pin numbers from 1 to ${pinsInRack}`, (value) => {
  const given = pins.safeParse(value).data;
  return given && new Set(given).size === given.length ? given.sort((a, b) => a - b) : undefined;
}).meta({ type: 'array', items: { type: 'integer', minimum: 1, maximum: pinsInRack } });

export const ball = inputType(
  'BallInput',
  {
    pins: optional(wholeNumber(0, pinsInRack)),
    standing: optional(standing),
    foul: flag,
  },
  'Give pins, or the pins left standing, or a foul. Where several are given they must agree.',
);

const score = wholeNumber(0, 300);

const formula = inputType(
  'HandicapInput',
  { average: score, base: score.prefault(220), percent: wholeNumber(0, 100).prefault(90) },
  'The handicap is (base - average) x percent / 100, fraction dropped, and never below 0.',
);

const member = name.describe(
  'What history and statistics know this bowler by, where a first name is not enough.',
);
const person = personId.describe(
  'Whose games these are. Only the operator, the desk and the person themself may name a person.',
);
const handicap = score.describe('Pins added to each game, from 0 to 300. Give this or handicapFrom.');
const noTap = wholeNumber(7, 9).describe(
  "7, 8 or 9: so many pins from a full rack's first ball count as a strike.",
);

export const bowler = inputType('BowlerInput', {
  name,
  member: optional(member),
  person: optional(person),
  counts: optional(z.boolean())
    .transform((counts) => counts ?? true)
    .prefault(true)
    .describe('False keeps the games out of statistics and high scores.'),
  team: optional(name),
  handicap: optional(handicap),
  handicapFrom: optional(formula),
  noTap: optional(noTap),
  bumpers: flag.describe('A game in which they were up stays out of statistics and high scores.'),
  unnamed: flag.describe(
    'The name only stands in until the party types its own. Until then the games stay out of statistics and high scores.',
  ),
});

export const changes = inputType(
  'BowlerChanges',
  {
    name: name.optional(),
    member: member.nullish(),
    person: person.nullish(),
    nameLocked: z
      .boolean()
      .nullish()
      .describe(
        'While it is true, only the operator and the desk may change the name. It is for them to set.',
      ),
    counts: z.boolean().nullish(),
    team: name.nullish(),
    handicap: handicap.nullish(),
    handicapFrom: formula.nullish(),
    noTap: noTap.nullish(),
    bumpers: z.boolean().nullish(),
    place: optional(wholeNumber(1, mostBowlers)).describe("The bowler's place in the order, from 1."),
  },
  'A field left out stays as it is, and null clears it. A change of noTap or bumpers affects later balls only.',
);

export const scoring = z.enum(scorings).meta({ typeName: 'Scoring' }).prefault('TRADITIONAL');

export const frames = wholeNumber(fewestFrames, framesInGame).describe(
  `Of each game, from ${fewestFrames} to ${framesInGame}. The last has the tenth's extra balls. Short games stay out of statistics and high scores.`,
);

/** A full game's length is left out of what is stored. */
export const ifShort = (length: number | undefined) => (length === framesInGame ? undefined : length);

const minutes = field(
  `above 0 and at most ${mostMinutes}`,
  (value) => (typeof value === 'number' && value > 0 && value <= mostMinutes ? value : undefined),
  { min: 0, max: mostMinutes },
).meta({ type: 'number' });

export const limit = inputType(
  'PlayLimitInput',
  {
    minutes: optional(minutes).describe('From the opening. It may have a fraction.'),
    games: optional(wholeNumber(1, longestSeries)).describe('For each bowler.'),
  },
  'Exactly one of the two.',
);

export const checkLimit = (given: z.output<typeof limit> | undefined) =>
  given && (given.minutes === undefined) === (given.games === undefined) ? refuse.oneLimit() : undefined;

/** A ball as it is reported: a count, the pins left standing, a foul, or several of them. */
export type Throw = Partial<Stored<typeof ball>>;
export type BowlerInput = z.output<typeof bowler>;
export type HandicapFormula = z.output<typeof formula>;

export function checkThrow({ pins, standing, foul }: Throw, path = ''): Refusal | undefined {
  if (foul && pins) return refuse.foulWithPins(`${path}pins`, pins);
  return pins === undefined && !standing && !foul ? refuse.noPins(`${path}pins`) : undefined;
}

export function checkHandicap(given: { handicap?: unknown; handicapFrom?: unknown }): Refusal | undefined {
  return given.handicap != null && given.handicapFrom != null ? refuse.twoHandicaps() : undefined;
}

export const checkPlayers = (players: readonly BowlerInput[]) =>
  players.length === 0 ? refuse.noPlayers() : players.map(checkHandicap).find(Boolean);

/** A foul scores 0, whether or not the call says so. */
export const plainFoul = (thrown: Throw): Throw => (thrown.foul ? { ...thrown, pins: undefined } : thrown);

export function folded(input: BowlerInput): BowlerInput {
  return { ...input, name: foldCase(input.name), team: input.team && foldCase(input.team) };
}
