import { parsePdn } from '../../src/games/checkers/match/rules/index.ts';
import { mutate, refused } from '../league/calls.ts';
import { exported, imported, served } from '../operating/backups.ts';
import { ask, change, createPerson, erased, grantGame, key, ticking } from '../people/calls.ts';
import { withDatabase } from '../support/database.ts';
import { useServer } from '../support/server.ts';
import { until } from '../support/until.ts';
import { matchOf, member, openTournament, playMoves, ratedMatch } from './calls.ts';
import { guests } from './hall.ts';

const server = useServer({ PLACAR_API_KEY: key, PLACAR_PRIVATE: 'true' });
const operator = server.as(key);
const holderOf = async (...what) => server.as((await grantGame(operator, 'TOURNAMENT', ...what)).token);
const endingOf = (id) => until(async () => (await matchOf(operator, id, 'ending')).ending);

test('each board gets one match however often the round is started, and its result reaches the table and its screens', async () => {
  const open = await openTournament(operator, {
    name: 'One match each',
    clock: { initialSeconds: 600, incrementSeconds: 5 },
  });
  const screen = operator.follow(
    `subscription { tournament(id: "${open.id.toUpperCase()}") { round { boards { result match { ply } } } standings { entrant { number } points } } }`,
  );
  await Promise.allSettled([1, 2, 3].map(() => open.change('pairRound')));
  expect(await refused(operator, 'startRound', { tournament: open.id, round: 2 })).toBe('STALE other-round');
  const starts = await Promise.all(
    [1, 2, 3].map(() => open.change('startRound', { round: 1 }, 'rounds { boards { match { id } } }')),
  );
  expect(starts).toEqual([starts[0], starts[0], starts[0]]);
  expect((await ask(operator, 'matches(player: "Guest 1") { nodes { id } }')).nodes).toEqual([
    starts[0].rounds[0].boards[0].match,
  ]);
  await screen.until(({ tournament }) => tournament.round?.boards[1].match);

  const { id } = starts[0].rounds[0].boards[1].match;
  const { pdn, pairing } = await matchOf(operator, id, 'pdn pairing { tournament round board }');
  expect(pairing).toEqual({ tournament: open.id, round: 1, board: 2 });
  expect(pdn).toMatch(
    /^\[Event "One match each"\]\n\[Round "1"\]\n\[Date "\d{4}\.\d\d\.\d\d"\]\n\[TimeControl "600\+5"\]\n\[White "Guest 4"\]\n\[Black "Guest 2"\]/,
  );
  expect(await refused(operator, 'pairRound', { tournament: open.id })).toBe('ROUND_UNFINISHED');
  await mutate(operator, 'resign', { match: id, side: 'BLACK' });
  const { tournament } = await screen.until((data) => data.tournament.round.boards[1].result);
  expect(tournament.standings[0]).toEqual({ entrant: { number: 4 }, points: 2 });
});

test("the organiser's word overrules a match's, until it is cleared", async () => {
  const open = await openTournament(operator);
  const matches = await open.start();
  for (const match of matches) await mutate(operator, 'resign', { match, side: 'BLACK' });
  await until(async () =>
    (await open.read('round { boards { playedResult } }')).round.boards.every((each) => each.playedResult),
  );
  await open.change('setBoardResult', { round: 1, board: 1, result: 'DRAW' });
  await open.change('setBoardResult', { round: 1, board: 2, result: 'BOTH_FORFEIT' });
  expect(await open.results()).toEqual(['DRAW', 'BOTH_FORFEIT']);
  await open.change('clearBoardResult', { round: 1, board: 1 });
  expect(await open.results()).toEqual(['WHITE_WON', 'BOTH_FORFEIT']);
  const { body: pdn } = await operator.rest('GET', `/checkers/tournaments/${open.id}/games.pdn`);
  expect(pdn.replace(/\s/g, ' ').match(/\{.*\}/g)).toEqual([
    '{The organiser overruled the result. The tournament counts a forfeit by both.}',
  ]);
  const board = { tournament: open.id, round: 1, board: 1, result: 'DRAW' };
  expect(await refused(operator, 'setBoardResult', { ...board, ifWhite: 2 })).toBe('STALE other-board');
  expect(await refused(operator, 'setBoardResult', { ...board, board: 3 })).toBe('NOT_FOUND no-board');
  expect(await refused(operator, 'takeBackRound', board)).toBe('ROUND_HAS_RESULTS');
});

