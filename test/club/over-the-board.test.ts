import { mutate, refused } from '../league/calls.ts';
import { rebuilt } from '../library/stored.ts';
import { exported, imported, served } from '../operating/backups.ts';
import { ask, collectionsWith, erased, grantGame, idsIn, key } from '../people/calls.ts';
import { announced } from '../results/calls.ts';
import { withDatabase } from '../support/database.ts';
import { freshId, useServer } from '../support/server.ts';
import { until } from '../support/until.ts';
import { matchOf, member, openTournament } from './calls.ts';
import { opening, won } from './wood.ts';

const server = useServer({ PLACAR_API_KEY: key });
const operator = server.as(key);
const first = { round: 1, board: 1 };

const settled = (url = server.databaseUrl) =>
  until(() =>
    withDatabase(url, async (db) => {
      const type = { $in: ['checkers.round-rating', 'checkers.entry'] };
      return (await db.collection('tasks').countDocuments({ type })) === 0;
    }),
  );
const ratingOf = async ({ id }, fields = 'games value', client = operator) =>
  (await ask(client, `person(id: "${id}") { rating(variant: BRAZILIAN) { ${fields} } }`)).rating;
const archived = async (event) =>
  (await ask(operator, `archive(event: "${event}") { nodes { id result } }`)).nodes;

/** A rated tournament over the board, in whose first round White has beaten Black, and two guests have drawn. */
async function evening(more = {}) {
  const [white, black, name] = [
    await member(operator, `Ana ${freshId()}`),
    await member(operator, `Bia ${freshId()}`),
    freshId(),
  ];
  const entrants = [{ person: white.id }, { person: black.id }, { name: `Caio ${name}` }, { name: 'Davi' }];
  const open = await openTournament(operator, { name, entrants, rated: true, overTheBoard: true, ...more });
  const play = async (round, result) => {
    await open.change('pairRound', {
      boards: [
        { white: 1, black: 2 },
        { white: 3, black: 4 },
      ],
    });
    await open.change('setBoardResult', { round, board: 2, result: 'DRAW' });
    await open.change('setBoardResult', { round, board: 1, result });
  };
  await play(1, 'WHITE_WON');
  const boardsAfter = async (client, call, variables) =>
    (
      await mutate(
        client,
        call,
        { tournament: open.id, ...variables },
        'round(number: 1) { boards { matchId } }',
      )
    ).round.boards;
  const enter = async (moves, where = first, client = operator) =>
    (await boardsAfter(client, 'enterMoves', { ...where, moves }))[where.board - 1].matchId;
  return { ...open, name, white, black, play, enter };
}

describe('ratings', () => {
  test('a round is rated by itself once the time for corrections is over, and an overruling then moves nothing', async () => {
    const open = await evening();
    await open.change('setBoardResult', { ...first, result: 'BLACK_WON' });
    const { round } = await open.read('round { ratesAt ratedAt }');
    expect([round, await ratingOf(open.white)]).toEqual([
      { ratesAt: expect.any(String), ratedAt: null },
      null,
    ]);

    await open.change('updateTournament', { correctionSeconds: 1 });
    await until(() => ratingOf(open.white));
    await open.change('setBoardResult', { ...first, result: 'DRAW' });
    await settled();
    const [loss, win] = [1337.8, 1662.2].map((after) => ({ after: expect.closeTo(after, 1) }));
    expect(
      await open.read(
        'round { ratesAt ratedAt boards { ratedResult ratingChanges { white { after } black { after } } } }',
      ),
    ).toEqual({
      round: {
        ratesAt: null,
        ratedAt: expect.any(String),
        boards: [
          { ratedResult: 'BLACK_WON', ratingChanges: { white: loss, black: win } },
          { ratedResult: null, ratingChanges: null },
        ],
      },
    });
    expect(await ratingOf(open.black, 'games value history { tournament round }')).toEqual({
      games: 1,
      value: win.after,
      history: [{ tournament: open.id, round: 1 }],
    });
  });

  test('rounds are rated once and in order, by two nodes, after an import, a crash and a rebuild', async () => {
    const open = await evening();
    await open.play(2, 'BLACK_WON');
    await open.play(3, 'DRAW');
    await open.change('rateRound', { round: 3 });
    await settled();
    const fields = 'games history { round value }';
    const rating = await ratingOf(open.white, fields);
    expect(rating.history.map(({ round }) => round)).toEqual([1, 2, 3]);
    expect(rating.history[0].value).toBeCloseTo(1662.2, 1);
    expect((await ratingOf(open.white, 'history(last: 1) { round }')).history).toEqual([{ round: 3 }]);
    await expect(ratingOf(open.white, 'history(last: -1) { round }')).rejects.toThrow(
      'last must be a whole number from 1 to 100',
    );

    const whole = await exported(server.databaseUrl);
    const expectSame = (url) =>
      served(url, () =>
        served(url, async (node) => {
          await settled(url);
          expect(await ratingOf(open.white, fields, node)).toEqual(rating);
        }),
      );
    const url = await imported(whole);
    // What a crash leaves: the ratings have the games and the tournament has not heard, and then neither has them.
    for (const lost of [{ type: 'GamesRated' }, { type: { $in: ['GamesRated', 'Rated', 'MatchRated'] } }]) {
      await withDatabase(url, (db) => db.collection('events').deleteMany({ _id: { $gt: '' }, ...lost }));
      await rebuilt(url, []);
      await expectSame(url);
    }
  });

  test('a tournament that takes a deleted one’s id is rated for itself, and old games no longer link to it', async () => {
    const old = await evening();
    await old.change('rateRound', { round: 1 });
    await old.change('deleteTournament');
    const entrants = [{ person: old.white.id }, { person: old.black.id }, { name: 'Caio' }, { name: 'Davi' }];
    const again = await evening({ id: old.id, entrants });
    await settled();
    await again.change('rateRound', { round: 1 });
    await settled();
    expect((await ratingOf(old.white, 'history { tournament }')).history).toEqual([
      { tournament: null },
      { tournament: old.id },
    ]);
  });
});

