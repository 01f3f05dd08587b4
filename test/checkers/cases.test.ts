import { loadCases, testSteps } from '../support/cases.ts';
import { useServer } from '../support/server.ts';
import { CreateMatchDocument } from '../generated/graphql.ts';

const server = useServer();
const cases = [...loadCases('checkers-house'), ...loadCases('checkers-club')];

test.each(cases.filter((each) => each.legal))('$name', async ({ variant, fen, legal }) => {
  const { createMatch } = await server.call(CreateMatchDocument, { variant, fen });
  expect(createMatch.legalMoves.map((move) => move.notation).sort()).toEqual(legal.toSorted());
});

testSteps(server, cases);
