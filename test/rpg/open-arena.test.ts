import { randomUUID } from 'node:crypto';
import { ChangeSource } from '../../src/api/live/change-source.ts';
import { ask, change, grantGame, key, refusalOf } from '../people/calls.ts';
import { freshId, startServer, useServer } from '../support/server.ts';
import { until } from '../support/until.ts';

const server = useServer({ PLACAR_API_KEY: key, PLACAR_PRIVATE: 'true' });
const operator = server.as(key);

async function openArena(rules = '', cap = 200) {
  const id = freshId();
  const at = `arena: "${id}"`;
  await change(operator, `setArenaRules(${at}, rules: { ${rules} }) { id }`);
  const entry = await change(operator, `grantEntry(${at}, cap: ${cap}) { id token }`);
  const entering = (name, requestId = randomUUID()) =>
    `enterArena(${at}, name: "${name}", fighter: RANGED, requestId: "${requestId}") { character { id level position { x y } } grant { token } }`;
  const door = server.as(entry.token);
  async function enter(...call) {
    const { character, grant } = await change(door, entering(...call));
    return { ...character, token: grant.token };
  }
  return { id, at, entry, door, entering, enter };
}

test('a visitor enters once for one secret, and gets a token for that character alone', async () => {
  const { id, at, door, entering, enter } = await openArena('radius: 5');
  const secret = randomUUID();
  const [ana, again] = await Promise.all([enter('Ana', secret), enter('Ana', secret)]);
  const bia = await enter('Bia');
  expect([again, ana.level]).toEqual([ana, 1]);
  expect(await refusalOf(door, entering('Cai', secret))).toBe('REQUEST_ID_REUSED');
  expect(await refusalOf(door, entering('Cai', 'short'))).toBe('BAD_USER_INPUT');
  expect(await refusalOf(door, entering(' '))).toBe('BAD_USER_INPUT');
  expect(await ask(door, 'server { grant { kind registered } }')).toEqual({
    grant: { kind: 'ENTRY', registered: 2 },
  });

  const player = server.as(ana.token);
  const attack = (by, on) =>
    `attack(${at}, attacker: "${by.id}", target: "${on.id}", damage: 100) { damage }`;
  expect(await change(player, attack(ana, bia))).toEqual({ damage: 100 });
  expect(await refusalOf(player, attack(bia, ana))).toBe('FORBIDDEN seat');
  expect(await refusalOf(player, entering('Ana'))).toBe('FORBIDDEN no-entry');
  expect(await refusalOf(door, attack(bia, ana))).toBe('FORBIDDEN read-only');
  expect(await refusalOf(door, 'enterArena(name: "Ana") { grant { id } }')).toBe('FORBIDDEN place');
  expect(
    await ask(door, `arena(id: "${id}") { standings { character { name } kills damageDealt } }`),
  ).toEqual({
    standings: [
      { character: { name: 'Ana' }, kills: 0, damageDealt: 100 },
      { character: { name: 'Bia' }, kills: 0, damageDealt: 0 },
    ],
  });
});

test('an entry token lets in its cap of a crowd, and once revoked lets in nobody, while its players play on', async () => {
  const { at, entry, door, entering, enter } = await openArena('', 3);
  const crowd = await Promise.allSettled(Array.from({ length: 8 }, (_, index) => enter(`P${index}`)));
  expect(crowd.map(({ reason }) => reason?.details.reason ?? 'in').sort()).toEqual([
    ...Array(5).fill('entry-full'),
    'in',
    'in',
    'in',
  ]);
  await change(operator, `revoke(grant: "${entry.id}")`);
  await until(async () => (await refusalOf(door, entering('Late'))) === 'UNAUTHENTICATED revoked');
  const { id, token } = crowd.find(({ value }) => value).value;
  expect(
    await change(server.as(token), `joinGuild(${at}, character: "${id}", guild: "Owls") { id }`),
  ).toEqual({ id });
});

