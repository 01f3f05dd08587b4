import { Permit } from '../../src/api/access/permit.ts';
import { connect } from '../../src/client/node.ts';
import { Refused } from '../../src/contract/refusal.ts';
import { moduleOf } from '../../src/library/game/module.ts';
import { modules } from '../../src/modules.ts';
import { Relay } from '../browser/support/relay.ts';
import { member } from '../club/calls.ts';
import { freshId, useServer } from '../support/server.ts';
import { until } from '../support/until.ts';
import { chat, count, secret } from './game.ts';

const key = 'the-key-of-this-test';
const server = useServer({ PLACAR_API_KEY: key });
server.modules = [...modules, moduleOf(chat), moduleOf(count)];
const operator = server.as(key);
const network = new Relay(() => server.port);
const tables = [];

beforeAll(() => network.start());
afterEach(() => {
  for (const table of tables.splice(0)) table.close();
  network.mend();
  jest.restoreAllMocks();
});
afterAll(() => network.stop());

function tableOf(options = {}, port = network.port) {
  tables.push(connect({ url: `http://127.0.0.1:${port}`, game: 'chat', ...options }));
  return tables.at(-1);
}

function newStorage() {
  const items = new Map();
  return { getItem: (item) => items.get(item) ?? null, setItem: items.set.bind(items) };
}

/** Ana at a new table, through the network that fails. */
async function host(storage = newStorage()) {
  const ana = tableOf({ storage });
  await ana.join({ name: 'Ana', unlisted: true });
  return { ana, storage, id: ana.now.id };
}

/** Bia, whose network never fails. */
async function guestAt(id) {
  const bia = tableOf({}, server.port);
  await bia.join({ name: 'Bia', id });
  return bia;
}

const refusalOf = (call) => call.catch((error) => error);
const namesAt = ({ now }) => now.seating?.sitters.map(({ name }) => name);
const settled = (table) => until(() => !table.now.loading && !table.now.busy);

function skipAMinute() {
  const earlier = Date.now;
  jest.spyOn(Date, 'now').mockImplementation(() => earlier() + 60_000);
}

test('players join, see their own hands, and move in order, and a double tap counts once', async () => {
  const [ana, bia, listed, seen] = [tableOf(), tableOf(), [], []];
  ana.subscribe((now) => seen.push(now));
  ana.list((all) => listed.push(all));
  expect(ana.now).toMatchObject({ id: null, view: null, loading: false, online: true, busy: false });
  await Promise.all([ana.join({ name: 'Ana' }), ana.join({ name: 'Ana' })]);
  await ana.join({ name: 'Ana' });
  const { id } = ana.now;
  await bia.join({ name: 'Bia', id: ` ${id.toLowerCase()}` });
  expect(namesAt(bia)).toEqual(['Ana', 'Bia']);
  expect([ana.now.view.hand, bia.now.view.hand, bia.now.seat]).toEqual([
    `${secret} P1`,
    `${secret} P2`,
    'P2',
  ]);
  await until(() => listed.at(-1)?.some((table) => table.id === id && table.seating.sitters.length === 2));
  expect(JSON.stringify(listed)).not.toContain(secret);

  await ana.addBot();
  expect(ana.now.seating.sitters[2]).toMatchObject({ seat: 'P3', bot: true });
  await ana.removeBot('P3');
  expect(namesAt(ana)).toEqual(['Ana', 'Bia']);

  for (const word of ['a', 'a', 'b', 'rude']) ana.moves.say({ word });
  expect(ana.now.busy).toBe(true);
  await ana.moves.say({ word: 'c' });
  expect(ana.now).toMatchObject({ view: { said: ['a', 'b', 'c'] }, busy: false, refusal: { code: 'RUDE' } });
  await Promise.all([ana.moves.say({ word: 'c' }), bia.moves.say({ word: 'c' }), ana.moves.pass()]);
  await until(() => ana.now.view.said.length === 5);
  expect(ana.now.refusal).toBeNull();
  const versions = seen.map(({ version }) => version);
  expect(versions).toEqual([...versions].sort((a, b) => a - b));

  const home = `http://127.0.0.1:${network.port}/chat/`;
  expect([ana.link(), ana.qr()]).toEqual([`${home}?table=${id}`, `${home}qr/${id}.svg`]);
  expect(Math.abs(ana.time() - Date.now())).toBeLessThan(60_000);
});

