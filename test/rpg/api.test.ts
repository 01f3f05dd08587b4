import * as op from '../generated/graphql.ts';
import { loadCases, testSteps } from '../support/cases.ts';
import { freshId, useServer } from '../support/server.ts';

const server = useServer();

let arena;
beforeEach(() => {
  arena = freshId();
});

const call = async (document, variables = {}) =>
  Object.values(await server.call(document, { arena, ...variables }))[0];
const refusal = (document, variables) => server.refusal(document, { arena, ...variables });
const enter = (key, more = {}) => call(op.CreateCharacterDocument, { key, name: key, ...more });
const attack = (attacker, target, damage, requestId = undefined) =>
  call(op.AttackDocument, { attacker, target, damage, requestId });
const join = (character, guild, requestId = undefined) =>
  call(op.JoinGuildDocument, { character, guild, requestId });
const read = () => call(op.ArenaDocument, { id: arena });
const times = (count, each) => Array.from({ length: count }, (_, n) => each(n));

describe('the cases', () => {
  testSteps(server, loadCases('rpg'));
});

describe('an arena', () => {
  test('is empty at version 0 until someone enters', async () => {
    expect(await read()).toEqual({ id: arena, version: 0, characters: [], things: [], guilds: [] });
  });

  test('is main unless another is named', async () => {
    await server.call('mutation { createCharacter(name: "Ana") { id } }');
    expect(await server.call('{ arena { id characters { key name } } }')).toEqual({
      arena: { id: 'main', characters: [{ key: null, name: 'Ana' }] },
    });
  });

  test('finds a character by id or key, and no thing', async () => {
    const { id } = await enter('ana');
    await call(op.CreateThingDocument, { key: 'tree', health: 5 });
    const found = await Promise.all(
      [id, 'ana', 'ANA', 'tree'].map((id) => call(op.ArenaCharacterDocument, { id })),
    );
    const ana = { key: 'ana', arena: { id: arena } };
    expect(found.map(({ character }) => character)).toEqual([ana, ana, null, null]);
  });

  test('is followed live, through a clearing', async () => {
    const screen = server.follow(op.FollowArenaDocument, { id: arena });
    expect((await screen.next()).arena.version).toBe(0);
    await enter('ana');
    await enter('bia');
    await attack('ana', 'bia', 1000);
    await screen.until(({ arena }) => arena.version === 3);
    expect(screen.seen.at(-1).arena.characters.map(({ alive }) => alive)).toEqual([true, false]);
    await call(op.ClearArenaDocument);
    await screen.until(({ arena }) => arena.version === 4);
    expect(screen.seen.at(-1).arena.characters).toEqual([]);
    screen.stop();
  });

  test('with a malformed id is refused on a socket too', async () => {
    await expect(server.follow(op.FollowArenaDocument, { id: 'a b' }).next()).rejects.toMatchObject({
      code: 'BAD_USER_INPUT',
    });
  });

  test('publishes one event for each change, and none for a call with no effect', async () => {
    const [ana, bia, tree] = [1, 2, 3].map((version) => `${arena}:${version}`);
    const position = { x: 0, y: 0 };
    await enter('ana');
    await enter('bia');
    await call(op.CreateThingDocument, { health: 7 });
    await call(op.MoveCharacterDocument, { character: 'ana', to: { x: 1, y: 0 } });
    await call(op.LevelUpDocument, { character: 'ana', levels: 5 });
    await attack('ana', 'bia', 10);
    expect(await attack('bia', 'ana', 1)).toMatchObject({ damage: 0, target: { health: 1000 } });
    await call(op.HealDocument, { healer: 'bia', amount: 99 });
    expect(await call(op.HealDocument, { healer: 'bia', amount: 99 })).toMatchObject({ healed: 0 });
    await join('ana', 'Owls');
    expect(await join('ana', 'owls')).toEqual({ guilds: [{ name: 'Owls' }] });
    await call(op.LeaveGuildDocument, { character: 'ana', guild: 'OWLS' });
    await call(op.RemoveFromArenaDocument, { id: tree });
    await call(op.ClearArenaDocument);

    const events = await call(op.ArenaEventsDocument, { id: arena });
    const newcomer = { position, health: 1000, fighter: 'MELEE', level: 1 };
    expect(events.map(({ type, data }) => [type, data])).toEqual([
      ['CharacterCreated', { id: ana, key: 'ana', name: 'ana', ...newcomer }],
      ['CharacterCreated', { id: bia, key: 'bia', name: 'bia', ...newcomer }],
      ['ThingCreated', { id: tree, key: null, name: 'Tree', position, health: 7 }],
      ['CharacterMoved', { character: ana, to: { x: 1, y: 0 } }],
      ['LevelGained', { character: ana, level: 6 }],
      ['Attacked', { attacker: ana, target: bia, damage: 15, health: 985 }],
      ['Healed', { healer: bia, target: bia, healed: 15, health: 1000 }],
      ['GuildJoined', { character: ana, guild: 'Owls' }],
      ['GuildLeft', { character: ana, guild: 'Owls' }],
      ['Removed', { id: tree }],
      ['ArenaCleared', {}],
    ]);
  });

  test('survives a restart with odd names, exact positions and its request ids', async () => {
    const position = { x: 0.1 + 0.2, y: -1e-7 };
    await enter('__proto__', { name: '$ne', position });
    await enter('constructor', { name: '<script>' });
    await attack('__proto__', 'constructor', 10, 'blow');
    await join('__proto__', '__proto__');
    await join('constructor', '__PROTO__');
    const before = await read();
    expect(before).toMatchObject({
      characters: [
        { name: '$ne', position },
        { name: '<script>', health: 990 },
      ],
      guilds: [{ name: '__proto__', members: [{ key: '__proto__' }, { key: 'constructor' }] }],
    });
    await server.restart();
    expect(await attack('__proto__', 'constructor', 10, 'blow')).toMatchObject({ damage: 10 });
    expect(await read()).toEqual(before);
  });
});