test('aliases, sockets and nodes together get one attack in a cooldown, and one stretch of ground', async () => {
  const { id, at, enter } = await openArena('cooldownMs: 600000, speed: 0.01, radius: 5');
  const [ana, bia] = [await enter('Ana'), await enter('Bia')];
  const other = await startServer({ ...server.settings });
  try {
    const deeds = (step) => `mutation {
      a: attack(${at}, attacker: "${ana.id}", target: "${bia.id}", damage: 100) { damage }
      b: attack(${at}, attacker: "${ana.id}", target: "${bia.id}", damage: 100) { damage }
    } mutation { moveCharacter(${at}, character: "${ana.id}", to: { x: ${ana.position.x + step * 0.019}, y: ${ana.position.y} }) { id } }`;
    const calls = [server, other, server, other].flatMap((node, index) =>
      deeds(index + 1)
        .split(/ (?=mutation)/)
        .map((call) => node.as(ana.token).follow(call).next()),
    );
    await Promise.allSettled(calls);
  } finally {
    await other.stop();
  }
  const events = await ask(operator, `events(game: RPG, id: "${id}", after: 3) { type }`);
  expect(events.map(({ type }) => type).sort()).toEqual(['Attacked', 'CharacterMoved']);
  await server.restart();
  const { code, details } = await server
    .as(ana.token)
    .refusal(`mutation { heal(${at}, healer: "${ana.id}", amount: 1) { healed } }`);
  const { character } = await ask(operator, `arena(id: "${id}") { character(id: "${ana.id}") { readyAt } }`);
  expect([code, details.readyAt]).toEqual(['NOT_READY', character.readyAt]);
});

test('a player renames and leaves but is restored only by the desk, and an erasure reaches what is kept', async () => {
  const { id, at, enter } = await openArena();
  const [quin, bia] = [await enter('Qiun'), await enter('Bia')];
  const player = server.as(quin.token);
  const restoring = `restoreToArena(${at}, id: "${quin.id}") { characters { name } }`;
  const founding = `joinGuild(${at}, character: "${quin.id}", guild: "Owls") { id }`;
  const kept = () => ask(operator, `arenaRestorable(id: "${id}") { removed { name } cleared { name } }`);
  await change(player, `renameInArena(${at}, id: "${quin.id}", name: "Quintiliana") { id }`);
  expect(await refusalOf(player, `leaveArena(${at}, character: "${bia.id}") { id }`)).toBe('FORBIDDEN seat');
  const leaving = `leaveArena(${at}, character: "${quin.id}", requestId: "bye") { characters { name } }`;
  const left = { characters: [{ name: 'Bia' }] };
  expect([await change(player, leaving), await change(player, leaving)]).toEqual([left, left]);
  expect([await refusalOf(player, restoring), await refusalOf(player, founding)]).toEqual([
    'FORBIDDEN seat',
    'NOT_FOUND',
  ]);
  expect(await kept()).toEqual({ removed: [{ name: 'Quintiliana' }], cleared: [] });
  expect(await change(operator, restoring)).toEqual({
    characters: [{ name: 'Quintiliana' }, { name: 'Bia' }],
  });
  expect(await change(player, founding)).toEqual({ id: quin.id });

  await change(operator, `clearArena(${at}) { id }`);
  const erasure = await change(operator, 'eraseName(name: "Quintiliana") { id }');
  await until(async () => (await ask(operator, `erasure(id: "${erasure.id}") { finished }`)).finished);
  const names = [{ name: expect.stringMatching(/^Anon /) }, { name: 'Bia' }];
  expect(await kept()).toEqual({ removed: [], cleared: names });
  expect(await change(operator, `restoreArena(${at}) { characters { name } }`)).toEqual({
    characters: names,
  });
});