test.each([
  ['DRAW', 'DRAW', 'ADJUDICATED'],
  ['BLACK_BY_FORFEIT', 'BLACK_WON', 'FORFEIT'],
])(
  "a round ends its players' challenges, and a ruling of %s ends a rated match in play as %s, unrated",
  async (ruled, result, ending) => {
    const [ana, bia] = [await member(operator, 'Ana'), await member(operator, 'Bia')];
    const entrants = [ana, bia].map(({ id }) => ({ person: id }));
    const open = await openTournament(operator, { entrants, rated: true, clock: { initialSeconds: 600 } });
    await mutate(bia, 'challenge', { variant: 'HOUSE' });
    const [match] = await open.start();
    expect(await ask(operator, 'challenges { id }')).toEqual([]);
    await playMoves(operator, match, 2);
    await open.change('setBoardResult', { round: 1, board: 1, result: ruled });
    await endingOf(match);
    await until(() =>
      withDatabase(
        server.databaseUrl,
        async (db) =>
          (await db
            .collection('tasks')
            .countDocuments({ type: { $in: ['checkers.rating', 'checkers.result'] } })) === 0,
      ),
    );
    expect(
      await matchOf(operator, match, 'result ending clock { since } ratingChanges { white { after } }'),
    ).toEqual({ result, ending, clock: { since: null }, ratingChanges: null });
    // The match had no result of its own, so a ruling by mistake leaves the round free to be paired again.
    await open.change('clearBoardResult', { round: 1, board: 1 });
    expect(await open.results()).toEqual([null]);
    await until(async () => (await open.read('round { awaitsStart }')).round.awaitsStart);
    await open.change('takeBackRound', { round: 1 });
  },
);

test("a tournament's own PDN stores nothing, with boards in play or over", async () => {
  const open = await openTournament(operator, { name: 'Own games' });
  const matches = await open.start();
  for (const match of matches) await playMoves(operator, match, 3);
  await mutate(operator, 'resign', { match: matches[0], side: 'BLACK' });
  const { body: pdn } = await operator.rest('GET', `/checkers/tournaments/${open.id}/games.pdn`);
  await playMoves(operator, matches[1], 1);
  expect(await mutate(operator, 'importPdn', { pdn }, 'skipped matches { id }')).toEqual({
    skipped: 2,
    matches: matches.map((id) => ({ id })),
  });
});

test('no clock runs until both have moved, a side that makes no first move forfeits, and both do where neither came', async () => {
  const open = await openTournament(operator, {
    entrants: guests(8),
    waitSeconds: 3,
    clock: { initialSeconds: 600 },
  });
  const [first, second, third, deserted] = await open.start();
  await Promise.all([
    mutate(operator, 'openBoard', { match: first, side: 'BLACK' }),
    // The opponent's coming does not make a move stale.
    mutate(operator, 'openBoard', { match: second, side: 'BLACK' }).then(() =>
      mutate(operator, 'move', { match: second, side: 'WHITE', from: 'c3', to: 'd4', ifVersion: 1 }),
    ),
    playMoves(operator, third, 2),
  ]);
  const clockOf = (id) => matchOf(operator, id, 'forfeitsAt clock { since whiteMs blackMs }');
  expect((await clockOf(second)).clock.since).toBeNull();
  expect(await clockOf(third)).toEqual({
    forfeitsAt: null,
    clock: { since: expect.any(String), whiteMs: 600_000, blackMs: 600_000 },
  });
  expect([await open.resultOn(1), await open.resultOn(2), await endingOf(second)]).toEqual([
    'BLACK_BY_FORFEIT',
    'WHITE_BY_FORFEIT',
    'FORFEIT',
  ]);
  expect(await open.resultOn(4)).toBe('BOTH_FORFEIT');
  expect(await matchOf(operator, deserted, 'result ending')).toEqual({
    result: 'NO_RESULT',
    ending: 'FORFEIT',
  });
  const { body: pdn } = await operator.rest('GET', `/checkers/tournaments/${open.id}/games.pdn`);
  expect(pdn.match(/\{.*\}/g)).toEqual([
    '{White forfeited.}',
    '{Black forfeited.}',
    '{Both sides forfeited.}',
  ]);
  expect((await mutate(operator, 'importPdn', { pdn }, 'skipped')).skipped).toBe(4);
  expect((await matchOf(operator, third, 'status')).status).toBe('PLAYING');
  for (const name of ['offerTakeback', 'abortMatch', 'offerRematch'])
    expect(await refused(operator, name, { match: third, side: 'WHITE' })).toBe('FORBIDDEN tournament');
});

test('a withdrawal ends the match in play, and a round that is then taken back aborts the others and is paired afresh', async () => {
  const open = await openTournament(operator);
  const [first, second] = await open.start();
  await open.change('withdrawEntrant', { entrant: 3 });
  expect([await endingOf(first), await open.results()]).toEqual(['FORFEIT', ['WHITE_BY_FORFEIT', null]]);
  await open.change('takeBackRound', { round: 1 });
  expect(await endingOf(second)).toBe('ABORTED');
  const [again] = await open.start();
  expect([first, second]).not.toContain(again);
  expect(await open.read('rounds { bye { number } boards { result } }')).toEqual({
    rounds: [{ bye: { number: 4 }, boards: [{ result: null }] }],
  });
});

