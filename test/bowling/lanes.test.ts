import {
  ClearLaneDocument,
  FollowLanesDocument,
  FollowScoreboardDocument,
  ListScoreboardsDocument,
  ReadEventsDocument,
  RollDocument,
} from '../generated/graphql.ts';
import { loadCases, testSteps } from '../support/cases.ts';
import { freshId, useServer } from '../support/server.ts';

describe('one lane', () => {
  const server = useServer();
  const roll = async (variables) => (await server.call(RollDocument, variables)).roll;

  testSteps(server, loadCases('bowling-lanes'));

  test('a repeat after the clearing gets the scoreboard that the first call left', async () => {
    const alley = freshId();
    const first = await roll({ alley, pins: 6, requestId: 'r' });
    await server.call(ClearLaneDocument, { alley });
    expect(await roll({ alley, pins: 6, requestId: 'r' })).toEqual(first);
    await roll({ alley, name: 'Bia', pins: 1 });
    expect(await roll({ alley, pins: 6, requestId: 'r' })).toEqual(first);
  });

  test('a foul is the same call with and without its 0 pins', async () => {
    const alley = freshId();
    const foul = (more) =>
      server.call(
        `mutation { roll(alley: "${alley}", name: "Ana", foul: true, ${more} requestId: "f") { scoreboard { version } } }`,
      );
    const once = { roll: { scoreboard: { version: 1 } } };
    expect([await foul(''), await foul('pins: 0,')]).toEqual([once, once]);
  });

  test("a repeated clearing leaves the next party's game alone", async () => {
    const alley = freshId();
    await roll({ alley, pins: 6 });
    await server.call(ClearLaneDocument, { alley, requestId: 'c' });
    await roll({ alley, pins: 1 });
    expect(await server.call(ClearLaneDocument, { alley, requestId: 'c' })).toEqual({
      clearLane: { cleared: true, version: 3 },
    });
  });

  test('a screen stays subscribed from one game to the next', async () => {
    const alley = freshId();
    const screen = server.follow(FollowScoreboardDocument, { alley });
    expect(await screen.next()).toEqual({ scoreboard: null });
    const { scoreboard } = await roll({ alley, pins: 6 });
    expect(await screen.next()).toEqual({ scoreboard });
    await server.call(ClearLaneDocument, { alley });
    expect(await screen.next()).toEqual({ scoreboard: null });
    await roll({ alley, pins: 2 });
    expect((await screen.next()).scoreboard.id).not.toBe(scoreboard.id);
  });

  test('events are published as documented', async () => {
    const alley = freshId();
    const { scoreboard } = await roll({ alley, pins: 6 });
    await server.call(ClearLaneDocument, { alley });
    const { events } = await server.call(ReadEventsDocument, { game: 'BOWLING', id: alley.toUpperCase() });
    expect(events).toMatchObject([
      {
        version: 1,
        type: 'BallRolled',
        data: { bowler: scoreboard.players[0].id, name: 'Ana', frame: 1, pins: 6, opened: scoreboard.id },
      },
      { version: 2, type: 'LaneCleared', data: { scoreboard: scoreboard.id } },
    ]);
  });
});

describe('all the lanes', () => {
  const server = useServer();
  const inOrder = ['01', '2', '10', 'A2', 'a10', 'b'];
  beforeAll(() =>
    Promise.all(inOrder.toReversed().map((alley) => server.call(RollDocument, { alley, pins: 1 }))),
  );

  test('are paged in natural order', async () => {
    const first = (await server.call(ListScoreboardsDocument, { first: 4 })).scoreboards;
    const rest = (await server.call(ListScoreboardsDocument, { after: first.pageInfo.endCursor }))
      .scoreboards;
    expect([...first.nodes, ...rest.nodes].map(({ alley }) => alley)).toEqual(inOrder);
    expect([first.pageInfo.hasNextPage, rest.pageInfo.hasNextPage]).toEqual([true, false]);
  });

  test.each([{ first: 0 }, { first: 201 }, { after: '$junk' }])('refuse the page %j', async (variables) => {
    expect((await server.refusal(ListScoreboardsDocument, variables)).code).toBe('BAD_USER_INPUT');
  });

  test('are sent whole, and then as they change', async () => {
    const wall = server.follow(FollowLanesDocument);
    expect((await wall.next()).lanes).toMatchObject({
      complete: true,
      lanes: inOrder.map((alley) => ({ alley })),
    });
    await server.call(RollDocument, { alley: '7', pins: 1 });
    expect((await wall.next()).lanes).toMatchObject({ complete: false, lanes: [{ alley: '7', version: 1 }] });
    await server.call(ClearLaneDocument, { alley: '1' });
    expect((await wall.next()).lanes).toEqual({
      complete: false,
      lanes: [{ alley: '01', version: 2, scoreboard: null }],
    });
    await server.call(RollDocument, { alley: '1', pins: 1 });
    expect((await wall.next()).lanes.lanes).toMatchObject([{ alley: '1', version: 3 }]);
  });
});
