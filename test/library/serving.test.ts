import { defineGame, z } from '../../src/library/index.ts';
import { ask, change, grantGame, grantRole, refusalOf } from '../people/calls.ts';
import { freshDatabaseUrl } from '../support/database.ts';
import { freshId } from '../support/server.ts';
import { until } from '../support/until.ts';
import { duel, tally, tallyParts } from './games.ts';
import { useNodes } from './servers.ts';

const start = useNodes([duel, tally]);

const play = (id, seat, name, hand, more = '') =>
  `duelPlay(id: "${id}", seat: ${seat}, name: "${name}", hand: ${hand} ${more}) { version winner first { hand } }`;

describe('on two nodes', () => {
  let nobody, operator, other;
  beforeAll(async () => {
    const url = freshDatabaseUrl();
    ({ nobody, operator } = await start(url));
    other = await start(url);
  });

  test("a seat's secret shows to nobody else, by any query, subscription, list or event", async () => {
    const id = freshId();
    const holder = async (more, place = id) =>
      other.nobody.as((await grantGame(operator, 'DUEL', place, more)).token);
    const [left, right] = [await holder('seat: "LEFT"'), await holder('seat: "RIGHT"')];
    const [watcher, elsewhere] = [await holder('readOnly: true'), await holder('seat: "LEFT"', 'other')];
    const view = (more = '') => `duel(id: "${id}" ${more}) { first { hand } }`;
    const screens = [left, right, nobody].map((client) => client.follow(`subscription { ${view()} }`));
    await Promise.all(screens.map((screen) => screen.next()));

    expect((await change(left, play(id, 'LEFT', 'Ana', 'ROCK'))).first).toEqual({ hand: 'ROCK' });
    const hands = await Promise.all(screens.map(async (screen) => (await screen.next()).duel.first.hand));
    expect(hands).toEqual(['ROCK', null, null]);
    for (const client of [right, watcher, elsewhere, nobody]) {
      expect(await refusalOf(client, view('seat: "LEFT"'), 'query')).toMatch(/^(FORBIDDEN|UNAUTHENTICATED)/);
      await expect(client.follow(`subscription { ${view('seat: "LEFT"')} }`).next()).rejects.toBeDefined();
      const all = await client.call(
        `{ ${view()} duelList { nodes { first { name hand } } } events(game: DUEL, id: "${id}") { data } }`,
      );
      expect(JSON.stringify(all).match(/Ana|ROCK/g)).toEqual(['Ana', 'Ana']);
    }
    expect(await ask(operator, view('seat: "LEFT"'))).toEqual({ first: { hand: 'ROCK' } });
    expect(await refusalOf(right, play(id, 'LEFT', 'Ana', 'ROCK'))).toBe('FORBIDDEN seat');
    expect(await refusalOf(left, play(id, 'LEFT', 'Ana', 'ROCK'))).toBe('ALREADY_PLAYED');
    expect(await refusalOf(operator, `grant(game: DUEL, id: "${id}", seat: "TOP") { id }`)).toBe(
      'NOT_FOUND no-seat',
    );
    expect(await change(right, play(id, 'RIGHT', 'Bia', 'PAPER'))).toEqual({
      version: 2,
      winner: 'Bia',
      first: { hand: 'ROCK' },
    });
  });

  test('a repeat applies once on any node, and calls on both lose nothing', async () => {
    const id = freshId();
    const add = (client, more) => change(client, `tallyAdd(id: "${id}", points: 1 ${more}) { total }`);
    const calls = Array.from({ length: 20 }, (_, n) =>
      [operator, other.operator].map((each) => add(each, `requestId: "r${n}"`)),
    );
    await Promise.all(calls.flat());
    expect(await ask(nobody, `tally(id: "${id}") { version total }`)).toEqual({ version: 20, total: 20 });
    await expect(add(operator, 'ifVersion: 19')).rejects.toMatchObject({ code: 'STALE' });
    await expect(add(nobody, '')).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
  });

  test('nested input, nulls and instants reach the rules and come back, and bad input is named', async () => {
    const add = (more) => `tallyAdd(id: "shapes", ${more}) { entries { by at note } extra }`;
    const at = '2026-03-14T19:30:00.000Z';
    expect(
      await change(
        operator,
        add(
          `points: 1, label: null, entries: [{ by: " Ana ", at: "${at}", note: null }, { by: "Bia", at: null, note: "x" }]`,
        ),
      ),
    ).toEqual({
      entries: [
        { by: 'Ana', at, note: null },
        { by: 'Bia', at: null, note: 'x' },
      ],
      extra: {},
    });
    expect((await change(operator, add('points: 1, entries: [{ by: "Cai" }]'))).entries[2].note).toBeNull();
    expect(
      await operator.refusal(`mutation { ${add('points: 1, entries: [{ by: " ", note: null }]')} }`),
    ).toMatchObject({
      code: 'BAD_USER_INPUT',
      details: { field: 'entries.0.by' },
    });
    expect(await refusalOf(operator, add(`points: 1, label: "${'x'.repeat(16_000)}"`))).toBe(
      'LIMIT_EXCEEDED command',
    );
    expect(await refusalOf(operator, 'tallyFail(id: "shapes", how: "huge") { id }')).toBe(
      'LIMIT_EXCEEDED state',
    );
  });

  test.each([
    'throw',
    'change in place',
    'promise',
    'nothing',
    'unknown code',
    'unfit event',
    'evolve throws',
    'unfit state',
    'a Set in the state',
  ])('rules that misbehave (%s) fail that call, and leave the game as it was', async (how) => {
    const id = freshId();
    expect(await refusalOf(operator, `tallyFail(id: "${id}", how: "${how}") { id }`)).toBe(
      'INTERNAL_SERVER_ERROR',
    );
    expect(await change(operator, `tallyAdd(id: "${id}", points: 2) { version entries { by } }`)).toEqual({
      version: 1,
      entries: [],
    });
  });

  test('a timer fires once, the list pages and lets a game go, and the result is in the feed', async () => {
    for (const id of ['t1', 't2', 't3'])
      await change(operator, play(id, 'LEFT', 'Cai', 'ROCK', id === 't3' ? 'seconds: 1' : ''));
    const list = (more) => ask(nobody, `duelList(${more}) { nodes { id } pageInfo { endCursor } }`);
    const { winner, version } = (
      await other.nobody
        .follow('subscription { duel(id: "t3") { over winner version } }')
        .until(({ duel }) => duel.over)
    ).duel;
    const { nodes, pageInfo } = await list('first: 1');
    expect([winner, version, nodes, (await list(`after: "${pageInfo.endCursor}"`)).nodes]).toEqual([
      'Cai',
      2,
      [{ id: 't2' }],
      [{ id: 't1' }],
    ]);
    const { results } = await nobody
      .follow('subscription { results { type data } }')
      .until(({ results }) => results.data.id === 't3');
    expect(results).toEqual({ type: 'DuelEnded', data: { id: 't3', winner: 'Cai' } });
  });

  test('an erasure finds a name wherever the schema has one, and in the results', async () => {
    await change(
      operator,
      'tallyAdd(id: "gone", points: 1, entries: [{ by: "Zedekiah", note: "kept" }, { by: "Bia", note: null }]) { id }',
    );
    const all = async () =>
      JSON.stringify(
        await operator.call(
          '{ tally(id: "gone") { entries { by note } } events(game: TALLY, id: "gone") { data } results { data } }',
        ),
      );
    await until(async () => (await all()).match(/Zedekiah/g).length === 4);
    const { id } = await change(operator, 'eraseName(name: "zedekiah") { id }');
    await until(async () => (await ask(operator, `erasure(id: "${id}") { finished }`)).finished);
    expect([(await all()).match(/Zedekiah|Anon /g), (await all()).includes('kept')]).toEqual([
      Array(4).fill('Anon '),
      true,
    ]);
  });

  test('a built-in game that was not asked for is not served, and a revoked seat loses its screen', async () => {
    expect((await ask(nobody, 'server { games }')).games).toEqual(['DUEL', 'TALLY']);
    const grant = await grantGame(operator, 'DUEL', 'r', 'seat: "LEFT"');
    const screen = other.nobody.as(grant.token).follow('subscription { duel(id: "r") { version } }');
    await screen.next();
    await change(nobody.as((await grantRole(operator, 'DESK')).token), `revoke(grant: "${grant.id}")`);
    await expect(screen.next()).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
  });
});