test('over the board no match is made, and the table downloads with names as text', async () => {
  const entrants = [{ name: '=SUM(A1)', rating: 1700 }, { name: 'Zoë; "Z"' }, { name: 'Cai' }];
  const open = await openTournament(operator, { entrants, overTheBoard: true, rounds: 2 });
  for (const [round, result] of [
    [1, 'WHITE_WON'],
    [2, 'WHITE_BY_FORFEIT'],
  ]) {
    expect(await open.start()).toEqual([null]);
    await open.change('setBoardResult', { round, board: 1, result });
  }
  expect(await open.read('finished')).toEqual({ finished: true });
  const { body, headers } = await operator.rest(
    'GET',
    `/checkers/tournaments/${open.id}/standings.csv?separator=semicolon`,
  );
  expect(headers['content-disposition']).toContain(`${open.id}-standings.csv`);
  expect(body.split('\r\n')).toEqual([
    'Place;Number;Name;Rating;Points;Short Solkoff;Solkoff plus;Round 1;Round 2;Withdrawn',
    '1;3;Cai;;4;2;6;bye 2;1w2 forfeit;no',
    "2;1;'=SUM(A1);1700;2;4;4;2w2;3b0 forfeit;no",
    '3;2;"Zoë; ""Z""";;2;2;6;1b0;bye 2;no',
    '',
  ]);
});

test('a Swiss of 256 can be read whole, and its games download as one file in the order of the boards', async () => {
  const open = await openTournament(operator, { entrants: guests(256), rounds: 30 });
  await open.start();
  const whole =
    await open.read(`rounds { number bye { number name } boards { number result white { number name } black { number name } match { id status } } }
    standings { place points tieBreaks entrant { number name } rounds { kind points opponent side } }`);
  const { body } = await operator.rest('GET', `/checkers/tournaments/${open.id}/games.pdn`);
  expect(parsePdn(body).games.map(({ white }) => white.name)).toEqual(
    whole.rounds[0].boards.map(({ white }) => white.name),
  );
  expect(whole.rounds[0].boards).toHaveLength(128);
});

test("a person enters with their own name and rating, a repeat is the same call once those change, and only people's matches are rated", async () => {
  const [ana, bia] = [await member(operator, 'Ana'), await member(operator, 'Bia')];
  await ratedMatch(ana, bia, 'BLACK', 'BRAZILIAN');
  const entrants = [{ person: ana.id }, { bot: 1, rating: 1500 }, { person: bia.id }, { name: 'Guest' }];
  const open = await openTournament(operator, { entrants, rated: true, requestId: 'once' });
  expect((await open.read('entrants { name rating }')).entrants.slice(0, 3)).toEqual([
    { name: 'Ana', rating: 1662 },
    { name: 'Computer 1', rating: 1500 },
    { name: 'Bia', rating: 1338 },
  ]);
  expect(
    await refused(operator, 'addEntrant', { tournament: open.id, entrant: { person: ana.id, name: 'A' } }),
  ).toBe('ALREADY_EXISTS entered');
  const [people, others] = await open.start();
  expect([await matchOf(bia, people, 'rated'), await matchOf(operator, others, 'rated')]).toEqual([
    { rated: true },
    { rated: false },
  ]);
  await playMoves(operator, people, 2);
  await mutate(ana, 'resign', { match: people, side: 'WHITE' });
  await until(async () => (await matchOf(bia, people, 'ratingChanges { white { after } }')).ratingChanges);
  await openTournament(operator, { id: open.id, entrants, rated: true, requestId: 'once' });
  await playMoves(operator, others, 1);
  await until(async () => (await matchOf(operator, others, 'ply')).ply === 2);

  expect(
    (await ask(bia, `person(id: "${bia.id}") { tournaments { nodes { id } } }`)).tournaments.nodes,
  ).toEqual([{ id: open.id }]);
  await open.resultOn(1);
  const { body } = await bia.rest('GET', `/people/${bia.id}/data`);
  expect(body).toMatchObject({
    tournaments: [{ tournament: open.id, name: 'Bia', points: 2 }],
    ratings: [{ variant: 'BRAZILIAN', games: 2 }],
  });
});

