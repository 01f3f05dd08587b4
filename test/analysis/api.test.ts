import { limits } from '../../src/games/checkers/analysis/rules/backlog.ts';
import { effortAt, topLevel } from '../../src/games/checkers/computer/levels.ts';
import { searchPool } from '../../src/games/checkers/computer/search-pool.ts';
import { think } from '../../src/games/checkers/computer/search/think.ts';
import { international, makeFen } from '../../src/games/checkers/match/rules/index.ts';
import { openTournament } from '../club/calls.ts';
import {
  ask,
  change,
  collectionsWith,
  createMatch,
  createPerson,
  erased,
  grantGame,
  grantPerson,
  grantRole,
  key,
  refusalOf,
} from '../people/calls.ts';
import { startServer, useServer } from '../support/server.ts';
import { until } from '../support/until.ts';
import {
  analyse,
  analysisOf,
  fields,
  finished,
  giveaway,
  haarlem,
  imported,
  quickSearches,
  remove,
} from './calls.ts';

const server = useServer({ PLACAR_API_KEY: key, PLACAR_PRIVATE_HISTORY: 'false' });
const operator = server.as(key);
afterEach(() => jest.restoreAllMocks());

const marksOf = (moves) => moves.flatMap(({ ply, judgement }) => (judgement ? `${ply} ${judgement}` : []));

async function member(name) {
  const id = await createPerson(operator, name);
  return Object.assign(server.as((await grantPerson(operator, id)).token), { id });
}

describe('evaluation', () => {
  const evaluation = async (position, level = 4) =>
    (
      await ask(
        operator,
        `position(${position}) { evaluation(level: ${level}) { score endsIn chance depth line { notation } } }`,
      )
    ).evaluation;

  test('shows a forced end for either side, and is null where there is no move', async () => {
    expect(await evaluation('variant: RUSSIAN, fen: "B:Wd4:Be5"')).toEqual({
      score: 2000,
      endsIn: 1,
      chance: expect.closeTo(1),
      depth: 1,
      line: [{ notation: 'e5xc3' }],
    });
    expect(await evaluation('variant: RUSSIAN, fen: "W:Wa3:Bc5"')).toMatchObject({
      score: -2000,
      endsIn: -2,
    });
    expect(await evaluation('variant: HOUSE, fen: "B:Wb2,c3:Ba1"')).toBeNull();
  });

  test('has no random bonus, even at level 1', async () => {
    const all = await Promise.all([1, 2, 3, 4].map(() => evaluation('variant: INTERNATIONAL', 1)));
    expect(new Set(all.map((each) => JSON.stringify(each))).size).toBe(1);
  });

  test('shares the limits of bestMove', async () => {
    expect(
      await refusalOf(operator, 'position(variant: HOUSE) { evaluation(level: 9) { score } }', 'query'),
    ).toBe('BAD_USER_INPUT');
    const five = `position(variant: HOUSE) { bestMove { to } ${[...'abcd'].map((alias) => `${alias}: evaluation { score }`).join(' ')} }`;
    expect(await refusalOf(operator, five, 'query')).toBe('LIMIT_EXCEEDED');
  });
});