test('an arena with rules is listed while it is empty, and the same rules again change nothing', async () => {
  const { id, at } = await openArena();
  const listed = async () =>
    (await ask(operator, 'arenas { nodes { id } }')).nodes.some((each) => each.id === id);
  expect(
    await change(operator, `setArenaRules(${at}, rules: {}) { version rules { speed respawnSeconds } }`),
  ).toEqual({
    version: 1,
    rules: { speed: 5, respawnSeconds: null },
  });
  expect(await listed()).toBe(true);
  expect(await change(operator, `setArenaRules(${at}, rules: null) { rules { speed } }`)).toEqual({
    rules: null,
  });
  expect(await listed()).toBe(false);
});

describe('arenaChanges', () => {
  const document = `subscription ($id: ID!, $resume: String) { arenaChanges(id: $id, resume: $resume) {
    version cursor whole { characters { name } latestKills { killer { name } } } characters { name health } removed hits { amount } kills { victim { name } } } }`;
  const follow = (client, id, resume = undefined) => {
    const screen = client.follow(document, { id, resume });
    return async () => (await screen.next()).arenaChanges;
  };

  test('sends the arena once and then only what changed, and resumes on any node with what was missed', async () => {
    const { id, at, door, enter } = await openArena('mostDamage: 1000, cooldownMs: 0, radius: 5');
    const [ana, bia, cai] = [await enter('Ana'), await enter('Bia'), await enter('Cai')];
    const attack = (damage) =>
      change(
        operator,
        `attack(${at}, attacker: "${ana.id}", target: "${bia.id}", damage: ${damage}) { damage }`,
      );
    const next = follow(door, id);
    expect((await next()).whole.characters).toHaveLength(3);
    await attack(300);
    const { cursor, ...first } = await next();
    expect(first).toEqual({
      version: 5,
      whole: null,
      characters: [
        { name: 'Ana', health: 1000 },
        { name: 'Bia', health: 700 },
      ],
      removed: [],
      hits: [{ amount: -300 }],
      kills: [],
    });
    expect(await follow(door, id, cursor)()).toMatchObject({ cursor, whole: null, characters: [] });

    await server.restart();
    await attack(700);
    await change(operator, `removeFromArena(${at}, id: "${cai.id}") { id }`);
    expect(await follow(door, id, cursor)()).toMatchObject({
      version: 7,
      whole: null,
      characters: [{ name: 'Ana' }, { health: 0 }],
      removed: [cai.id],
      kills: [{ victim: { name: 'Bia' } }],
    });
  });

  test("a crowd's changes come together and briefly, and a player's own at once", async () => {
    const { id, at, door, enter } = await openArena('cooldownMs: 0, radius: 5, speed: 1000');
    const [ana, bia] = await Promise.all(Array.from({ length: 13 }, (_, n) => enter(`P${n}`)));
    const brief = `subscription { arenaChanges(id: "${id}") { version
      brief { moves { who x } hits { by target amount health dealt } characters { id } } } }`;
    const socket = server.as(ana.token).socket();
    const [tv, own] = [door.follow(brief), server.follow(brief, {}, socket)];
    await Promise.all([tv.next(), own.next()]);
    const act = (call) => server.follow(`mutation { ${call} { __typename } }`, {}, socket).next();
    const move = (x) => act(`moveCharacter(${at}, character: "${ana.id}", to: { x: ${x}, y: 0 })`);

    // The gap between two results never ends by itself.
    const [timeout, gaps] = [setTimeout, []];
    const timers = jest.spyOn(globalThis, 'setTimeout').mockImplementation((run, ms, ...rest) => {
      if (ms === 200 && run.name === 'tell') gaps.push(run);
      else return timeout(run, ms, ...rest);
      return timeout(() => {});
    });
    for (const x of [1, 2, 3]) await move(x);
    await act(`attack(${at}, attacker: "${ana.id}", target: "${bia.id}", damage: 100)`);
    await own.until(({ arenaChanges }) => arenaChanges.version === 18);
    expect(own.seen.map(({ arenaChanges }) => arenaChanges.version)).toEqual([14, 15, 16, 17, 18]);
    expect((await tv.next()).arenaChanges.version).toBe(15);

    timers.mockRestore();
    gaps[0]();
    const [who, target] = [ana, bia].map((each) => Number(each.id.split(':')[1]));
    expect((await tv.next()).arenaChanges).toEqual({
      version: 18,
      brief: {
        moves: [{ who, x: 3 }],
        hits: [{ by: who, target, amount: -100, health: 900, dealt: 100 }],
        characters: [],
      },
    });
  });

  test('starts afresh from a cursor of another history or of long ago, and refuses what is no cursor', async () => {
    const { id, at, door, enter } = await openArena('speed: 1000');
    const ana = await enter('Ana');
    const { cursor } = await follow(door, id)();
    for (const foreign of ['2.abc', '999.abc'])
      expect((await follow(door, id, foreign)()).whole).not.toBeNull();
    await expect(follow(door, id, '2')()).rejects.toMatchObject({ code: 'BAD_USER_INPUT' });
    const move = (x) =>
      change(operator, `moveCharacter(${at}, character: "${ana.id}", to: { x: ${x / 100}, y: 0 }) { id }`);
    await Promise.all(Array.from({ length: 100 }, (_, x) => move(x)));
    expect((await follow(door, id, cursor)()).whole).toBeNull();
    await move(100);
    expect((await follow(door, id, cursor)()).whole).not.toBeNull();
  });

  test('those who resume at different places share one execution, and a cursor opens no door', async () => {
    const { id, door, enter } = await openArena();
    const cursors = [];
    const first = follow(door, id);
    for (const name of ['Ana', 'Bia', 'Cai']) {
      cursors.push((await first()).cursor);
      await enter(name);
    }
    const opened = jest.spyOn(ChangeSource.prototype, 'open');
    const resumed = await Promise.all(cursors.map((cursor) => follow(door, id, cursor)()));
    expect(resumed.map(({ characters }) => characters.length)).toEqual([3, 2, 1]);
    expect(opened).not.toHaveBeenCalled();
    const stranger = server.as((await grantGame(operator, 'RPG', 'elsewhere')).token);
    await expect(follow(stranger, id, cursors[0])()).rejects.toMatchObject({ code: 'FORBIDDEN' });
  });

  test("an erasure reaches the latest kills, the players' links, and a screen that was away during it", async () => {
    const { id, at, door, enter } = await openArena('mostDamage: 1000, radius: 5');
    const [zed, bia] = [await enter('Zedekiah'), await enter('Bia')];
    await change(
      operator,
      `attack(${at}, attacker: "${zed.id}", target: "${bia.id}", damage: 1000) { damage }`,
    );
    await change(operator, `removeFromArena(${at}, id: "${zed.id}") { id }`);
    const { cursor, whole } = await follow(door, id)();
    expect(whole.latestKills).toEqual([{ killer: { name: 'Zedekiah' } }]);
    const erasure = await change(operator, 'eraseName(name: "Zedekiah") { id }');
    await until(async () => (await ask(operator, `erasure(id: "${erasure.id}") { finished }`)).finished);
    const after = [
      (await follow(door, id, cursor)()).whole,
      await ask(operator, 'grants { nodes { label } }'),
    ];
    expect([after[0].latestKills.length, JSON.stringify(after).includes('Zedekiah')]).toEqual([1, false]);
  });
});

test('on an open server anyone enters, with no grant, and a repeat makes no second character', async () => {
  const open = await startServer();
  try {
    const call = 'enterArena(name: "Ana", requestId: "1") { character { id fighter } grant { id } }';
    const entered = { character: { id: 'main:1', fighter: 'MELEE' }, grant: null };
    expect([await change(open, call), await change(open, call)]).toEqual([entered, entered]);
  } finally {
    await open.stop();
  }
});
