import {
  ClearLaneDocument,
  FollowEventsDocument,
  FollowScoreboardDocument,
  GrantDocument,
  ListScoreboardsDocument,
  ReadEventsDocument,
  ReadScoreboardDocument,
  RollDocument,
} from '../generated/graphql.ts';
import { freshId, startServer, useServer } from '../support/server.ts';

const key = 'the-key';
const grant = async (server, variables) =>
  (await server.as(key).call(GrantDocument, { game: 'BOWLING', ...variables })).grant.token;
const holder = async (server, variables) => server.as(await grant(server, variables));
const outcome = async (client, document, variables = undefined) =>
  (await client.post(document, variables)).errors?.[0].extensions.code ?? 'ok';
const open = async (server, alley, name = 'Ana') =>
  (await server.as(key).call(RollDocument, { alley, name, pins: 1 })).roll.scoreboard.id;
const clear = (server, alley) => server.as(key).call(ClearLaneDocument, { alley });

describe('with a key', () => {
  const server = useServer({ PLACAR_API_KEY: key });

  test("a lane's token rolls and clears there, however the lane is spelt, and nowhere else", async () => {
    const lane = await holder(server, { id: '07' });
    expect((await lane.rest('POST', '/game/7/score', { name: 'Ana', pins: 1 })).status).toBe(200);
    expect((await lane.rest('POST', '/game/8/score', { name: 'Ana', pins: 1 })).status).toBe(403);
    expect(await outcome(server, ReadScoreboardDocument, { alley: '7' })).toBe('ok');
    expect(await lane.follow(ClearLaneDocument, { alley: '007' }).next()).toMatchObject({
      clearLane: { cleared: true },
    });
    expect(await outcome(lane, 'mutation { clearArena(arena: "7") { id } }')).toBe('FORBIDDEN');
  });

  test("a bowler's token only rolls, and only for that bowler", async () => {
    const alley = freshId();
    const seat = await holder(server, { id: alley, seat: 'JOÃO' });
    expect(await outcome(seat, RollDocument, { alley, name: 'João', pins: 1 })).toBe('ok');
    expect(await outcome(seat, RollDocument, { alley, name: 'Ana', pins: 1 })).toBe('FORBIDDEN');
    expect(await outcome(seat, ClearLaneDocument, { alley })).toBe('FORBIDDEN');
  });

  test("a bowler's token ends with their party, whether it was made before the first ball or after", async () => {
    const [alley, elsewhere] = [freshId(), freshId()];
    const seatOn = () => holder(server, { id: alley, seat: 'Ana' });
    const roll = (seat, requestId) => outcome(seat, RollDocument, { alley, name: 'Ana', pins: 1, requestId });
    const early = await seatOn();
    await open(server, alley);
    const late = await seatOn();
    expect([await roll(early), await roll(late, 'ball')]).toEqual(['ok', 'ok']);
    await clear(server, alley);
    expect([await roll(early), await roll(late, 'ball')]).toEqual(['FORBIDDEN', 'ok']);
    await open(server, alley);
    const next = await seatOn();
    expect([await roll(early), await roll(late), await roll(next)]).toEqual(['FORBIDDEN', 'FORBIDDEN', 'ok']);

    await clear(server, alley);
    const waiting = await seatOn();
    await open(server, elsewhere);
    await server.as(key).call(`mutation { transferLane(alley: "${elsewhere}", to: "${alley}") { id } }`);
    expect(await roll(waiting)).toBe('FORBIDDEN');
  });

  test("a party's token ends with the clearing, and cannot touch the next party", async () => {
    const alley = freshId();
    const id = await open(server, alley);
    const party = await holder(server, { id });
    expect(await outcome(party, RollDocument, { alley, pins: 1 })).toBe('ok');
    expect(await outcome(party, ClearLaneDocument, { alley })).toBe('ok');
    expect(await outcome(party, RollDocument, { alley, pins: 1 })).toBe('FORBIDDEN');
    await open(server, alley);
    expect(await outcome(party, ClearLaneDocument, { alley })).toBe('FORBIDDEN');
    expect(await outcome(server.as(key), GrantDocument, { game: 'BOWLING', id })).toBe('NOT_FOUND');
  });

  describe('a repeated requestId', () => {
    test("shows a token nothing of another party's call, not even that it was made", async () => {
      const [ours, theirs] = [freshId(), freshId()];
      const party = await holder(server, { id: await open(server, ours) });
      await open(server, theirs);
      const roll = { alley: theirs, pins: 2, requestId: 'ball-2' };
      await server.as(key).call(RollDocument, roll);
      expect(await outcome(party, RollDocument, roll)).toBe('FORBIDDEN');
      expect(await outcome(party, RollDocument, { ...roll, pins: 3 })).toBe('FORBIDDEN');
      const clearing = { alley: theirs, requestId: 'clear' };
      await server.as(key).call(ClearLaneDocument, clearing);
      expect(await outcome(party, ClearLaneDocument, clearing)).toBe('FORBIDDEN');
    });

    test('succeeds for the party that has gone, and shows the next one nothing of it', async () => {
      const alley = freshId();
      await open(server, alley, 'Earlier');
      await clear(server, alley);
      const id = await open(server, alley);
      const party = await holder(server, { id });
      const roll = { alley, pins: 2, requestId: 'ball-2' };
      const first = await party.call(RollDocument, roll);
      await party.call(ClearLaneDocument, { alley, requestId: 'clear' });
      const next = await holder(server, { id: await open(server, alley) });

      expect(await party.call(RollDocument, roll)).toEqual(first);
      expect(await outcome(party, ClearLaneDocument, { alley, requestId: 'clear' })).toBe('ok');
      expect(await outcome(next, RollDocument, roll)).toBe('REQUEST_ID_REUSED');
    });

    test("does not let one seat make another's call", async () => {
      const id = (await server.as(key).rest('GET', '/game/newgame')).body['ID partida'];
      const offer = `mutation { offerDraw(match: "${id}", side: BLACK, requestId: "1") { id } }`;
      const by = async (seat) => outcome(await holder(server, { game: 'CHECKERS', id, seat }), offer);
      expect([await by('BLACK'), await by('WHITE'), await by('BLACK')]).toEqual(['ok', 'FORBIDDEN', 'ok']);
    });
  });

  test("a side's token plays that side alone", async () => {
    const id = (await server.as(key).rest('GET', '/game/newgame')).body['ID partida'];
    const black = await holder(server, { game: 'CHECKERS', id, seat: ' black ' });
    expect(
      await outcome(
        black,
        `mutation { move(match: "${id}", side: BLACK, from: "c1", to: "d2") { move { to } } }`,
      ),
    ).toBe('ok');
    for (const call of ['resign', 'acceptDraw'])
      expect(await outcome(black, `mutation { ${call}(match: "${id}", side: WHITE) { id } }`)).toBe(
        'FORBIDDEN',
      );
    expect(await black.rest('GET', '/game/newgame')).toMatchObject({
      status: 403,
      body: { Erro: expect.any(String) },
    });
    expect(await outcome(server.as(key), GrantDocument, { game: 'CHECKERS', id, seat: 'red' })).toBe(
      'BAD_USER_INPUT',
    );
  });

  test("a character's token acts as that character, and not as a later one with its key", async () => {
    const create = (name) =>
      server.as(key).call(`mutation { createCharacter(key: "${name}", name: "${name}") { id } }`);
    await create('a');
    await create('b');
    const seat = await holder(server, { game: 'RPG', id: 'main', seat: 'a' });
    const attack = (from, to) =>
      outcome(seat, `mutation { attack(attacker: "${from}", target: "${to}", damage: 1) { damage } }`);
    expect([await attack('a', 'b'), await attack('b', 'a')]).toEqual(['ok', 'FORBIDDEN']);
    expect(await outcome(seat, 'mutation { levelUp(character: "a") { id } }')).toBe('FORBIDDEN');
    await server.as(key).call('mutation { removeFromArena(id: "a") { id } }');
    await create('a');
    expect(await attack('a', 'b')).toBe('FORBIDDEN');
  });

  test("a lane's earlier games are shown to the operator and the lane's own token alone", async () => {
    const id = freshId();
    await open(server, id, 'Earlier');
    await open(server, id, 'Earlier');
    await clear(server, id);
    const party = await holder(server, { id: await open(server, id) });
    const variables = { game: 'BOWLING', id };
    const versions = async (client) =>
      (await client.call(ReadEventsDocument, variables)).events.map(({ version }) => version);
    const first = async (client) =>
      (await client.follow(FollowEventsDocument, variables).next()).events.version;
    for (const client of [server.as(key), await holder(server, { id })])
      expect([await versions(client), await first(client)]).toEqual([[1, 2, 3, 4], 1]);
    for (const client of [server, party])
      expect([await versions(client), await first(client)]).toEqual([[3, 4], 3]);
    expect(await server.refusal(ReadEventsDocument, { ...variables, after: 1 })).toMatchObject({
      code: 'UNAUTHENTICATED',
      details: { after: 2 },
    });
  });

  test('a token that has been altered is worth nothing', async () => {
    const [prefix, claims, signature] = (await grant(server, { id: 'mine' })).split('.');
    const altered = Buffer.from(Buffer.from(claims, 'base64url').toString().replace('mine', 'ours')).toString(
      'base64url',
    );
    expect(
      await outcome(server.as(`${prefix}.${altered}.${signature}`), RollDocument, { alley: 'ours', pins: 1 }),
    ).toBe('UNAUTHENTICATED');
  });

  test('a token works on another node, until the key changes', async () => {
    const token = await grant(server, { id: 'shared' });
    const other = await startServer(server.settings);
    expect(await outcome(other.as(token), RollDocument, { alley: 'shared', pins: 1 })).toBe('ok');
    await other.restart({ PLACAR_API_KEY: 'a-new-key' });
    expect(await outcome(other.as(token), RollDocument, { alley: 'shared', pins: 1 })).toBe(
      'UNAUTHENTICATED',
    );
    await other.stop();
  });
});