describe('entered moves', () => {
  test('become a finished match in the archive, on its players’ pages and in the PDN, which is neither rated again nor announced', async () => {
    const open = await evening();
    const call = { ...first, requestId: 'once' };
    const match = await open.enter(opening, call);
    expect(await open.enter(opening, call)).toBe(match);
    await open.change('rateRound', { round: 1 });
    await settled();
    const today = (await open.read('createdAt')).createdAt.slice(0, 4);
    expect(
      await matchOf(
        open.black,
        match,
        'status result ending ply rated white { person } pairing { round board } tags { value } ratingChanges { white { after } }',
      ),
    ).toEqual({
      status: 'FINISHED',
      result: 'WHITE_WON',
      ending: 'RECORDED',
      ply: 4,
      rated: true,
      white: { person: open.white.id },
      pairing: first,
      tags: [
        { value: open.name },
        { value: '1' },
        { value: expect.stringMatching(`^${today}\\.\\d\\d\\.\\d\\d$`) },
      ],
      ratingChanges: { white: { after: expect.closeTo(1662.2, 1) } },
    });
    expect(await archived(open.name)).toEqual([{ id: match, result: 'WHITE_WON' }]);
    expect(
      (await ask(open.black, `person(id: "${open.black.id}") { matches { nodes { id } } }`)).matches.nodes,
    ).toEqual([{ id: match }]);
    const { body: pdn } = await operator.rest('GET', `/checkers/tournaments/${open.id}/games.pdn`);
    expect(pdn).toContain(`${opening} *`);
    expect((await mutate(operator, 'importPdn', { pdn }, 'skipped')).skipped).toBe(1);

    expect(await open.enter(pdn)).toBe(match);
    await open.enter(won);
    await settled();
    await announced(server.databaseUrl);
    expect([
      (await ratingOf(open.white)).games,
      await collectionsWith(server.databaseUrl, /MatchEnded/),
    ]).toEqual([1, []]);
  });

  test('are replaced, follow an overruling, and go when they or their round are taken back', async () => {
    const open = await evening();
    const [short, match] = [await open.enter(opening), await open.enter(won)];
    const ends = [];
    for (const result of ['BLACK_WON', 'WHITE_BY_FORFEIT', undefined, 'WHITE_WON']) {
      await open.change(result ? 'setBoardResult' : 'clearBoardResult', { ...first, result });
      await settled();
      ends.push(
        [
          ...(await archived(open.name)).map((each) => each.result),
          (await matchOf(operator, match, 'ending')).ending,
        ].join(),
      );
    }
    expect(ends).toEqual([
      'BLACK_WON,ADJUDICATED',
      'WHITE_WON,FORFEIT',
      'NO_RESULT,ADJUDICATED',
      'WHITE_WON,NO_PIECES',
    ]);
    expect(await matchOf(operator, short, 'id')).toBeNull();
    expect(await refused(operator, 'restoreImportedMatches', { matches: [short] })).toBe(
      'BAD_USER_INPUT played-here',
    );
    expect(await idsIn(operator, 'deletedItems(game: CHECKERS)')).toEqual([]);

    const { body: pdn } = await operator.rest('GET', `/checkers/tournaments/${open.id}/games.pdn`);
    const other = await open.enter(opening, { round: 1, board: 2 });
    expect(await refused(operator, 'removeMoves', { tournament: open.id, ...first, ifMatch: short })).toBe(
      'STALE other-moves',
    );
    await open.change('removeMoves', { ...first, ifMatch: match });
    await settled();
    expect(await archived(open.name)).toEqual([{ id: other, result: 'DRAW' }]);
    for (const board of [1, 2]) await open.change('clearBoardResult', { round: 1, board });
    await open.change('takeBackRound', { round: 1 });
    await settled();
    expect(await archived(open.name)).toEqual([]);
    expect((await mutate(operator, 'importPdn', { pdn }, 'matches { imported }')).matches).toEqual([
      { imported: true },
    ]);
  });

  test('are refused with the move and the reason, and store nothing', async () => {
    const open = await evening();
    const call = { tournament: open.id, ...first };
    const { version } = await open.read('version');
    const text = '1. c3-d4 f6-e5 2. a3-b4';
    const { scoresheet } = await open.read(
      `scoresheet(round: 1, board: 1, moves: "${text}") { whole moves { notation } problem { message } }`,
    );
    expect(scoresheet).toEqual({
      whole: false,
      moves: [{ notation: 'c3-d4' }, { notation: 'f6-e5' }],
      problem: { message: expect.stringMatching(/^WHITE's move 2, "a3-b4", cannot be played.*d4xf6/) },
    });
    expect(await refused(operator, 'enterMoves', { ...call, moves: text })).toBe(
      'BAD_USER_INPUT unread-move',
    );
    expect(await refused(operator, 'enterMoves', { ...call, board: 2, moves: won })).toBe(
      'BAD_USER_INPUT won-on-board',
    );
    expect(await refused(operator, 'enterMoves', { ...call, ifWhite: 2, moves: won })).toBe(
      'STALE other-board',
    );
    expect(await open.read('version')).toEqual({ version });
    await open.change('setBoardResult', { ...first, result: 'WHITE_BY_FORFEIT' });
    expect(await refused(operator, 'enterMoves', { ...call, moves: opening })).toBe('STALE not-played');
  });

  test('may come from a board’s own players, so many times, until the organiser has entered them', async () => {
    const open = await evening();
    const organiser = server.as((await grantGame(operator, 'TOURNAMENT', open.id)).token);
    const call = { tournament: open.id, ...first, moves: opening };
    expect(await refused(open.black, 'enterMoves', { ...call, board: 2 })).toBe('FORBIDDEN person');
    let match;
    for (let count = 0; count < 20; count++)
      match = await open.enter(count % 2 ? won : opening, first, open.black);
    expect(await refused(open.white, 'enterMoves', call)).toBe('LIMIT_EXCEEDED entered-often');
    for (const client of [open.white, organiser])
      expect(await open.enter(` ${won} 2-0`, first, client)).toBe(match);
    expect(await refused(open.black, 'removeMoves', call)).toBe('FORBIDDEN person');
    await settled();
    expect(await archived(open.name)).toHaveLength(1);
  });

  test('show no rating of the person whom an entrant was when the board was rated', async () => {
    const open = await evening();
    await open.change('rateRound', { round: 1 });
    await settled();
    const { id: person } = await member(operator, `Eva ${freshId()}`);
    await open.change('updateEntrant', { entrant: 1, person });
    expect(await matchOf(operator, await open.enter(opening), 'rated white { person }')).toEqual({
      rated: false,
      white: { person },
    });
    expect((await open.read('round { boards { ratedResult } }')).round.boards[0].ratedResult).toBe(
      'WHITE_WON',
    );
  });

  test('go to a guest who is linked to a person, outlast their tournament, and lose an erased name', async () => {
    const open = await evening();
    await open.enter(opening);
    await open.enter(won);
    const guests = { round: 1, board: 2 };
    await open.enter('c3-d4', guests);
    await open.change('removeMoves', guests);
    await open.enter('c3-b4', guests);
    const match = await open.enter(opening, guests);
    await settled();
    const caio = await member(operator, 'Caio Registered');
    await open.change('updateEntrant', { entrant: 3, person: caio.id });
    await settled();
    await open.change('deleteTournament');
    expect(await matchOf(caio, match, 'white { name person } pairing { deleted }')).toEqual({
      white: { name: 'Caio Registered', person: caio.id },
      pairing: { deleted: true },
    });
    const { name } = await ask(operator, `person(id: "${open.white.id}") { name }`);
    const names = new RegExp(`${name}|Caio ${open.name}|Caio Registered`, 'i');
    expect(await collectionsWith(server.databaseUrl, names)).toContain('events');
    for (const { id } of [open.white, caio]) await erased(operator, `erasePerson(id: "${id}")`);
    expect(await collectionsWith(server.databaseUrl, names)).toEqual([]);
    expect(await exported(server.databaseUrl)).not.toMatch(names);
  });
});
