import {
  ClearLaneDocument,
  FollowScoreboardDocument,
  GrantDocument,
  ReadEventsDocument,
  ReadScoreboardDocument,
  RollDocument,
  ScoreboardByIdDocument,
  TransferLaneDocument,
  UndoRollDocument,
} from '../generated/graphql.ts';
import { withDatabase } from '../support/database.ts';
import { freshId, useServer } from '../support/server.ts';

const server = useServer({ PLACAR_API_KEY: 'key' });
const desk = server.as('key');
const open = async (alley) => (await desk.call(RollDocument, { alley, pins: 3 })).roll.scoreboard;
const read = async (alley) => (await desk.call(ReadScoreboardDocument, { alley })).scoreboard;

test('a party moves whole, the screens of both lanes follow, and a repeat moves nothing more', async () => {
  const [alley, to] = [freshId(), freshId()];
  const before = await open(alley);
  const [left, arrived] = [alley, to].map((lane) => server.follow(FollowScoreboardDocument, { alley: lane }));
  const { transferLane: after } = await desk.call(TransferLaneDocument, { alley, to, requestId: 't' });
  expect(after).toEqual({ ...before, alley: to });
  await left.until(({ scoreboard }) => scoreboard === null);
  await arrived.until(({ scoreboard }) => scoreboard?.id === before.id);
  expect(await server.call(ScoreboardByIdDocument, { id: before.id })).toEqual({ scoreboardById: after });

  const next = await open(alley);
  await desk.call(ClearLaneDocument, { alley: to });
  expect(await desk.call(TransferLaneDocument, { alley, to, requestId: 't' })).toEqual({
    transferLane: after,
  });
  expect([await read(alley), await read(to)]).toEqual([next, null]);
  expect(await server.call(ScoreboardByIdDocument, { id: before.id })).toEqual({ scoreboardById: null });
});

test('a transfer needs a game and a free lane', async () => {
  const [alley, busy] = [freshId(), freshId()];
  const code = async (to) => (await desk.refusal(TransferLaneDocument, { alley, to })).code;
  expect(await code(busy)).toBe('NOT_FOUND');
  await Promise.all([open(alley), open(busy)]);
  expect([await code(busy), await code(alley.toUpperCase()), await code('a b')]).toEqual([
    'ALREADY_EXISTS',
    'ALREADY_EXISTS',
    'BAD_USER_INPUT',
  ]);
});

test('of several parties sent to one lane at once, one gets it and the others stay', async () => {
  const to = freshId();
  const lanes = Array.from({ length: 5 }, freshId);
  await Promise.all(lanes.map(open));
  const replies = await Promise.all(lanes.map((alley) => desk.post(TransferLaneDocument, { alley, to })));
  expect(replies.map(({ errors }) => errors?.[0].extensions.code ?? 'moved').sort()).toEqual([
    ...Array(4).fill('ALREADY_EXISTS'),
    'moved',
  ]);
  expect((await Promise.all(lanes.map(read))).filter(Boolean)).toHaveLength(4);
});

test('a ball that races a transfer goes with the party or is STALE, and is never lost', async () => {
  const [alley, to] = [freshId(), freshId()];
  const ifBowler = (await open(alley)).players[0].id;
  const transfer = desk.call(TransferLaneDocument, { alley, to });
  let balls = 1;
  while (balls < 20 && (await desk.post(RollDocument, { alley, pins: 3, ifBowler })).data) balls++;
  await transfer;
  expect([await read(alley), (await read(to)).players[0].total]).toEqual([null, 3 * balls]);
});

test("when the second lane's write fails, the first lane's is undone with it", async () => {
  const [alley, to] = [freshId(), freshId()];
  const before = await open(alley);
  const validate = (validator) =>
    withDatabase(server.databaseUrl, (database) => database.command({ collMod: 'events', validator }));
  await validate({ type: { $ne: 'PartyArrived' } });
  server.log.level = 'silent';
  expect((await desk.refusal(TransferLaneDocument, { alley, to })).code).toBe('UNAVAILABLE');
  await server.stop();
  await validate({});
  await server.start();
  expect([await read(alley), await read(to)]).toEqual([before, null]);
});

test("a party's token mends its own game, follows it, and leaves the next party alone; a seat only rolls", async () => {
  const [alley, to] = [freshId(), freshId()];
  const { id } = await open(alley);
  const holder = async (seat) =>
    server.as((await desk.call(GrantDocument, { game: 'BOWLING', id, seat })).grant.token);
  const [party, seat] = [await holder(), await holder('Ana')];
  expect((await party.refusal(TransferLaneDocument, { alley, to })).code).toBe('FORBIDDEN');
  await desk.call(TransferLaneDocument, { alley, to });
  await open(alley);
  await seat.call(RollDocument, { alley: to, pins: 1 });
  expect((await seat.refusal(UndoRollDocument, { alley: to, name: 'Ana' })).code).toBe('FORBIDDEN');
  expect((await party.refusal(UndoRollDocument, { alley, name: 'Ana' })).code).toBe('FORBIDDEN');
  await party.call(UndoRollDocument, { alley: to, name: 'Ana' });
  const { events } = await party.call(ReadEventsDocument, { game: 'BOWLING', id: to });
  expect(events.map(({ type }) => type)).toEqual(['PartyArrived', 'BallRolled', 'RollUndone']);
});
