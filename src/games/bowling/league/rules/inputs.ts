import { z } from 'zod';
import {
  field,
  identifier,
  inputType,
  listOf,
  name,
  optional,
  personId,
  textField,
  wholeNumber,
} from '#contract/fields.ts';
import { isLegible, tidyName } from '#contract/names.ts';
import { longestPractice } from '../../lane/rules/limits.ts';
import {
  longestReason,
  mostAdjusted,
  mostBowlers,
  mostGames,
  mostLanes,
  mostPoints,
  mostPositions,
  mostTeams,
  mostWeeks,
  perfectGame,
} from './limits.ts';
import { handicapMethods, scoreKinds, type Terms } from './terms.ts';

export const pins = wholeNumber(0, perfectGame);
export const [week, team] = [wholeNumber(1, mostWeeks), wholeNumber(1, mostTeams)];
export const [game, position] = [wholeNumber(1, mostGames), wholeNumber(1, mostPositions)];
export const place = wholeNumber(1, mostBowlers);
export const weeks = listOf(week, 0, mostWeeks).transform((each) => [...new Set(each)].sort((a, b) => a - b));
export const lanes = listOf(identifier, 0, mostLanes);

const pointsFrom = (min: number, max: number) =>
  field(
    `from ${min} to ${max}, with at most two decimals`,
    (value) =>
      typeof value === 'number' && value >= min && value <= max && Math.round(value * 100) / 100 === value
        ? value + 0
        : undefined,
    { min, max },
  ).meta({ type: 'number', minimum: min, maximum: max });

const worth = pointsFrom(0, mostPoints);

export const adjusted = pointsFrom(-mostAdjusted, mostAdjusted);

/** It may be empty. */
export const reason = textField(
  `one legible line of at most ${longestReason} characters`,
  (given) => {
    const text = given.trim() && tidyName(given, longestReason);
    return text && !isLegible(text) ? undefined : text;
  },
  { min: 1, max: longestReason },
);

export const time = textField('a time from 00:00 to 23:59, written as HH:MM', (text) =>
  /^([01]\d|2[0-3]):[0-5]\d$/.test(text) ? text : undefined,
);

const usualPoints = { teamGame: 1, teamSeries: 1, bowlerGame: 0, bowlerSeries: 0 };

const points = inputType(
  'LeaguePointsInput',
  {
    teamGame: worth.prefault(usualPoints.teamGame),
    teamSeries: worth.prefault(usualPoints.teamSeries),
    bowlerGame: worth.prefault(usualPoints.bowlerGame).describe('Against the bowler in the same position.'),
    bowlerSeries: worth.prefault(usualPoints.bowlerSeries),
  },
  'What each contest is worth, from 0 to 100, with at most two decimals.',
);

const handicap = inputType(
  'LeagueHandicapInput',
  {
    base: pins,
    percent: wholeNumber(0, 100),
    least: wholeNumber(-perfectGame, perfectGame)
      .prefault(0)
      .describe("The least that a bowler's can be. Below 0, an average above the base gives pins away."),
    most: optional(pins).describe("The most that a bowler's can be."),
    method: z.enum(handicapMethods).meta({ typeName: 'HandicapMethod' }).prefault('INDIVIDUAL'),
  },
  'A handicap is (base - average) x percent / 100, with the fraction dropped.',
);

export const terms = inputType('LeagueRulesInput', {
  teamSize: position.describe('From 1 to 8 positions.'),
  games: game.prefault(3).describe('From 1 to 8 a week.'),
  handicap: optional(handicap).describe('Null for a scratch league.'),
  enteringGames: wholeNumber(0, mostGames * mostWeeks)
    .prefault(3)
    .describe('An entering average holds until a bowler has so many games.'),
  absentPenalty: pins.prefault(10).describe('An absentee scores their average less this.'),
  vacancyScore: pins.prefault(120).describe('What a position with nobody in it scores.'),
  earningMargin: pins
    .prefault(10)
    .describe('With no opponent, points are earned by bowling within this of the average, for each score.'),
  legalLineUp: optional(position).describe(
    'With fewer present, a team forfeits the game. Half the team, rounded up, unless given.',
  ),
  absenteeCanWin: z
    .boolean()
    .prefault(false)
    .describe("An absentee's or a vacancy's score contests its position, as any other does."),
  practiceMinutes: wholeNumber(0, longestPractice)
    .prefault(0)
    .describe('A meeting starts with so long in which no ball scores, unless someone ends it.'),
  points: points.prefault(usualPoints),
}).transform((given): Terms => ({
  ...given,
  // A call's fingerprint is stored for good, so these are left out at their defaults.
  handicap: given.handicap && { ...given.handicap, least: given.handicap.least || undefined },
  absenteeCanWin: given.absenteeCanWin || undefined,
  practiceMinutes: given.practiceMinutes || undefined,
  legalLineUp: given.legalLineUp ?? Math.ceil(given.teamSize / 2),
}));

export const leagueChanges = inputType(
  'LeagueChanges',
  {
    name: optional(name),
    rules: optional(terms).describe(
      'It replaces them all. teamSize and games cannot change once a week has begun.',
    ),
    weeks: optional(week),
    lanes: optional(lanes),
    positionRounds: optional(weeks),
    segmentStarts: optional(weeks),
    archived: optional(z.boolean()).describe('True takes it out of the usual list of leagues.'),
  },
  'A field left out stays as it is. Every week is scored again by what is given.',
);

const ownName = name.describe('One of its kind in the league.');
const person = personId.describe('Only the operator and the desk may name a person.');

export const bowler = inputType('LeagueBowlerInput', {
  name: ownName,
  person: optional(person),
  enteringAverage: optional(pins),
});

export const bowlerChanges = inputType(
  'LeagueBowlerChanges',
  {
    name: optional(name),
    person: person.nullish(),
    enteringAverage: pins.nullish(),
    team: team.nullish().describe('Null makes a substitute.'),
    place: optional(place).describe("In the team's order, from 1."),
  },
  'A field left out stays as it is, and null clears it.',
);

export const side = inputType('LeagueTeamInput', {
  name: ownName,
  bowlers: listOf(bowler, 0, mostBowlers).describe(
    'The first teamSize of them are the line-up, unless another is set.',
  ),
});

const starter = inputType('LineUpInput', {
  bowler: optional(name).describe('Null for a vacancy.'),
  kind: z.enum(scoreKinds).meta({ typeName: 'ScoreKind' }).prefault('BOWLED'),
});

export const lineUp = listOf(starter, 1, mostPositions);

export const score = inputType('LeagueScoreInput', {
  ...starter.shape,
  pins: optional(pins).describe('For BOWLED and TEAM_ONLY.'),
});

export const amendment = inputType('ScoreAmendment', {
  team,
  game,
  position,
  score: optional(score).describe('Null takes the score out.'),
  week,
});

export type ScoreInput = z.output<typeof score>;
