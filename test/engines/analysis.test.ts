import { analyse, analysisOf, finished, giveaway, imported, quickSearches, slip } from '../analysis/calls.ts';
import { create, matchWhen, serverWith, testEngine } from './engines.ts';

const engines = [
  testEngine('Good', 'good'),
  testEngine('Mute', 'scoreless'),
  testEngine('Held', 'held', 'good'),
];
const [good, , held] = engines;
const server = serverWith(engines, { missingMs: 0 });
beforeAll(() => server.start());
afterAll(() => server.stop());
afterEach(() => jest.restoreAllMocks());

const failureOf = async (id) =>
  (await server.call(`{ match(id: "${id}") { analysis { engineFailure { engine cause } } } }`)).match.analysis
    .engineFailure;

test("an engine's scores and lines make the analysis", async () => {
  const { spy } = quickSearches();
  const id = await imported(server, slip);
  await analyse(server, id, 'engine: "good"');
  const { engine, moves } = await finished(server, id);
  expect([engine, await failureOf(id), spy.mock.calls]).toEqual(['Good', null, []]);
  expect(moves.map(({ score, judgement }) => [score, judgement])).toEqual([
    [0, null],
    [0, null],
    [-100, 'BLUNDER'],
    [-100, null],
  ]);
  expect(new Set(good.searches())).toEqual(new Set(['go analyze']));

  const verdictOn = async (from, to) =>
    (
      await server.call(
        `{ match(id: "${id}") { analysis { tryMove(ply: 3, from: "${from}", to: "${to}") { verdict } } } }`,
      )
    ).match.analysis.tryMove.verdict;
  expect([await verdictOn(...moves[2].better[0].notation.split('-')), await verdictOn(28, 22)]).toEqual([
    'BEST',
    'WORSE',
  ]);
});

test.each([
  ['"Other"', slip, 'no-engine'],
  ['"Good"', giveaway, 'engine-variant'],
])('the engine %s is refused: %#', async (engine, pdn, reason) => {
  const id = await imported(server, pdn);
  const { details } = await server.refusal(
    `mutation { analyseMatch(match: "${id}", engine: ${engine}) { id } }`,
  );
  expect([details.reason, await analysisOf(server, id)]).toEqual([reason, null]);
});

test("Placar's own search takes over from one that gives no score", async () => {
  quickSearches();
  const id = await imported(server, slip);
  await analyse(server, id, 'engine: "Mute"');
  const { engine, moves } = await finished(server, id);
  expect([engine, moves.length, await failureOf(id)]).toEqual([
    'Placar',
    4,
    { engine: 'Mute', cause: 'NO_SCORE' },
  ]);
  expect(server.logged).toContainEqual(
    expect.objectContaining({ engine: 'Mute', cause: 'NO_SCORE', match: id }),
  );
});

test('an engine plays while it analyses, and Placar takes over once the server no longer has it', async () => {
  quickSearches();
  const id = await imported(server, slip);
  await analyse(server, id, 'engine: "Held"');
  await held.asked();
  await matchWhen(server, await create(server, 'white: { engine: "Held" }'), ({ ply }) => ply === 1);
  expect(await analysisOf(server, id)).toMatchObject({ engine: 'Held', moves: [] });
  await server.restart({ PLACAR_ENGINES: '' });
  expect([(await finished(server, id)).engine, await failureOf(id)]).toEqual([
    'Placar',
    { engine: 'Held', cause: 'MISSING' },
  ]);
});