describe('calls at the same moment', () => {
  test('200 attacks on one thing all land', async () => {
    await enter('ana');
    await call(op.CreateThingDocument, { key: 'tree', health: 2000 });
    await Promise.all(times(200, () => attack('ana', 'tree', 7)));
    expect(await read()).toMatchObject({ version: 202, things: [{ health: 600 }] });
  });

  test('two characters cannot kill each other', async () => {
    const duels = times(20, async (n) => {
      const [a, b] = [`a${n}`, `b${n}`];
      await Promise.all([enter(a), enter(b)]);
      const blows = await Promise.allSettled([attack(a, b, 1000), attack(b, a, 1000)]);
      return blows.map(({ status }) => status).sort();
    });
    expect(await Promise.all(duels)).toEqual(times(20, () => ['fulfilled', 'rejected']));
    expect((await read()).characters.filter(({ alive }) => alive)).toHaveLength(20);
  });

  test('cannot put more than 1,000 in an arena', async () => {
    const twenty = times(20, (n) => `t${n}: createThing(arena: $arena, name: "Rock", health: 1) { id }`).join(
      ' ',
    );
    await Promise.all(times(49, () => call(`mutation ($arena: ID!) { ${twenty} }`)));
    const last = await Promise.allSettled(times(30, (n) => enter(`c${n}`)));
    expect(last.filter(({ status }) => status === 'fulfilled')).toHaveLength(20);
    expect(await refusal(op.CreateThingDocument, { health: 1 })).toMatchObject({
      code: 'LIMIT_EXCEEDED',
      details: { limit: 1000 },
    });
  });

  test('cannot put a character in more than 50 guilds', async () => {
    await enter('ana');
    await Promise.allSettled(times(55, (n) => join('ana', `guild ${n}`)));
    expect((await read()).guilds).toHaveLength(50);
    expect((await refusal(op.JoinGuildDocument, { character: 'ana', guild: 'More' })).code).toBe(
      'LIMIT_EXCEEDED',
    );
  });
});

describe('a repeated request', () => {
  beforeEach(async () => {
    await enter('ana');
    await enter('bia');
  });

  test('gives the first outcome with the current state', async () => {
    await Promise.all(times(5, () => attack('ana', 'bia', 100, 'blow')));
    await call(op.LevelUpDocument, { character: 'ana', levels: 5 });
    await attack('ana', 'bia', 100);
    expect(await attack('ana', 'bia', 100, 'blow')).toMatchObject({
      damage: 100,
      target: { __typename: 'Character', health: 750 },
      arena: { version: 5 },
    });
  });

  test('shows a target that is gone as it was, not the newcomer with its key', async () => {
    const { target } = await attack('ana', 'bia', 100, 'blow');
    await call(op.RemoveFromArenaDocument, { id: 'bia' });
    await call(op.CreateThingDocument, { key: 'bia', health: 5 });
    expect(await attack('ana', 'bia', 100, 'blow')).toEqual({ damage: 100, target, arena: { version: 5 } });
  });

  test('does not clear an arena twice, nor bring a character back', async () => {
    const first = await enter('eva', { requestId: 'enter' });
    await call(op.ClearArenaDocument, { requestId: 'clear' });
    await enter('ivo');
    await call(op.ClearArenaDocument, { requestId: 'clear' });
    expect(await enter('eva', { requestId: 'enter' })).toEqual(first);
    expect((await read()).characters).toMatchObject([{ key: 'ivo' }]);
  });

  test('is compared after normalising', async () => {
    const first = await enter('eva', { name: 'Eva  Luz', requestId: 'enter' });
    expect(await enter('eva', { name: ' Eva Luz', position: { x: 0, y: 0 }, requestId: 'enter' })).toEqual(
      first,
    );
    await attack('ana', 'bia', 100);
    await call(op.HealDocument, { healer: 'bia', amount: 10, requestId: 'heal' });
    await call(op.HealDocument, { healer: 'bia', target: 'bia', amount: 10, requestId: 'heal' });
    await join('ana', 'Owls', 'join');
    await join('ana', 'OWLS', 'join');
    expect((await read()).version).toBe(6);
  });

  test('with other arguments is refused', async () => {
    await attack('ana', 'bia', 100, 'blow');
    const other = { attacker: 'ana', target: 'bia', damage: 101, requestId: 'blow' };
    expect((await refusal(op.AttackDocument, other)).code).toBe('REQUEST_ID_REUSED');
  });
});
