import { buildSchema, parse, validate } from 'graphql';
import { readFileSync } from 'node:fs';
import { documentOf } from '../../src/games/checkers/web/match/gestures.ts';

const schema = buildSchema(readFileSync('schema.graphql', 'utf8'));

test.each([
  'offerDraw',
  'acceptDraw',
  'declineDraw',
  'resign',
  'offerTakeback',
  'acceptTakeback',
  'declineTakeback',
  'abortMatch',
  'offerRematch',
  'declineRematch',
] as const)("the match page's %s fits the schema", (gesture) => {
  expect(validate(schema, parse(String(documentOf(gesture))))).toEqual([]);
});