describe('with private reads', () => {
  const server = useServer({ PLACAR_API_KEY: key, PLACAR_PRIVATE: '1' });

  test('a token reads its own place, and no list', async () => {
    const lane = await holder(server, { id: '1' });
    expect(await outcome(lane, ReadScoreboardDocument, { alley: '1' })).toBe('ok');
    expect(await outcome(lane, ReadScoreboardDocument, { alley: '2' })).toBe('FORBIDDEN');
    expect(await outcome(lane, ListScoreboardsDocument)).toBe('FORBIDDEN');
  });

  test('a read-only token reads its place, and writes nothing', async () => {
    const screen = await holder(server, { id: '1', readOnly: true });
    expect(await outcome(screen, ReadScoreboardDocument, { alley: '1' })).toBe('ok');
    expect(await outcome(screen, RollDocument, { alley: '1', pins: 1 })).toBe('FORBIDDEN');
  });

  test('a read-only token for a lane sees the events of its earlier games', async () => {
    const alley = freshId();
    await open(server, alley);
    await clear(server, alley);
    const screen = await holder(server, { id: alley, readOnly: true });
    expect((await screen.call(`{ events(game: BOWLING, id: "${alley}") { version } }`)).events[0]).toEqual({
      version: 1,
    });
  });

  test("a party's subscription ends with its game, while the operator's same one goes on", async () => {
    const alley = freshId();
    const party = await holder(server, { id: await open(server, alley) });
    const [ours, desk] = [party, server.as(key)].map((client) =>
      client.follow(FollowScoreboardDocument, { alley }),
    );
    await Promise.all([ours.next(), desk.next()]);
    await clear(server, alley);
    const next = await open(server, alley);
    await expect(ours.next()).rejects.toMatchObject({ code: 'FORBIDDEN' });
    await desk.until(({ scoreboard }) => scoreboard?.id === next);
    expect(await outcome(party, ReadEventsDocument, { game: 'BOWLING', id: alley })).toBe('FORBIDDEN');
  });

  test('a token that expires stops working on an open socket', async () => {
    const lane = await holder(server, { id: 'brief', expiresInSeconds: 2 });
    const socket = lane.socket({ lazy: false });
    const screen = lane.follow(FollowScoreboardDocument, { alley: 'brief' }, socket);
    await screen.next();
    const expired = { code: 'UNAUTHENTICATED', details: { reason: 'expired' } };
    await expect(screen.next()).rejects.toMatchObject(expired);
    await expect(lane.follow(RollDocument, { alley: 'brief', pins: 1 }, socket).next()).rejects.toMatchObject(
      expired,
    );
  });
});