test('a join and a move whose answers are lost at a reload are each finished once', async () => {
  const { ana: owner, id } = await host();
  owner.close();
  const [storage, tv] = [newStorage(), tableOf({ id, watch: true }, server.port)];
  const first = tableOf({ storage });
  await new Promise((resolve) => first.list(resolve));
  network.loseReplies();
  const closed = refusalOf(first.join({ name: 'Bia', id }));
  await until(() => namesAt(tv)?.length === 2);
  first.close();
  expect(await closed).toMatchObject({ details: { reason: 'closed' } });
  network.mend();

  const second = tableOf({ storage });
  expect(second.now).toMatchObject({ loading: true, busy: true });
  await settled(second);
  expect([second.now.seat, namesAt(second)]).toEqual(['P2', ['Ana', 'Bia']]);
  network.loseReplies();
  for (const word of ['a', 'b']) second.moves.say({ word });
  await until(() => tv.now.view.said.length > 0);
  second.close();
  network.mend();

  const [third, screen] = [tableOf({ storage }), tableOf({ storage, id, watch: true })];
  await Promise.all([settled(third), settled(screen)]);
  expect(third.now).toMatchObject({ seat: 'P2', view: { said: ['a', 'b'] }, refusal: null });
  expect(screen.now).toMatchObject({ id, seat: null, view: { hand: null } });
  expect(await refusalOf(screen.moves.pass())).toMatchObject({ code: 'FORBIDDEN' });
});

test('a move waits through a restart, and is no less good for what others did meanwhile', async () => {
  const { ana, id } = await host();
  const bia = await guestAt(id);
  // However slow the restart, the move is not late.
  jest.spyOn(Date, 'now').mockReturnValue(Date.now());
  network.freeze();
  const said = ana.moves.say({ word: 'a' });
  await bia.moves.say({ word: 'b' });
  await server.stop();
  network.mend();
  await until(() => !ana.now.online);
  await server.start();
  await said;
  expect(ana.now).toMatchObject({ view: { said: ['b', 'a'] }, online: true, refusal: null });
});

test('late moves count where only their player has moved, once, and not where the game has moved on', async () => {
  const { ana, id } = await host();
  const bia = await guestAt(id);
  await until(() => ana.now.version === bia.now.version);
  network.loseReplies();
  const both = Promise.all(['a', 'b'].map((word) => ana.moves.say({ word })));
  await until(() => bia.now.view.said.length > 0);
  skipAMinute();
  network.mend();
  await both;
  expect(ana.now.view.said).toEqual(['a', 'b']);

  jest.restoreAllMocks();
  network.freeze();
  const late = refusalOf(ana.moves.say({ word: 'c' }));
  await bia.moves.say({ word: 'd' });
  skipAMinute();
  network.mend();
  expect(await late).toMatchObject({ code: 'STALE' });
  await until(() => ana.now.view.said.length > 2);
  expect(ana.now.view.said).toEqual(['a', 'b', 'd']);
});

test('a rematch takes each who asks, and the TV, to the new table, which a reload finds', async () => {
  const { ana, id, storage } = await host();
  const [bia, tv] = [await guestAt(id), tableOf({ id, watch: true })];
  await bia.moves.say({ word: 'won' });
  expect(bia.now.seating).toMatchObject({ status: 'OVER', places: [['P2']] });
  await ana.rematch();
  const next = ana.now.id;
  await until(() => bia.now.seating.next === next && tv.now.id === next);
  expect(bia.now.id).toBe(id);
  await bia.rematch();
  await bia.moves.say({ word: 'again' });
  ana.close();
  const reloaded = tableOf({ storage });
  await settled(reloaded);
  expect(reloaded.now).toMatchObject({ id: next, seat: 'P1', view: { said: ['again'] } });
});