test('a server without a game keeps its timers and its list, and changed rules do not use an old snapshot', async () => {
  const url = freshDatabaseUrl();
  let server = await start(url);
  for (let count = 0; count < 70; count++)
    await change(server.operator, 'tallyAdd(id: "a", points: 1) { id }');
  await change(server.operator, play('waits', 'LEFT', 'Ana', 'ROCK'));
  await change(server.operator, play('runs', 'LEFT', 'Ana', 'ROCK', 'seconds: 1'));
  await server.stop();

  const evolve = { ...tallyParts.evolve, Added: (state) => ({ ...state, total: state.total - 1 }) };
  server = await start(url, [defineGame({ ...tallyParts, evolve })]);
  expect(await ask(server.operator, 'tally(id: "a") { total }')).toEqual({ total: -70 });
  await server.stop();

  server = await start(url);
  await until(async () => (await ask(server.operator, 'duel(id: "runs") { over }')).over);
  expect(await ask(server.operator, 'duelList { nodes { id } }')).toEqual({ nodes: [{ id: 'waits' }] });
});

test('a command may have a field called type, and its own fields come before the guards', async () => {
  const type = z.enum(['ROAD', 'CITY']);
  const town = defineGame({
    name: 'town',
    state: z.object({ last: type.nullable() }),
    commands: { build: z.object({ type: type.default('ROAD') }) },
    events: { Built: z.object({ what: type }) },
    initial: { last: null },
    decide: { build: (_state, command) => ({ type: 'Built', what: command.type }) },
    evolve: { Built: (_state, { what }) => ({ last: what }) },
  });
  const { operator } = await start(freshDatabaseUrl(), [town]);
  expect(await change(operator, 'townBuild(id: "a", type: CITY) { last }')).toEqual({ last: 'CITY' });
  const { fields } = await ask(operator, '__type(name: "Mutation") { fields { name args { name } } }');
  const { args } = fields.find(({ name }) => name === 'townBuild');
  expect(args.map(({ name }) => name)).toEqual(['id', 'type', 'ifVersion', 'requestId']);
});