test("the organiser's link runs its own tournament's matches, an entrant's plays their side, and a watcher's only reads", async () => {
  const open = await openTournament(operator);
  const [[first, second], [foreign]] = [await open.start(), await (await openTournament(operator)).start()];
  const [organiser, third, watcher] = [
    await holderOf(open.id),
    await holderOf(open.id, 'seat: "3"'),
    await holderOf(open.id, 'readOnly: true'),
  ];
  const sidesOf = (holder) =>
    Promise.all([first, second].map((id) => ask(holder, `playableSides(match: "${id}")`)));
  expect(await sidesOf(organiser)).toEqual([
    ['BLACK', 'WHITE'],
    ['BLACK', 'WHITE'],
  ]);
  expect(await sidesOf(third)).toEqual([['BLACK'], []]);
  expect(await sidesOf(watcher)).toEqual([[], []]);
  expect(await refused(third, 'resign', { match: first, side: 'WHITE' })).toBe('FORBIDDEN seat');
  expect(await refused(watcher, 'resign', { match: first, side: 'WHITE' })).toBe('FORBIDDEN read-only');
  expect(await refused(organiser, 'resign', { match: foreign, side: 'WHITE' })).toBe('FORBIDDEN place');
  expect((await watcher.refusal(`{ match(id: "${foreign}") { id } }`)).code).toBe('FORBIDDEN');
  const screen = watcher.follow(`subscription { match(id: "${first}") { result } }`);
  await mutate(third, 'resign', { match: first, side: 'BLACK' });
  expect((await screen.until(({ match }) => match.result)).match.result).toBe('WHITE_WON');
});

test('an erased person leaves no name in a tournament, its matches or the archive, and the table stands', async () => {
  const person = await createPerson(operator, 'Quitéria Zanetti');
  const open = await openTournament(operator, {
    name: 'Quitéria Zanetti Cup',
    entrants: [{ person }, { name: 'Xisto Yamada' }],
  });
  await open.change('updateEntrant', { entrant: 1, name: 'Q. Zanetti' });
  const [match] = await open.start();
  await mutate(operator, 'resign', { match, side: 'BLACK' });
  await open.resultOn(1);
  const also = await ticking(operator, `person: "${person}"`, 'Quitéria Zanetti Cup');
  await erased(operator, `erasePerson(id: "${person}", ${also})`);
  await erased(operator, 'eraseName(name: "xisto yamada")');
  const stored = await withDatabase(server.databaseUrl, async (database) =>
    JSON.stringify(await Promise.all((await database.collections()).map((each) => each.find().toArray()))),
  );
  expect(stored.match(/.{40}(zanetti|yamada).{10}/gi)).toBeNull();
  expect((await open.read('standings { points }')).standings).toEqual([{ points: 2 }, { points: 0 }]);
});

describe('an export that ends where a crash could have', () => {
  const first = useServer();

  test('makes the missing matches, reports their results and rates each once when it is imported', async () => {
    const people = await Promise.all(
      ['Ana', 'Bia', 'Cai', 'Dan', 'Eva', 'Fia'].map((name) => createPerson(first, name)),
    );
    const open = await openTournament(first, { rated: true, entrants: people.map((person) => ({ person })) });
    const [unmade, unrated, untold] = await open.start();
    for (const match of [unrated, untold]) {
      await playMoves(first, match, 2);
      await change(first, `resign(match: "${match}", side: BLACK) { id }`);
      await until(
        async () => (await matchOf(first, match, 'ratingChanges { white { after } }')).ratingChanges,
      );
    }
    await Promise.all([open.resultOn(2), open.resultOn(3)]);
    const lost = ({ game, id, type, data }) =>
      id === unmade ||
      /^(MatchesMade|BoardPlayed|RatingsChanged)$/.test(type) ||
      (game === 'rating' && `${id} ${data?.match}`.includes(unrated));
    const [header, ...lines] = (await exported(first.databaseUrl)).trim().split('\n').slice(0, -1);
    const kept = lines.filter((line) => !lost(JSON.parse(line)));
    const url = await imported(
      `${[header, ...kept, JSON.stringify({ end: true, events: kept.length })].join('\n')}\n`,
    );

    await served(url, async (second) => {
      const boards = await until(async () => {
        const { round } = await ask(
          second,
          `tournament(id: "${open.id}") { round { boards { result match { id ratingChanges { white { after } } } } } }`,
        );
        return (
          round.boards.filter(({ result, match }) => result && match?.ratingChanges).length === 2 &&
          round.boards
        );
      });
      expect(boards.map(({ match }) => match.id)).toEqual([unmade, unrated, untold]);
      const { nodes } = await ask(second, 'ladder(variant: BRAZILIAN) { nodes { rating { games value } } }');
      expect(nodes.map(({ rating }) => [rating.games, Math.round(rating.value)])).toEqual([
        [1, 1662],
        [1, 1662],
        [1, 1338],
        [1, 1338],
      ]);
    });
  });
});
