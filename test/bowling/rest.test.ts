import iconv from 'iconv-lite';
import { FollowScoreboardDocument } from '../generated/graphql.ts';
import { freshId, useServer } from '../support/server.ts';

const server = useServer();
const roll = (alley, body, headers) => server.rest('POST', `/game/${alley}/score`, body, headers);
const read = (alley) => server.rest('GET', `/game/${alley}/score`);
const bowl = async (alley, rolls, name = 'João') => {
  for (const pins of rolls) expect((await roll(alley, { name, pins, alley })).status).toBe(200);
};

describe('the specification', () => {
  test('RF1: the first ball for a lane creates it', async () => {
    expect((await read('01')).status).toBe(404);
    const reply = await roll('01', { name: 'João', pins: 6, alley: '01' });
    expect(reply.body).toEqual({
      alley: '01',
      players: [{ name: 'João', frames: [{ balls: [6], score: 6 }] }],
    });
    expect(reply.headers).toMatchObject({
      'cache-control': 'no-store',
      'content-type': 'application/json; charset=utf-8',
    });
    expect((await read('1')).body).toEqual(reply.body);
  });

  test('RF2: a frame that waits for its bonus shows its partial score', async () => {
    const alley = freshId();
    await bowl(alley, [10, 3]);
    expect((await read(alley)).body.players[0].frames).toEqual([
      { balls: [10], score: 13 },
      { balls: [3], score: 16 },
    ]);
  });

  test('RF3: a ball beyond the end of the game is discarded', async () => {
    const alley = freshId();
    await bowl(alley, Array(12).fill(10));
    const before = await read(alley);
    const reply = await roll(alley, { name: 'João', pins: 5 });
    expect(reply).toMatchObject({ status: 200, body: before.body, headers: { 'placar-discarded': 'true' } });
    expect(before.body.players[0].frames[9]).toEqual({ balls: [10, 10, 10], score: 300 });
  });

  test('RF4: resetting a game deletes the lane', async () => {
    const alley = freshId();
    await bowl(alley, [3]);
    expect(await server.rest('DELETE', `/game/${alley}`)).toMatchObject({ status: 204, body: undefined });
    expect((await read(alley)).body).toMatchObject({ status: 404, code: 'NOT_FOUND' });
    expect((await server.rest('DELETE', `/game/${alley}`)).status).toBe(404);
  });

  test('RNF01 and RND03: lanes and scores are kept in MongoDB through a restart', async () => {
    const alley = freshId();
    await bowl(alley, [1, 4, 4, 5, 6, 4]);
    await bowl(alley, [10], 'Maria');
    const before = await read(alley);
    await server.restart();
    expect((await read(alley)).body).toEqual(before.body);
  });
});

test('a REST ball reaches a GraphQL subscriber', async () => {
  const alley = freshId();
  const screen = server.follow(FollowScoreboardDocument, { alley });
  expect(await screen.next()).toEqual({ scoreboard: null });
  await bowl(alley, [9]);
  expect((await screen.next()).scoreboard.players[0].total).toBe(9);
});

test.each(['move', 'draw', 'newgame'])('a lane may be named %s', async (alley) => {
  await bowl(alley, [4]);
  expect((await server.rest('DELETE', `/game/${alley}`)).status).toBe(204);
});

test('an Idempotency-Key counts once, and cannot serve for another ball', async () => {
  const alley = freshId();
  const key = { 'Idempotency-Key': 'k' };
  const first = await roll(alley, { name: 'Ana', pins: 6 }, key);
  expect((await roll(alley, { name: 'ANA', pins: '6' }, key)).body).toEqual(first.body);
  expect(await roll(alley, { name: 'Ana', pins: 1 }, key)).toMatchObject({
    status: 409,
    body: { code: 'REQUEST_ID_REUSED' },
  });
});

const json = '{"name":"João’s","pins":6}';
const form = new URLSearchParams({ name: 'João’s', pins: '6' }).toString();
const part = (name, value) => `--b\r\nContent-Disposition: form-data; name="${name}"\r\n\r\n${value}\r\n`;

test.each([
  ['as curl -d labels it', json, 'application/x-www-form-urlencoded'],
  ['with no type', Buffer.from(json)],
  ['with a byte-order mark', Buffer.from(`\ufeff${json}\r\n`)],
  ['in UTF-16LE', iconv.encode(json, 'utf16le', { addBOM: true })],
  ['in UTF-16BE', iconv.encode(json, 'utf16be', { addBOM: true })],
  ['in UTF-16 with no mark', iconv.encode(json, 'utf16le')],
  ['in Windows-1252', iconv.encode(json, 'windows-1252'), 'application/json; charset=utf-8'],
  ['as form fields', form],
  ['as form fields in Windows-1252', 'name=Jo%E3o%92s&pins=6'],
  [
    'as multipart form fields',
    `${part('name', 'João’s')}${part('pins', 6)}--b--\r\n`,
    'multipart/form-data; boundary=b',
  ],
  ['with keys in another case, and others', { NAME: ' Joa\u0303o’s ', ' Pins': ' 6 ', speed: 28.5 }],
])('a body is read %s', async (_name, body, type = undefined) => {
  const reply = await server.rest(
    'POST',
    `/game/${freshId()}/score/`,
    body,
    type && { 'content-type': type },
  );
  expect(reply.body.players).toEqual([{ name: 'João’s', frames: [{ balls: [6], score: 6 }] }]);
});

test('a number in the body may name the lane', async () => {
  expect((await roll('007', { name: 'Ana', pins: 1, alley: 7 })).body.alley).toBe('007');
});

test.each([
  ...['', null, true, 6.5, '6.5', 11, -1, [6], undefined].map((pins) => [{ name: 'Ana', pins }, 'pins']),
  ...['', ' ', null, 7, 'a\nb', 'x'.repeat(61), '\ud800', { $ne: 1 }].map((name) => [
    { name, pins: 1 },
    'name',
  ]),
  [{ name: 'Ana', pins: 1, alley: 'other' }, 'alley'],
  [{ name: 'Ana', pins: 1, PINS: 2 }, 'body'],
  ...['', '{"name":', '[1]', 'null'].map((text) => [text, 'body']),
])('the body %j is a 400 that names %s, and opens no lane', async (body, field) => {
  const alley = freshId();
  const reply = await roll(alley, body);
  expect(reply).toMatchObject({ status: 400, body: { code: 'BAD_USER_INPUT', details: { field } } });
  expect(reply.body.detail).toContain(field);
  expect(reply.headers['content-type']).toMatch(/^application\/problem\+json/);
  expect((await read(alley)).status).toBe(404);
});

test('a broken rule is a 422, a large body a 413, and a bad lane a 400', async () => {
  const alley = freshId();
  await bowl(alley, [7]);
  expect((await roll(alley, { name: 'João', pins: 4 })).body).toMatchObject({
    status: 422,
    code: 'TOO_MANY_PINS',
    details: { standing: 3 },
  });
  expect((await roll(alley, { name: 'João', pins: 1, pad: 'x'.repeat(70_000) })).status).toBe(413);
  expect((await read('a%20b')).status).toBe(400);
  expect((await read('%E0%A4%A')).body).toMatchObject({ status: 400, code: 'BAD_USER_INPUT' });
});
