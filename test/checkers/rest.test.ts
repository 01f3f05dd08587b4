import { randomUUID } from 'node:crypto';
import { Refusal } from '../../src/contract/refusal.ts';
import { portugueseRefusal } from '../../src/games/checkers/match/rest/refusals.ts';
import { CreateMatchDocument, FollowMatchDocument } from '../generated/graphql.ts';
import { useServer } from '../support/server.ts';

const server = useServer();
const reply = async (...request) => {
  const { status, body } = await server.rest(...request);
  return [status, body];
};
const newGame = async (headers = {}) =>
  (await server.rest('GET', '/game/newgame', undefined, headers)).body['ID partida'];
const current = async () => (await server.rest('GET', '/game')).body;
const setUp = async (fen) => (await server.call(CreateMatchDocument, { fen })).createMatch.id;
const moveBody = (side, from, to) => ({
  'Turno do jogador': side,
  'Movimento de': from,
  'Movimento para': to,
});
const move = (id, side, from, to, headers = {}) =>
  reply('POST', `/game/move/${id}`, moveBody(side, from, to), headers);
const draw = (id, side) => reply('POST', `/game/draw/${id}`, { 'Turno do jogador': side });
const capture = 'Peca movida, e oponente perdeu uma peça';

test('there is no current match before newgame, whatever HEAD and GraphQL do', async () => {
  expect((await server.rest('HEAD', '/game/newgame')).status).toBe(200);
  await setUp(null);
  expect(await reply('GET', '/game')).toEqual([404, { Erro: 'Partida não iniciada, acesse:game/newgame' }]);
});

test.each(['GET', 'POST'])('%s newgame starts a match, with p to play', async (method) => {
  const [status, body] = await reply(method, '/game/newgame/');
  expect([status, body]).toEqual([
    200,
    { 'ID partida': expect.stringMatching(/^[\da-f-]{36}$/), 'Primeiro a Jogar': 'p' },
  ]);
  expect(await current()).toEqual({ 'ID partida': body['ID partida'], 'Turno do jogador': 'p' });
});

test('the board is ten rows of text', async () => {
  expect((await server.rest('GET', `/game/${await newGame()}`)).body).toEqual([
    '|H|>>|#|b|#|b|#|b|#|b|',
    '|G|>>|b|#|b|#|b|#|b|#|',
    '|F|>>|#|b|#|b|#|b|#|b|',
    '|E|>>| |#| |#| |#| |#|',
    '|D|>>|#| |#| |#| |#| |',
    '|C|>>|p|#|p|#|p|#|p|#|',
    '|B|>>|#|p|#|p|#|p|#|p|',
    '|A|>>|p|#|p|#|p|#|p|#|',
    '|-|>>|^|^|^|^|^|^|^|^|',
    '|X|>>|1|2|3|4|5|6|7|8|',
  ]);
});

test('kings stand out as capitals', async () => {
  expect((await server.rest('GET', `/game/${await setUp('B:WKh8:BKh2')}`)).body[0]).toBe(
    '|H|>>|#|P|#| |#| |#|B|',
  );
});

test('moves and captures reach a GraphQL subscriber', async () => {
  const id = await newGame();
  const screen = server.follow(FollowMatchDocument, { id });
  await screen.next();
  expect(await move(id, 'p', 'c3', 'd4')).toEqual([200, { Sucesso: 'Peca movida' }]);
  expect(await move(id, ' B ', 'F6', ' e5')).toEqual([200, { Sucesso: 'Peca movida' }]);
  expect(await move(id, 'p', 'd4', 'f6')).toEqual([200, { Sucesso: capture }]);
  expect(await current()).toEqual({ 'ID partida': id, 'Turno do jogador': 'b' });
  await screen.until(({ match }) => match.version === 4);
  expect(screen.seen.at(-1).match.moves.map(({ notation }) => notation)).toEqual(['c3-d4', 'f6-e5', 'd4xf6']);
  screen.stop();
});

test('the move that ends a match adds the result', async () => {
  const id = await setUp('B:Wd6:Be5');
  expect(await move(id, 'p', 'e5', 'c7')).toEqual([200, { Sucesso: capture, Resultado: 'p' }]);
  expect(await move(id, 'p', 'c7', 'd8')).toEqual([400, { Erro: 'A partida já terminou' }]);
});

test('a list of landing squares tells two captures apart', async () => {
  const id = await setUp('B:Wd2,f2,d4,f4,h8:Bc3');
  expect(await move(id, 'p', 'c3', 'g3')).toEqual([
    400,
    { Erro: expect.stringContaining('c3xe1xg3 ou c3xe5xg3') },
  ]);
  expect(await move(id, 'p', 'c3', ['e5', 'g3'])).toEqual([200, { Sucesso: capture }]);
});

