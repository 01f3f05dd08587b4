import { enumOf } from '#api/graphql/enums.ts';
import { seatingStatuses } from '../rules/league.ts';
import { handicapMethods, scoreKinds } from '../rules/terms.ts';

export const ScoreKindEnum = enumOf(
  'ScoreKind',
  "Only BOWLED counts for a bowler's average. TEAM_ONLY is a game that two shared, or that ended with blind frames.",
  scoreKinds,
);

export const HandicapMethodEnum = enumOf(
  'HandicapMethod',
  "A team gets the sum of its bowlers' handicaps, or the lower team gets a share of the difference in averages.",
  handicapMethods,
);

export const SeatingEnum = enumOf(
  'Seating',
  'CALLED lasts a moment, until the lanes answer. LEFT is after the pair has been cleared.',
  seatingStatuses,
);

export const ContestKindEnum = enumOf('ContestKind', 'What points are given for.', [
  'TEAM_GAME',
  'TEAM_SERIES',
  'BOWLER_GAME',
  'BOWLER_SERIES',
]);

export const OutcomeEnum = enumOf(
  'ContestOutcome',
  'UNEARNED is short of the target, with nobody to bowl against.',
  ['WON', 'TIED', 'LOST', 'UNEARNED'],
);

export const AwardEnum = enumOf('Award', 'What a list of leaders goes by.', [
  'HIGH_GAME',
  'HIGH_SERIES',
  'HIGH_GAME_WITH_HANDICAP',
  'HIGH_SERIES_WITH_HANDICAP',
  'MOST_IMPROVED',
]);

/** teamGame as TEAM_GAME. */
export const shouted = (name: string) => name.replace(/[A-Z]/g, '_$&').toUpperCase();