describe('an analysis', () => {
  test('grows live, marks the move that allowed a shot and none after it, and leaves the match as it was', async () => {
    const { release } = quickSearches(3);
    const id = await imported(operator, haarlem);
    const screen = server.follow(`subscription { match(id: "${id}") { version analysis { ${fields} } } }`);
    expect((await screen.next()).match.analysis).toBeNull();
    expect(await analyse(operator, id)).toEqual({ version: 1, analysis: { finished: false, plies: 8 } });
    await screen.until(({ match }) => match.analysis?.moves.length === 2 && !match.analysis.finished);
    release();
    const { analysis, version } = (await screen.until(({ match }) => match.analysis.finished)).match;
    expect(version).toBe(1);
    expect(marksOf(analysis.moves.slice(2))).toEqual(['3 BLUNDER']);
    expect(analysis.moves.map(({ ply }) => ply)).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
    const { side, better, betterScore, score } = analysis.moves[2];
    expect([side, better.length > 1, betterScore > score]).toEqual(['WHITE', true, true]);
    expect(Math.max(...analysis.moves.slice(2).map((move) => move.score))).toBeLessThan(-50);
    expect(analysis).toMatchObject({ engine: 'Placar', white: { blunders: 1 }, black: { blunders: 0 } });
  });

  test('is not made twice, and a repeated request does not undo a later one', async () => {
    const { spy } = quickSearches();
    const id = await imported(operator, giveaway);
    await Promise.all([analyse(operator, id, 'requestId: "ask"'), analyse(operator, id, 'requestId: "ask"')]);
    const first = await finished(operator, id);
    const searches = spy.mock.calls.length;
    expect((await analyse(operator, id)).analysis.finished).toBe(true);
    expect(spy).toHaveBeenCalledTimes(searches);

    expect(await remove(operator, id, 'requestId: "remove"')).toEqual({ analysis: null });
    expect((await analyse(operator, id, 'requestId: "ask"')).analysis).toBeNull();
    await analyse(operator, id);
    expect((await remove(operator, id, 'requestId: "remove"')).analysis).not.toBeNull();
    expect(await finished(operator, id)).toEqual(first);
  });

  test('is refused for a match in play, and is finished at once for one that ended with no move', async () => {
    const id = await createMatch(operator, {});
    expect(await refusalOf(operator, `analyseMatch(match: "${id}") { id }`)).toBe('STALE unfinished-match');
    expect(await ask(operator, `mayAnalyse(match: "${id}")`)).toBe(false);
    await change(operator, `abortMatch(match: "${id}", side: BLACK) { id }`);
    expect(await ask(operator, `mayAnalyse(match: "${id}")`)).toBe(true);
    expect((await analyse(operator, id)).analysis).toEqual({ finished: true, plies: 0 });
    expect(await refusalOf(operator, 'analyseMatch(match: "none") { id }')).toBe('NOT_FOUND');
  });

  test('is refused for a record that is too long', async () => {
    const circle = 'a1-b2 h2-g1 b2-a1 g1-h2 ';
    const id = await imported(
      operator,
      `[GameType "25"]\n[FEN "W:WKa1:BKh2"]\n\n${circle.repeat(limits.plies / 4 + 1)} *`,
    );
    expect(await ask(operator, `mayAnalyse(match: "${id}")`)).toBe(false);
    expect(await operator.refusal(`mutation { analyseMatch(match: "${id}") { id } }`)).toMatchObject({
      code: 'LIMIT_EXCEEDED',
      details: { reason: 'too-long-to-analyse', limit: 500, plies: 504 },
    });
  });

  test('of a HOUSE match from a set-up position scores for White, whoever starts', async () => {
    quickSearches();
    const id = await createMatch(operator, {}, {}, 'variant: HOUSE, fen: "W:Wd4:Bb2"');
    await change(operator, `move(match: "${id}", side: WHITE, from: "d4", to: "c3") { move { to } }`);
    await change(operator, `move(match: "${id}", side: BLACK, from: "b2", to: "d4") { move { to } }`);
    await analyse(operator, id);
    expect((await finished(operator, id)).moves).toMatchObject([
      { side: 'WHITE', score: -2000, endsIn: -1, judgement: 'BLUNDER' },
      { side: 'BLACK', score: -2000, endsIn: 0, judgement: null, better: null },
    ]);
  });

  test('goes out of sight with a removed import, and is whole when that is restored', async () => {
    const { release } = quickSearches(0);
    const id = await imported(operator, giveaway);
    await analyse(operator, id);
    await change(operator, `removeImportedMatches(matches: ["${id}"])`);
    release();
    expect(await refusalOf(operator, `analyseMatch(match: "${id}") { id }`)).toBe('NOT_FOUND removed');
    await change(operator, `restoreImportedMatches(matches: ["${id}"])`);
    expect((await finished(operator, id)).moves).toHaveLength(2);
  });

  test('that is removed and asked for again in mid-search has each move once', async () => {
    const { spy, release } = quickSearches(2);
    const id = await imported(operator, haarlem);
    await analyse(operator, id);
    await until(() => spy.mock.calls.length === 3);
    await remove(operator, id);
    await analyse(operator, id);
    release();
    const again = await finished(operator, id);
    expect([again.moves.length, again.moves.findIndex(({ judgement }) => judgement === 'BLUNDER')]).toEqual([
      8, 2,
    ]);
  });

  test('is taken up by another node where the first left it', async () => {
    const { spy } = quickSearches(3);
    const other = await startServer({ ...server.settings });
    const id = await imported(operator, haarlem);
    await analyse(other.as(key), id);
    await until(() => spy.mock.calls.length === 4);
    const { moves } = await analysisOf(operator, id);
    spy.mockRestore();
    const resumed = quickSearches().spy;
    await other.stop();
    expect((await finished(operator, id)).moves.slice(0, 2)).toEqual(moves);
    const { fen } = (await ask(operator, `match(id: "${id}") { positionAt(ply: 2) { fen } }`)).positionAt;
    expect(makeFen(international, resumed.mock.calls[0][1].position)).toBe(fen);
  });
});

