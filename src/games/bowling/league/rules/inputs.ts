import { z } from 'zod';
import {
  field,
  identifier,
  inputType,
  listOf,
  name,
  optional,
  personId,
  wholeNumber,
} from '#contract/fields.ts';
import {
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
const [game, position] = [wholeNumber(1, mostGames), wholeNumber(1, mostPositions)];
export const place = wholeNumber(1, mostBowlers);
export const weeks = listOf(week, 0, mostWeeks).transform((each) => [...new Set(each)].sort((a, b) => a - b));
export const lanes = listOf(identifier, 0, mostLanes);

const worth = field(
  `from 0 to ${mostPoints}, with at most two decimals`,
  (value) =>
    typeof value === 'number' && value >= 0 && value <= mostPoints && Math.round(value * 100) / 100 === value
      ? value + 0
      : undefined,
  { min: 0, max: mostPoints },
).meta({ type: 'number', minimum: 0, maximum: mostPoints });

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
  points: points.prefault(usualPoints),
}).transform((given): Terms => ({
  ...given,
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