test('a seat is given up by leaving, or by sitting down at another table', async () => {
  const [{ ana, storage, id }, other] = [await host(), await host()];
  const bia = await guestAt(id);
  expect(await refusalOf(ana.join({ name: 'Ana', id: 'ZZZZZZ' }))).toMatchObject({ code: 'NOT_FOUND' });
  expect(ana.now).toMatchObject({ id, seat: 'P1' });
  await ana.join({ name: 'Ana Maria', id: other.id });
  expect(namesAt(ana)).toEqual(['Ana', 'Ana Maria']);
  await until(() => namesAt(bia).length === 1);

  ana.watch(id);
  await settled(ana);
  expect(ana.now).toMatchObject({ id, seat: null, view: { hand: null } });
  ana.watch(null);
  await ana.leave();
  const nothing = { id: null, seat: null, view: null, loading: false, busy: false, refusal: null };
  expect([ana.now, tableOf({ storage }).now]).toMatchObject([nothing, nothing]);
  expect(await refusalOf(ana.moves.pass())).toMatchObject({ details: { reason: 'no-table' } });
});

test('when its token ends, the client forgets the seat, says why, and can join again', async () => {
  const { ana, storage, id } = await host();
  await guestAt(id);
  await operator.call(`mutation { chatLeave(id: "${id}", seat: "P1") { id } }`);
  const ended = (reason) => ({
    id: null,
    view: null,
    refusal: { code: 'UNAUTHENTICATED', details: { reason } },
  });
  await until(() => ana.now.refusal);
  expect(ana.now).toMatchObject(ended('left'));
  await ana.join({ name: 'Ana', id });
  expect(ana.now).toMatchObject({ id, refusal: null });

  await server.restart({ PLACAR_API_KEY: `another-${key}` });
  await until(() => ana.now.refusal);
  expect(ana.now).toMatchObject(ended('wrong'));
  expect(tableOf({ storage }).now).toMatchObject({ id: null, loading: false });
  await server.restart({ PLACAR_API_KEY: key });
});

test('a personal link names its person, who joins with no name', async () => {
  const eva = tableOf({ token: (await member(operator, 'Eva')).token });
  await until(() => eva.now.person === 'Eva');
  await eva.join({ unlisted: true });
  expect(namesAt(eva)).toEqual(['Eva']);
});

test('a join that a limit holds back says so until it has gone through', async () => {
  const limit = jest.spyOn(Permit.prototype, 'countJoin').mockImplementation(() => {
    throw new Refused({ code: 'RATE_LIMITED', message: 'Too many joins.', details: {} });
  });
  const ana = tableOf();
  const joined = ana.join({ name: 'Ana', unlisted: true });
  await until(() => ana.now.refusal);
  expect(ana.now).toMatchObject({ refusal: { code: 'RATE_LIMITED' }, busy: true, online: true });
  limit.mockRestore();
  await joined;
  expect(ana.now).toMatchObject({ seat: 'P1', refusal: null, busy: false });
});

test('a game with no table is played with its id and a token', async () => {
  const id = freshId();
  const { grant } = await operator.call(
    `mutation { grant(game: COUNT, id: "${id}", seat: "LEFT") { token } }`,
  );
  const counter = tableOf({ game: 'count', id, token: grant.token });
  await counter.moves.add({ seat: 'LEFT', points: 2 });
  expect(counter.now).toMatchObject({ id, version: 1, view: { total: 2 }, seating: null, loading: false });
  expect(await refusalOf(counter.moves.reset())).toMatchObject({ code: 'FORBIDDEN' });
});

test('a mistake in the options is named, and damaged storage is passed over', async () => {
  expect(() => connect({ game: 'chat' })).toThrow(/needs a url and a game/);
  expect(() => tableOf({ game: 'my game' })).toThrow(/"my game" is no game's name/);
  const [unserved, nowhere] = [tableOf({ game: 'chess', id: 'one' }), tableOf({ id: 'ZZZZZZ' })];
  await Promise.all([settled(unserved), settled(nowhere)]);
  expect([unserved.now.refusal.message, nowhere.now.refusal.code]).toEqual([
    expect.stringContaining('"chess"'),
    'NOT_FOUND',
  ]);
  const { ana } = await host({ getItem: () => '{"seat":7,"calls":7}', setItem: undefined });
  expect([ana.now.seat, JSON.stringify(await ana.moves)]).toEqual(['P1', '{}']);
});
