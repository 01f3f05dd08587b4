import { enumOf } from '#api/graphql/enums.ts';
import type { Scoring } from '../rules/index.ts';

export const ScoringEnum = enumOf<Scoring>('Scoring', undefined, {
  TRADITIONAL: undefined,
  CURRENT_FRAME: 'A strike is 30, and a spare 10 plus its first ball. There are no fill balls.',
});
