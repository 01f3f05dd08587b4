import {
  CreateMatchDocument,
  ListMatchesDocument,
  MatchEventsDocument,
  PlayMoveDocument,
} from '../generated/graphql.ts';
import { startServer, useServer } from '../support/server.ts';

const server = useServer();
const create = async (setUp, node = server) => (await node.call(CreateMatchDocument, setUp)).createMatch.id;
const read = async (id, fields) => (await server.call(`{ match(id: "${id}") { ${fields} } }`)).match;
const opening = (match) => ({ match, side: 'BLACK', from: '11', to: '15' });

test('a flag falls once, for subscribers to see, after the node that started the clock has gone', async () => {
  const [maker, third] = await Promise.all(
    [1, 2].map(() => startServer({ DATABASE_URL: server.databaseUrl })),
  );
  try {
    const id = await create({ variant: 'ENGLISH', clock: { initialSeconds: 1 } }, maker);
    const screen = server.follow(
      `subscription { match(id: "${id}") { result ending clock { whiteMs since } } }`,
    );
    expect((await screen.next()).match.clock).toEqual({ whiteMs: 1000, since: null });
    await maker.call(PlayMoveDocument, opening(id));
    await maker.stop();
    const { match } = await screen.until((data) => data.match.result);
    expect(match).toEqual({ result: 'BLACK_WON', ending: 'TIME', clock: { whiteMs: 0, since: null } });
    const late = await third.refusal(PlayMoveDocument, { match: id, side: 'WHITE', from: '23', to: '19' });
    expect(late.code).toBe('MATCH_OVER');
    const { events } = await third.call(MatchEventsDocument, { id });
    expect(events.map(({ type }) => type)).toEqual(['MatchCreated', 'MovePlayed', 'FlagFell']);
  } finally {
    await Promise.all([maker.stop(), third.stop()]);
  }
});

test('players and tags are kept as text, and a name finds its matches in any case', async () => {
  const tags = [{ name: 'Event', value: '"$ne" \\ ]\n<script>' }];
  const first = await create({ black: { name: ' $João ' }, tags });
  const second = await create({ white: { name: '$JOÃO' } });
  await create({ white: { name: '$Joao' } });
  expect(
    await read(first, 'black { name bot } white { name } tags { name value } imported clock { since }'),
  ).toEqual({
    black: { name: '$João', bot: null },
    white: { name: null },
    tags,
    imported: false,
    clock: null,
  });
  const found = async (filter) =>
    (await server.call(ListMatchesDocument, { player: '$joão', ...filter })).matches.nodes.map(
      ({ id }) => id,
    );
  expect(await found({ imported: false })).toEqual([second, first]);
  expect(await found({ imported: true })).toEqual([]);
});

const tag = { name: 'Event', value: '' };

test.each([
  ['black.bot', { black: { bot: 9 } }],
  ['white.name', { white: { name: ' ' } }],
  ['clock.initialSeconds', { clock: { initialSeconds: 0 } }],
  ['clock.incrementSeconds', { clock: { initialSeconds: 1, incrementSeconds: -1 } }],
  ['tags.0.name', { tags: [{ ...tag, name: 'Two words' }] }],
  ['tags.0.value', { tags: [{ ...tag, value: 'x'.repeat(1001) }] }],
  ['tags', { tags: [tag, tag] }],
])('a bad %s is refused by name', async (field, setUp) => {
  expect(await server.refusal(CreateMatchDocument, setUp)).toMatchObject({
    code: 'BAD_USER_INPUT',
    details: { field },
  });
});

test('the organiser adjudicates a match in play, once', async () => {
  const call = `mutation { adjudicate(match: "${await create({})}", result: WHITE_WON) { result ending } }`;
  expect((await server.call(call)).adjudicate).toEqual({ result: 'WHITE_WON', ending: 'ADJUDICATED' });
  expect((await server.refusal(call)).code).toBe('MATCH_OVER');
});

test('positionAt gives each position of a match, and null beyond them', async () => {
  const id = await create({ variant: 'ENGLISH', fen: 'B:W32:B11' });
  await server.call(PlayMoveDocument, opening(id));
  const fields = [1, 0, 2, -1].map((ply, index) => `p${index}: positionAt(ply: ${ply}) { fen }`);
  expect(Object.values(await read(id, fields.join(' ')))).toEqual([
    { fen: 'W:W32:B15' },
    { fen: 'B:W32:B11' },
    null,
    null,
  ]);
});

test('a position and the time are given with nothing stored', async () => {
  const before = Date.now();
  const { position, now } = await server.call(
    '{ now position(variant: INTERNATIONAL) { turn legalMoves { to } } }',
  );
  expect([position.turn, position.legalMoves.length]).toEqual(['WHITE', 9]);
  expect(Date.parse(now)).toBeGreaterThanOrEqual(before);
  expect((await server.refusal('{ position(variant: RUSSIAN, fen: "W:Wa2:B") { fen } }')).code).toBe(
    'BAD_USER_INPUT',
  );
});

test('the REST paths do not find a match of another variant', async () => {
  const id = await create({ variant: 'RUSSIAN' });
  const move = { 'Turno do jogador': 'b', 'Movimento de': 'c3', 'Movimento para': 'd4' };
  for (const [method, path, body] of [
    ['GET', ''],
    ['POST', 'move/', move],
    ['POST', 'move/', {}],
    ['POST', 'draw/', move],
  ]) {
    expect(await server.rest(method, `/game/${path}${id}`, body)).toMatchObject({
      status: 404,
      body: { Erro: 'Partida não localizada' },
    });
  }
});