describe('tryMove', () => {
  // c3-b4 and c3-d4 both win in two plies, and f4-e5 loses both men.
  const fen = 'W:Wc3,f4:Bf6';
  let id;
  const tried = (ply, move) => {
    const [from, to] = move.split('-');
    return `match(id: "${id}") { analysis { tryMove(ply: ${ply}, from: "${from}", to: "${to}") { verdict judgement score line { notation } } } }`;
  };
  const attempt = async (move) => (await ask(operator, tried(1, move))).analysis.tryMove;

  test('tells the best move from one as good and from a mistake', async () => {
    quickSearches();
    id = await imported(operator, `[GameType "25"]\n[FEN "${fen}"]\n\n1. f4-e5 0-1`);
    await analyse(operator, id);
    const [{ better, betterScore, judgement, score }] = (await finished(operator, id)).moves;
    const best = better[0].notation;
    expect(await attempt(best)).toEqual({
      verdict: 'BEST',
      judgement: null,
      score: betterScore,
      line: better,
    });
    expect(await attempt(best === 'c3-b4' ? 'c3-d4' : 'c3-b4')).toMatchObject({
      verdict: 'AS_GOOD',
      judgement: null,
    });
    const again = await attempt('f4-e5');
    expect(again).toMatchObject({ verdict: 'WORSE', judgement, score });
    expect(again.line).toEqual([{ notation: 'f4-e5' }, { notation: 'f6xd4xb2' }]);

    expect(await refusalOf(operator, tried(1, 'c3-c4'), 'query')).toBe('ILLEGAL_MOVE');
    for (const ply of [0, 2])
      expect(await refusalOf(operator, tried(ply, best), 'query')).toBe('BAD_USER_INPUT not-marked');
    expect(await refusalOf(server, tried(1, best), 'query')).toBe('UNAUTHENTICATED missing');
  });

  test('asks the pool for no more time than one hint does', async () => {
    quickSearches();
    id = await imported(operator, haarlem);
    await analyse(operator, id);
    const best = (await finished(operator, id)).moves[2].better[0].notation;
    const pool = jest.spyOn(searchPool, 'think');
    pool.mockImplementation(async (_purpose, question) => think({ ...question, nodes: 2000 }));
    await ask(operator, tried(3, best === '31-26' ? '31-27' : '31-26'));
    const times = pool.mock.calls.map(([, { ms }]) => ms);
    expect(times).toHaveLength(3);
    expect(times.reduce((sum, ms) => sum + ms)).toBeCloseTo(effortAt(topLevel).ms);
  });
});

