import { freshId, useServer } from '../support/server.ts';

const server = useServer();
const roll = (alley, body, key = undefined) =>
  server.rest('POST', `/game/${alley}/score`, body, key && { 'idempotency-key': key });
const marksOn = async (alley) =>
  (
    await server.call(`{ scoreboard(alley: "${alley}") { players { frames { marks } } } }`)
  ).scoreboard.players[0].frames
    .flatMap(({ marks }) => marks)
    .join('');

test.each([
  [{ foul: true }, '8F'],
  [{ foul: 1, pins: 0 }, '8F'],
  ['name=Ana&foul=on', '8F'],
  [{ foul: false, pins: 2 }, '8/'],
  [{ foul: null, standing: null, pins: 2 }, '8/'],
  [{ standing: [] }, '8/'],
  [{ standing: ['10'], pins: '1' }, '81'],
  ['name=Ana&standing=7,10', '8-'],
  ['name=Ana&standing=[]', '8/'],
  [{ foul: true, pins: 2 }, 'pins'],
  [{ foul: 'maybe', pins: 2 }, 'foul'],
  [{ standing: [7], pins: 2 }, 'standing'],
  [{ standing: [1] }, 'standing'],
  [{ standing: 7 }, 'standing'],
  ['name=Ana&pins=2&standing=', 'standing'],
])('after a 7-10 split, the body %j gives or refuses %s', async (body, expected) => {
  const alley = freshId();
  await roll(alley, { name: 'Ana', standing: [7, 10] });
  const reply = await roll(alley, typeof body === 'string' ? body : { name: 'Ana', ...body });
  expect(reply.status === 400 ? reply.body.details.field : await marksOn(alley)).toBe(expected);
});

test('a ball for a sheet that has gone is STALE', async () => {
  expect((await roll(freshId(), { name: 'Ana', pins: 1, ifBowler: 'gone' })).body.code).toBe('STALE');
});

test('a key is the same bare, quoted, in the body and in GraphQL', async () => {
  const [alley, ball] = [freshId(), { name: 'Ana', pins: 1 }];
  for (const [body, key] of [
    [ball, '"a\\"b"'],
    [ball, 'a"b'],
    [{ ...ball, requestId: 'a"b' }],
    [{ ...ball, requestId: 'a"b' }, '"a\\"b"'],
  ])
    expect((await roll(alley, body, key)).status).toBe(200);
  await server.call(
    `mutation { roll(alley: "${alley}", name: "Ana", pins: 1, requestId: "a\\"b") { accepted } }`,
  );
  expect((await roll(alley, { ...ball, requestId: 'other' }, 'a"b')).body.details.field).toBe('requestId');
  expect(await marksOn(alley)).toBe('1');
});

test('the checkers paths take a quoted key and ifVersion, and refuse via', async () => {
  const start = async (key) =>
    (await server.rest('POST', '/game/newgame', undefined, { 'idempotency-key': key })).body['ID partida'];
  const id = await start('"match"');
  expect(await start('match')).toBe(id);
  const step = { 'Turno do jogador': 'p', 'Movimento de': 'c1', 'Movimento para': 'd2' };
  const move = async (more) => (await server.rest('POST', `/game/move/${id}`, { ...step, ...more })).body;
  expect(await move({ ifVersion: 5 })).toEqual({ Erro: 'A partida já avançou, e está na versão 1' });
  expect(await move({ via: ['d4'] })).toEqual({ Erro: expect.stringContaining('e não em "via"') });
  for (let again = 0; again < 2; again++)
    expect(await move({ ifVersion: '1', requestId: 7 })).toEqual({ Sucesso: 'Peca movida' });
});