test('a draw is proposed and accepted', async () => {
  const id = await newGame();
  expect(await draw(id, 'p')).toEqual([200, { Sucesso: 'Empate proposto' }]);
  expect(await draw(id, 'p')).toEqual([200, { Sucesso: 'Empate proposto' }]);
  expect(await draw(id, 'b')).toEqual([200, { Sucesso: 'Empate aceito', Resultado: 'empate' }]);
  expect(await current()).toEqual({ 'ID partida': id, 'Turno do jogador': null, Resultado: 'empate' });
});

test('the newest match stays current through a restart, a retried newgame and the end of an older match', async () => {
  const key = { 'Idempotency-Key': randomUUID() };
  const [older, newer] = [await newGame(key), await newGame()];
  await server.restart();
  expect(await newGame(key)).toBe(older);
  await draw(older, 'p');
  expect((await draw(older, 'b'))[1].Resultado).toBe('empate');
  expect(await current()).toEqual({ 'ID partida': newer, 'Turno do jogador': 'p' });
});

test('newgame takes a requestId in its body, and passes over a body that is no fields', async () => {
  const start = async (body) => (await server.rest('POST', '/game/newgame', body)).body['ID partida'];
  const body = { requestId: randomUUID() };
  const [first, again, other] = [await start(body), await start(body), await start('go')];
  expect([again === first, other === first, typeof other]).toEqual([true, false, 'string']);
});

test('an Idempotency-Key repeats a move, and cannot serve another', async () => {
  const [id, key] = [await newGame(), { 'Idempotency-Key': 'one' }];
  await move(id, 'p', 'c1', 'd2', key);
  expect(await move(id, 'P', 'C1', 'D2', key)).toEqual([200, { Sucesso: 'Peca movida' }]);
  expect(await move(id, 'b', 'f2', 'e1', key)).toEqual([
    409,
    { Erro: expect.stringContaining('já foi usada') },
  ]);
});

test.each([randomUUID(), 'nada'])('the unknown match %s is a 404, even with a bad body', async (id) => {
  const replies = [
    reply('GET', `/game/${id}`),
    move(id, 'p', 'c1', 'd2'),
    draw(id, 'x'),
    reply('POST', `/game/move/${id}`, '{'),
  ];
  expect(await Promise.all(replies)).toEqual(Array(4).fill([404, { Erro: 'Partida não localizada' }]));
});

test('a move may come as a form, with its keys in another case', async () => {
  const form = 'turno+do+jogador=p&MOVIMENTO+DE=c1&Movimento+para=d2&extra=1';
  const headers = { 'Content-Type': 'application/x-www-form-urlencoded' };
  expect(await reply('POST', `/game/move/${await newGame()}`, form, headers)).toEqual([
    200,
    { Sucesso: 'Peca movida' },
  ]);
});

test.each([
  ['o turno é do jogador p', 400, moveBody('b', 'f2', 'e1')],
  ['"Turno do jogador" deve ser "p" ou "b", e não "x"', 400, moveBody('x', 'c1', 'd2')],
  ['Falta "Movimento de"', 400, moveBody('p', undefined, 'd2')],
  ['"Movimento de" deve ser uma casa de a1 a h8, e não 11', 400, moveBody('p', 11, 'd2')],
  ['ou uma lista de casas, e não "z9"', 400, moveBody('p', 'c1', ['z9', 'd2'])],
  ['"Movimento para" deve ser', 400, moveBody('p', 'c1', [])],
  ['d1 é uma casa clara', 400, moveBody('p', 'c1', 'd1')],
  ['não há peça em d2', 400, moveBody('p', 'd2', 'e1')],
  ['a peça em f2 é do oponente', 400, moveBody('p', 'f2', 'e1')],
  ['a casa c3 está ocupada', 400, moveBody('p', 'b2', 'c3')],
  ['Movimentos possíveis: c1-d2', 400, moveBody('p', 'c1', 'e3')],
  ['não é um JSON', 400, '{"Turno'],
  ['deve ser um objeto', 400, '[]'],
  ['campo repetido', 400, { 'Movimento de': 'c1', 'movimento de': 'c3', 'Turno do jogador': 'p' }],
  ['limite de 64 kB', 413, { extra: 'x'.repeat(70_000) }],
])('a refusal says "%s" with status %i', async (words, status, body) => {
  expect(await reply('POST', `/game/move/${await newGame()}`, body)).toEqual([
    status,
    { Erro: expect.stringContaining(words) },
  ]);
});

test.each([
  ['UNAVAILABLE', 503, 'indisponível'],
  ['UNAUTHENTICATED', 401, 'Credencial ausente'],
  ['FORBIDDEN', 403, 'permitida'],
])('%s is worded in Portuguese', (code, status, words) => {
  expect(portugueseRefusal(new Refusal(code, 'English.'), status)).toEqual({
    status,
    body: { Erro: expect.stringContaining(words) },
  });
});
