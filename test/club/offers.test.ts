import { Table } from '../checkers/table.ts';
import { mutate, refused } from '../league/calls.ts';
import { ask, createMatch, grantGame, grantRole, key } from '../people/calls.ts';
import { useServer } from '../support/server.ts';
import { until } from '../support/until.ts';
import { matchOf, playMoves } from './calls.ts';

const english = (more = {}) => new Table(undefined, { variant: 'ENGLISH', ...more });

test.each([
  ['BLACK', 'WHITE', ['11-15', '23-19']],
  ['WHITE', 'BLACK', ['11-15']],
])("%s's takeback undoes their last move and any reply, once %s agrees", (side, other, left) => {
  const table = english().play('11-15', '23-19', '8-11');
  expect([
    table.send({ type: 'offerTakeback', side }).type,
    table.send({ type: 'offerTakeback', side }),
  ]).toEqual(['TakebackOffered', null]);
  table.send({ type: 'offerTakeback', side: other });
  expect([table.fen, table.match.moves.length]).toEqual([english().play(...left).fen, left.length]);
});

test('a move or a refusal ends the offer of a takeback, and one who has not moved has none', () => {
  const table = english().play('11-15');
  const send = (type, side) => table.send({ type, side });
  expect(send('offerTakeback', 'WHITE').details.reason).toBe('no-move');
  send('offerTakeback', 'BLACK');
  send('declineTakeback', 'WHITE');
  expect(send('acceptTakeback', 'WHITE').details.reason).toBe('no-offer');
  send('offerTakeback', 'BLACK');
  table.play('23-19');
  expect(send('acceptTakeback', 'WHITE').details.reason).toBe('no-offer');
});

test.each([
  ['Draw', 'declinedOffer'],
  ['Takeback', 'declinedTakeback'],
])(
  'only its own side withdraws a %s, which is then neither accepted nor shown as declined',
  (what, declined) => {
    const table = english().play('11-15');
    const send = (verb, side) => table.send({ type: verb + what, side });
    send('offer', 'BLACK');
    expect([send('withdraw', 'WHITE'), send('withdraw', 'BLACK'), send('withdraw', 'BLACK')]).toEqual([
      null,
      { type: `${what}Withdrawn`, side: 'BLACK' },
      null,
    ]);
    expect([send('accept', 'WHITE').details.reason, table.match[declined]]).toEqual(['no-offer', undefined]);
  },
);

test('a takeback or a rematch that the other side turns down is remembered until the next offer', () => {
  const table = english().play('11-15');
  const after = (type, side) => (table.send({ type, side }), table.match);
  after('offerTakeback', 'BLACK');
  expect(after('declineTakeback', 'WHITE').declinedTakeback).toEqual({
    side: 'BLACK',
    lapsed: false,
    ply: 1,
  });
  expect(after('offerTakeback', 'BLACK').declinedTakeback).toBeUndefined();
  expect(table.play('23-19').match.declinedTakeback).toEqual({ side: 'BLACK', lapsed: true, ply: 2 });
  after('offerTakeback', 'BLACK');
  expect(table.play('8-11').match.declinedTakeback).toBeUndefined();

  after('resign', 'BLACK');
  after('offerRematch', 'BLACK');
  expect(after('declineRematch', 'WHITE').rematchDeclinedBy).toBe('WHITE');
  after('offerRematch', 'BLACK');
  expect(after('declineRematch', 'BLACK').rematchDeclinedBy).toBeUndefined();
});

test('a takeback gives no time back, and starts the clock of the side that is to move again', () => {
  const table = english({ clock: { initialSeconds: 60 } }).play('11-15');
  table.now = 4000;
  table.play('23-19');
  table.now = 9000;
  table.send({ type: 'offerTakeback', side: 'WHITE' });
  table.send({ type: 'acceptTakeback', side: 'BLACK' });
  expect([table.match.position.turn, table.match.clock]).toMatchObject([
    'WHITE',
    { blackMs: 55_000, whiteMs: 56_000, since: 9000 },
  ]);
});