describe('PDN', () => {
  test('has the marks and lines only where they are asked for, and is imported as the same game', async () => {
    quickSearches();
    const id = await imported(
      operator,
      '[White "Pedra"]\n[GameType "25"]\n[FEN "W:Wc3,f4:Bf6"]\n\n1. f4-e5 f6:b2 0-1',
    );
    const { pdn: plain } = await ask(operator, `match(id: "${id}") { pdn }`);
    await analyse(operator, id);
    await finished(operator, id);
    const { pdn, analysis } = await ask(operator, `match(id: "${id}") { pdn analysis { pdn } }`);
    expect(pdn).toBe(plain);
    expect(analysis.pdn).toMatch(
      /\n1\. f4-e5\?\? \(1\. c3-[bd]4 f6-[eg]5 2\. \w\d:\w\d\) 1\.\.\. f6:b2 \*\n$/,
    );

    const download = (more) => server.rest('GET', `/checkers/games.pdn?player=Pedra${more}`);
    expect((await download('')).body).toBe(`${plain}\n`);
    expect((await download('&annotated=false')).body).toBe(`${plain}\n`);
    expect((await download('&annotated=true')).body).toBe(`${analysis.pdn}\n`);
    expect(await download('&annotated=maybe')).toMatchObject({ status: 400 });

    const again = 'mutation ($pdn: String!) { importPdn(pdn: $pdn) { skipped matches { id } } }';
    expect((await operator.call(again, analysis)).importPdn).toEqual({ skipped: 1, matches: [{ id }] });
  });

  test('of a tournament has the marks of each match that has been analysed', async () => {
    quickSearches();
    const open = await openTournament(operator, { variant: 'INTERNATIONAL' });
    const [id, inPlay] = await open.start();
    for (const [side, from, to] of [
      ['WHITE', 32, 28],
      ['BLACK', 18, 23],
      ['WHITE', 37, 32],
    ])
      await change(
        operator,
        `move(match: "${id}", side: ${side}, from: "${from}", to: "${to}") { move { to } }`,
      );
    await change(operator, `resign(match: "${id}", side: WHITE) { id }`);
    await analyse(operator, id);
    await finished(operator, id);
    const { pdn, analysis } = await ask(operator, `match(id: "${id}") { pdn analysis { pdn } }`);
    const other = await ask(operator, `match(id: "${inPlay}") { pdn }`);
    const download = async (query) =>
      (await server.rest('GET', `/checkers/tournaments/${open.id}/games.pdn${query}`)).body;
    expect(analysis.pdn).toContain('37-32?? (');
    expect(await download('?annotated=true')).toBe(`${analysis.pdn}\n${other.pdn}\n`);
    expect(await download('')).toBe(`${pdn}\n${other.pdn}\n`);
  });
});

test("an erasure takes a member's name from an analysed match, and leaves its analysis", async () => {
  quickSearches();
  const eva = await member('Eva Quintela');
  const id = await createMatch(operator, {}, { person: eva.id }, 'variant: RUSSIAN, fen: "W:Wc3:Be5"');
  await change(eva, `move(match: "${id}", side: WHITE, from: "c3", to: "d4") { move { to } }`);
  await change(eva, `resign(match: "${id}", side: WHITE) { id }`);
  await analyse(eva, id);
  const before = await finished(eva, id);
  await erased(operator, `erasePerson(id: "${eva.id}")`);
  expect(await analysisOf(operator, id)).toEqual(before);
  expect((await ask(operator, `match(id: "${id}") { analysis { pdn } }`)).analysis.pdn).not.toContain(
    'Quintela',
  );
  expect(await collectionsWith(server.databaseUrl, /Quintela/)).toEqual([]);
});

