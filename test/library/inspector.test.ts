import { defineGame, z } from '../../src/library/index.ts';
import { ask, change, createPerson, grantGame, grantPerson, grantRole, refusalOf } from '../people/calls.ts';
import { freshDatabaseUrl } from '../support/database.ts';
import { race, raceParts, tally, tallyParts } from './games.ts';
import { sit, tableOf, useNodes } from './servers.ts';

const rated = defineGame({ ...raceParts, name: 'rated', rated: true, pages: new URL(`file://${__dirname}`) });
const start = useNodes([race, tally, rated]);

const inspect = (client, game, fields) => ask(client, `inspectGame(game: "${game}") { ${fields} }`);

describe('the inspector', () => {
  const url = freshDatabaseUrl();
  let placar, nobody, operator;
  beforeAll(async () => {
    ({ placar, nobody, operator } = await start(url, undefined, { privateHistory: true }));
  });

  test('is for the operator alone, while anyone is told which games there are', async () => {
    const [ana] = await tableOf(nobody, ['Ana', 'Bia']);
    const { id } = ana;
    const as = async (granting) => nobody.as((await granting).token);
    const member = await as(grantPerson(operator, await createPerson(operator, 'Cai')));
    const staff = [await as(grantRole(operator, 'DESK')), await as(grantRole(operator, 'READER'))];
    const referee = await as(grantGame(operator, 'RACE', id));
    const query = `inspectGame(game: "race") { game(id: "${id}") { state } }`;
    const subscription = `subscription { inspectedVersion(game: "race", id: "${id}") }`;
    for (const client of [nobody, ana.client, member, referee, ...staff]) {
      const code = client === nobody ? 'UNAUTHENTICATED' : 'FORBIDDEN';
      expect(await refusalOf(client, query, 'query')).toMatch(code);
      await expect(client.follow(subscription).next()).rejects.toMatchObject({ code });
    }
    expect((await ask(operator, query)).game.state.secrets).toEqual({});
    expect(await operator.follow(subscription).next()).toEqual({ inspectedVersion: 2 });

    const loaded = async (client) =>
      (await ask(client, 'server { loadedGames { name page ladder } }')).loadedGames;
    const plain = ['race', 'tally'].map((name) => ({ name, page: null, ladder: null }));
    expect(await loaded(nobody)).toEqual([...plain, { name: 'rated', page: '/rated/', ladder: null }]);
    expect((await loaded(member)).map(({ ladder }) => ladder)).toEqual([null, null, '/games/rated/ladder']);
  });

  test("gives a table's events with their causes, and each view at any version", async () => {
    const ana = await sit(nobody, 'name: "Ana", unlisted: true');
    const { id } = ana;
    await change(ana.client, `raceAddBot(id: "${id}") { id }`);
    await placar.send(race, id, 'hide', { seat: 'P1', word: 'pear' }, { requestId: 'mine' });
    await placar.send(race, id, 'begin', { seat: 'P1' });
    await placar.send(race, id, 'step', { seat: 'P1' });
    await operator
      .follow(`subscription { inspectedVersion(game: "race", id: "${id}") }`)
      .until(({ inspectedVersion }) => inspectedVersion === 6);
    const timed = await tableOf(nobody, ['Ana', 'Bia']);
    await placar.send(race, timed[0].id, 'begin', { seat: 'P1', turnMs: 1 });
    await operator
      .follow(`subscription { race(id: "${timed[0].id}") { seating { status } } }`)
      .until(({ race }) => race.seating.status === 'OVER');

    const seen = await inspect(
      operator,
      'race',
      `events(id: "${id}", after: 2) { type cause requestId data }
      timed: events(id: "${timed[0].id}", after: 3, first: 1) { version cause timer }
      game(id: "${id.toLowerCase()}", version: 3) { id version newest status state views { seat view } sitters { seat bot } }
      games(first: 2) { nodes { id status unlisted version } }`,
    );
    expect(seen).toMatchObject({
      events: [
        { type: 'Hid', cause: 'CALL', requestId: 'mine', data: { word: 'pear' } },
        { type: 'Began', cause: 'CALL', requestId: null },
        { type: 'Stepped', cause: 'CALL' },
        { type: 'Stepped', cause: 'BOT' },
      ],
      timed: [{ version: 4, cause: 'TIMER', timer: 'turn' }],
      game: {
        id,
        version: 3,
        newest: 6,
        status: 'OPEN',
        state: { order: [] },
        sitters: [{ bot: false }, { bot: true }],
      },
      games: {
        nodes: [
          { id: timed[0].id, status: 'OVER', unlisted: true },
          { id, status: 'PLAYING', version: 6 },
        ],
      },
    });
    expect(seen.game.views.map(({ seat, view }) => [seat, view.word])).toEqual([
      [null, null],
      ['P1', 'pear'],
      ['P2', null],
    ]);
  });

  test('pages through games that are in no list, and shows one that changed rules cannot read', async () => {
    for (const id of ['b', 'a', 'a-1', 'a1']) await placar.send(tally, id, 'add', { points: 1 });
    for (const points of [2, 1]) await placar.send(tally, 'a', 'add', { points });
    const events = { ...tallyParts.events, Added: tallyParts.events.Added.extend({ total: z.int().max(2) }) };
    const show = (state, seat) => (seat ? JSON.parse('') : state);
    const changed = defineGame({ ...tallyParts, events, seats: ['A'], view: tallyParts.state, show });
    const later = (await start(url, [changed])).operator;

    const page = async (more) =>
      (
        await inspect(
          later,
          'tally',
          `games(${more}) { nodes { id version } pageInfo { hasNextPage endCursor } }`,
        )
      ).games;
    const first = await page('first: 2');
    const second = await page(`first: 2, after: "${first.pageInfo.endCursor}"`);
    expect([...first.nodes, ...second.nodes].map(({ id, version }) => `${id} ${version}`)).toEqual([
      'a-1 1',
      'a 3',
      'a1 1',
      'b 1',
    ]);
    expect([first.pageInfo.hasNextPage, second.pageInfo.hasNextPage]).toEqual([true, false]);

    expect(
      await inspect(
        later,
        'tally',
        'events(id: "a") { data } game(id: "a") { version newest state stop { version why } views { fault } }',
      ),
    ).toMatchObject({
      events: [1, 3, 4].map((total) => ({ data: { total } })),
      game: {
        version: 1,
        newest: 3,
        state: { total: 1 },
        stop: { version: 2, why: expect.stringContaining('data.total') },
        views: [{ fault: null }, { fault: expect.stringContaining('SyntaxError') }],
      },
    });
  });
});