test.each([
  ['WHITE', 'BLACK', { blackMs: 65_000, whiteMs: 56_000 }],
  ['BLACK', 'WHITE', { blackMs: 55_000, whiteMs: 56_000 }],
])("on 60 + 10, %s's takeback takes each move's increment with it", (side, other, clock) => {
  const table = english({ clock: { initialSeconds: 60, incrementSeconds: 10 } }).play('11-15');
  table.now = 4000;
  table.play('23-19');
  table.now = 9000;
  table.send({ type: 'offerTakeback', side });
  table.send({ type: 'acceptTakeback', side: other });
  expect(table.match.clock).toMatchObject(clock);
});

test('a takeback leaves a second to one who has spent the increment', () => {
  const table = english({ clock: { initialSeconds: 5, incrementSeconds: 10 } }).play(
    '11-15',
    '23-19',
    '8-11',
    '22-17',
  );
  table.now = 22_000;
  table.send({ type: 'offerTakeback', side: 'BLACK' });
  table.send({ type: 'acceptTakeback', side: 'WHITE' });
  expect(table.match.clock).toMatchObject({ blackMs: 1000, whiteMs: 15_000 });
});

test('a match can be aborted until both have moved', () => {
  expect(english().play('11-15').send({ type: 'abort', side: 'BLACK' }).end).toEqual({
    result: 'NO_RESULT',
    ending: 'ABORTED',
  });
  expect(english().play('11-15', '23-19').send({ type: 'abort', side: 'WHITE' }).details.reason).toBe(
    'both-moved',
  );
});

describe('on a server that keeps its hints', () => {
  const server = useServer({ PLACAR_API_KEY: key, PLACAR_PRIVATE_HINTS: 'true' });
  const operator = server.as(key);

  test('the computer grants a takeback and a rematch at once', async () => {
    const match = await createMatch(operator, { name: 'Ana' }, { bot: 1 });
    await playMoves(operator, match, 1);
    await until(async () => (await matchOf(operator, match, 'ply')).ply === 2);
    expect(await mutate(operator, 'offerTakeback', { match, side: 'BLACK' }, 'ply turn')).toEqual({
      ply: 0,
      turn: 'BLACK',
    });
    await mutate(operator, 'abortMatch', { match, side: 'BLACK' });
    const { rematch } = await mutate(operator, 'offerRematch', { match, side: 'BLACK' }, 'rematch');
    await until(async () => (await matchOf(operator, rematch, 'ply')).ply === 1);
  });

  test("a side's link follows its player through rematches", async () => {
    let match = await createMatch(operator, { name: 'Ana' }, { name: 'Bia' });
    const ana = server.as((await grantGame(operator, 'CHECKERS', match, 'seat: "BLACK"')).token);
    for (const [own, other] of [
      ['BLACK', 'WHITE'],
      ['WHITE', 'BLACK'],
      ['BLACK', 'WHITE'],
    ]) {
      expect(await ask(ana, `playableSides(match: "${match}")`)).toEqual([own]);
      expect(await refused(ana, 'offerRematch', { match, side: own })).toBe('STALE in-play');
      await mutate(ana, 'resign', { match, side: own });
      await mutate(ana, 'offerRematch', { match, side: own });
      ({ rematch: match } = await mutate(operator, 'offerRematch', { match, side: other }, 'rematch'));
    }
  });

  test('anyone studies a position, and only the operator and the desk ask the computer', async () => {
    const study = (client, fields) =>
      client.post(`{ position(variant: ENGLISH) { after(from: "11", to: "15") { ${fields} } } }`);
    expect((await study(server, 'fen')).data.position.after.fen).toBe(english().play('11-15').fen);
    expect((await study(server, 'after(from: "15", to: "19") { fen }')).errors[0].extensions.code).toBe(
      'ILLEGAL_MOVE',
    );
    const [desk, reader] = await Promise.all(
      ['DESK', 'READER'].map(async (role) => server.as((await grantRole(operator, role)).token)),
    );
    const codes = await Promise.all(
      [operator, desk, reader, server].map(
        async (each) => (await study(each, 'bestMove(level: 1) { from }')).errors?.[0].extensions.code,
      ),
    );
    expect(codes).toEqual([undefined, undefined, 'FORBIDDEN', 'UNAUTHENTICATED']);
  });
});