describe('a member', () => {
  test('may have two under way, however they race, and removing one makes room', async () => {
    const { release } = quickSearches(0);
    const [ana, bia] = [await member('Ana'), await member('Bia')];
    const ids = await Promise.all([1, 2, 3, 4].map(() => imported(operator, giveaway)));
    const asked = await Promise.allSettled(ids.map((id) => analyse(ana, id)));
    expect(asked.flatMap(({ reason }) => reason?.details ?? [])).toEqual(
      Array(2).fill({ reason: 'own-analyses', limit: 2 }),
    );
    const [own, spare, others] = [
      ids.find((_, index) => asked[index].value),
      ...ids.filter((_, index) => asked[index].reason),
    ];
    await analyse(bia, others);
    await analyse(ana, others);

    const mayRemove = (client) => ask(client, `mayRemoveAnalysis(match: "${own}")`);
    expect(await Promise.all([ana, bia, operator, server].map(mayRemove))).toEqual([
      true,
      false,
      true,
      false,
    ]);
    expect(await refusalOf(bia, `removeAnalysis(match: "${own}") { id }`)).toBe('FORBIDDEN others-analysis');
    await remove(ana, own);
    await analyse(ana, spare);
    release();
    await finished(ana, spare);
    await analyse(ana, own);
    await finished(ana, own);
  });

  test('who is merged keeps their analyses, which still count', async () => {
    const { release } = quickSearches(0);
    const [keep, drop] = [await member('Fay'), await member('Faye')];
    const [first, second, third] = await Promise.all([1, 2, 3].map(() => imported(operator, giveaway)));
    for (const id of [first, second]) await analyse(drop, id);
    await change(operator, `mergePeople(keep: "${keep.id}", drop: "${drop.id}") { id }`);
    expect(await refusalOf(keep, `analyseMatch(match: "${third}") { id }`)).toBe(
      'LIMIT_EXCEEDED own-analyses',
    );
    expect(await ask(keep, `mayRemoveAnalysis(match: "${first}")`)).toBe(true);
    expect(await remove(keep, first)).toEqual({ analysis: null });
    expect(await remove(drop, second)).toEqual({ analysis: null });
    release();
  });

  test('is not held up by the analysis of a match that has been removed, which staff can remove too', async () => {
    const { release } = quickSearches(0);
    const gil = await member('Gil');
    const [gone, kept, next] = await Promise.all([1, 2, 3].map(() => imported(operator, giveaway)));
    for (const id of [gone, kept]) await analyse(gil, id);
    await change(operator, `removeImportedMatches(matches: ["${gone}"])`);
    expect((await analyse(gil, next)).analysis.finished).toBe(false);

    await change(operator, `removeImportedMatches(matches: ["${kept}"])`);
    expect(await refusalOf(gil, `removeAnalysis(match: "${kept}") { id }`)).toBe('NOT_FOUND removed');
    const mayRemove = (id) => ask(operator, `mayRemoveAnalysis(match: "${id}")`);
    expect([await mayRemove(gone), await mayRemove(kept)]).toEqual([false, true]);
    expect(await remove(operator, kept)).toEqual({ analysis: null });
    release();
    await finished(gil, next);
  });

  test('gets no analysis and no evaluation with a rated match in play', async () => {
    const [cai, dan] = [await member('Cai'), await member('Dan')];
    const id = await imported(operator, giveaway);
    expect(await ask(cai, `mayAnalyse(match: "${id}")`)).toBe(true);
    const challenge = await change(cai, 'challenge(variant: RUSSIAN, rated: true) { id }');
    await change(dan, `acceptChallenge(id: "${challenge.id}") { id }`);
    expect(await ask(cai, `mayAnalyse(match: "${id}")`)).toBe(false);
    expect(await refusalOf(cai, `analyseMatch(match: "${id}") { id }`)).toBe('FORBIDDEN in-match');
    expect(await refusalOf(cai, 'position(variant: RUSSIAN) { evaluation { score } }', 'query')).toBe(
      'FORBIDDEN in-match',
    );
  });
});

test("mayAnalyse is false for a stranger, a reader and a match's own token", async () => {
  const id = await imported(operator, giveaway);
  const tokens = [await grantRole(operator, 'READER'), await grantGame(operator, 'CHECKERS', id)];
  for (const client of [server, ...tokens.map(({ token }) => server.as(token))])
    expect(await ask(client, `mayAnalyse(match: "${id}")`)).toBe(false);
});
