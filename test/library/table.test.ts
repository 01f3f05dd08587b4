import { randomUUID } from 'node:crypto';
import { defineGame } from '../../src/library/index.ts';
import {
  ask,
  change,
  createPerson,
  grantGame,
  grantPerson,
  grantRole,
  idsIn,
  refusalOf,
} from '../people/calls.ts';
import { freshDatabaseUrl } from '../support/database.ts';
import { until } from '../support/until.ts';
import { race, raceParts } from './games.ts';
import { joining, sit, tableOf, useNodes } from './servers.ts';

const like = (name, parts, table = {}) =>
  defineGame({ ...raceParts, name, ...parts, table: { ...raceParts.table, ...table } });

const spoilt = ({ secrets }) => secrets.P1 === 'spoilt' && JSON.parse('');

let botFaults = 0;
const games = [
  race,
  like('quick', {}),
  like('slow', {}, { botPauseMs: 300 }),
  like('club', { bot: undefined }, { join: undefined }),
  like('brief', {}, { idleSeconds: 1 }),
  like('shaky', { bot: (_view, { seat }) => (seat === 'P2' ? (botFaults++, JSON.parse('')) : ['step']) }),
  like('brittle', { listed: (state) => !spoilt(state) }, { min: 1, sat: (state) => spoilt(state) || state }),
  like('rounds', {}, { max: 2, open: ({ order, steps }) => order.length === 0 || steps > 0 }),
  like('eager', { bot: ({ turn }) => [turn ? 'step' : 'begin'] }),
];
const start = useNodes(games);

const seating = 'seating { status seat places next sitters { seat name bot left } }';
const move = ({ client, id }, field, more = '') =>
  change(client, `${field}(id: "${id}" ${more}) { id word ${seating} }`);
const refused = ({ client, id }, field, more = '') =>
  refusalOf(client, `${field}(id: "${id}" ${more}) { id }`);
const watch = ({ client, id }, fields = seating, game = 'race') =>
  client.follow(`subscription { game: ${game}(id: "${id}") { ${fields} } }`);
const ended = async (sitter, game) =>
  (await watch(sitter, seating, game).until(({ game }) => /OVER|ABANDONED/.test(game.seating.status))).game
    .seating;

describe('on two nodes with a key', () => {
  let nobody, operator, other;
  beforeAll(async () => {
    const url = freshDatabaseUrl();
    ({ nobody, operator } = await start(url));
    other = await start(url);
  });

  test('strangers sit down by a typed code, play to the end, and have a rematch with the same tokens', async () => {
    const ana = await sit(nobody, 'name: " Ana ", unlisted: true');
    expect(await refused(ana, 'raceBegin')).toBe('TOO_FEW_PLAYERS');
    const typed = ` ${ana.id.slice(0, 3)}-${ana.id.slice(3)} `.toLowerCase();
    const bia = await sit(other.nobody, `name: "Bia", id: "${typed}"`);
    expect([ana.id, ana.seat, bia.id, bia.seat]).toEqual([
      expect.stringMatching(/^\w{6}$/),
      'P1',
      ana.id,
      'P2',
    ]);
    for (const wrong of ['BBBBBB', 'no such code!', 'a']) {
      expect(await refusalOf(nobody, joining('race', `name: "Cai", id: "${wrong}"`))).toBe(
        'NOT_FOUND no-table',
      );
      expect(await refusalOf(nobody, `race(id: "${wrong}") { id }`, 'query')).toBe('NOT_FOUND no-table');
    }
    expect(await refused(ana, 'raceRematch')).toBe('TABLE_NOT_OVER');
    expect(await refused(ana, 'raceReset')).toBe('FORBIDDEN seat');
    await move(bia, 'raceBegin');
    expect(await refusalOf(nobody, joining('race', `name: "Cai", id: "${ana.id}"`))).toBe('TABLE_CLOSED');
    expect(await refused(bia, 'raceStep')).toBe('NOT_YOUR_TURN');
    expect(await refused(bia, 'raceStep', 'seat: "P1"')).toBe('FORBIDDEN seat');
    for (const each of [ana, bia]) await move(each, 'raceStep');
    const last = await move(ana, 'sendToRace', 'command: "step"');
    expect(last.seating).toMatchObject({ status: 'OVER', seat: 'P1', places: [['P1'], ['P2']] });
    expect(await refused(bia, 'raceStep')).toBe('TABLE_OVER over');
    const { results } = await nobody
      .follow('subscription { results { type data } }')
      .until(({ results }) => results.type === 'TableEnded' && results.data.id === ana.id);
    expect(results.data).toMatchObject({
      game: 'race',
      places: [['P1'], ['P2']],
      players: [{ name: 'Ana' }, { name: 'Bia' }],
    });

    const { id: next } = await move(ana, 'raceRematch');
    expect((await sit(nobody, `name: "Cai", id: "${next}"`)).seat).toBe('P3');
    expect(await refusalOf(nobody, joining('race', `name: "Dan", id: "${next}"`))).toBe('TABLE_FULL held');
    const again = await Promise.all([bia, ana, bia].map((each) => move(each, 'raceRematch')));
    expect(again.map(({ id, seating }) => [id, seating.seat])).toEqual(
      ['P2', 'P1', 'P2'].map((seat) => [again[0].id, seat]),
    );
    expect((await ask(nobody, `race(id: "${ana.id}") { seating { next } }`)).seating.next).toBe(again[0].id);
    expect((await move({ ...bia, id: again[0].id }, 'raceBegin')).seating).toMatchObject({
      status: 'PLAYING',
      seat: 'P2',
    });
  });

  test("no holder, a leaver included, gets another seat's secret by any query, subscription, event, list or result", async () => {
    const leaver = await sit(nobody, 'name: "Lia"');
    const { id } = leaver;
    const rival = await sit(other.nobody, `name: "Rui", id: "${id}"`);
    const granted = async (more) => other.nobody.as((await grantGame(operator, 'RACE', id, more)).token);
    const [leaversLink, watcher] = [await granted('seat: "P1"'), await granted('readOnly: true')];
    const [elsewhere] = await tableOf(nobody, ['Eli']);
    const member = nobody.as((await grantPerson(operator, await createPerson(operator, 'Mel'))).token);
    const invited = nobody.as((await grantRole(operator, 'INVITATION')).token);
    const holders = [
      leaver.client,
      leaversLink,
      rival.client,
      watcher,
      elsewhere.client,
      member,
      invited,
      nobody,
    ];

    const all = `word asJson ${seating}`;
    const reads = [
      `race(id: "${id}") { ${all} }`,
      `race(id: "${id}", seat: "P1") { ${all} }`,
      `raceList { nodes { ${all} } }`,
      `events(game: RACE, id: "${id}") { type data }`,
      'results { type data }',
    ];
    const [hiding, leaving] = ['Hide', 'Leave'].map(
      (call) =>
        `race${call}(id: "${id}" ${call === 'Hide' ? 'word: "old"' : ''} requestId: "${randomUUID()}") { ${all} }`,
    );
    const calls = [
      hiding,
      leaving,
      `raceHide(id: "${id}", seat: "P1", word: "stolen") { ${all} }`,
      `sendToRace(id: "${id}", command: "begin", fields: { seat: "P1" }) { ${all} }`,
      `raceRematch(id: "${id}", seat: "P1") { ${all} }`,
      `grant(game: RACE, id: "${id}", seat: "P1") { token }`,
    ];
    const screens = holders.flatMap((client) => {
      const socket = client.socket();
      return reads.map((read) => client.follow(`subscription { ${read} }`, {}, socket));
    });
    expect((await change(leaver.client, hiding)).word).toBe('old');
    await Promise.all(
      [screens[0], screens[5]].map((screen) => screen.until(({ race }) => race.word === 'old')),
    );
    expect((await change(leaver.client, leaving)).seating.seat).toBeNull();

    const next = await sit(other.nobody, `name: "Noa", id: "${id}"`);
    expect([next.seat, (await move(next, 'raceHide', 'word: "SECRET"')).word]).toEqual(['P1', 'SECRET']);
    const answers = [];
    for (const client of holders) {
      const operations = [
        ...reads.map((read) => `{ ${read} }`),
        ...calls.map((call) => `mutation { ${call} }`),
      ];
      // The rival would carry these two out for their own seat.
      const own = client === rival.client ? [`mutation { ${leaving} }`, `mutation { ${hiding} }`] : [];
      answers.push(
        await Promise.all(operations.filter((each) => !own.includes(each)).map((each) => client.post(each))),
      );
    }
    await move(rival, 'raceBegin');
    for (const each of [next, rival, next]) await move(each, 'raceStep');
    await screens.at(-1).until(({ results }) => results.type === 'TableEnded' && results.data.id === id);
    await screens.at(-5).until(({ race }) => race.seating.status === 'OVER');

    const seen = JSON.stringify([answers, screens.map((screen) => screen.seen)]);
    expect([seen.includes('Noa'), seen.match(/SECRET|placar1/)]).toEqual([true, null]);
    expect((await ask(next.client, reads[0])).asJson.word).toBe('SECRET');
    for (const screen of [screens[0], screens[5]])
      await expect(screen.until(() => false)).rejects.toMatchObject({
        code: 'UNAUTHENTICATED',
        details: { reason: 'left' },
      });
    expect(await refused(leaver, 'raceAddBot')).toBe('UNAUTHENTICATED left');
    expect((await change(leaver.client, leaving)).word).toBeNull();
  });

  test('a crowd that comes at once fills the oldest tables, and a repeat on another node takes no second seat', async () => {
    const calls = Array.from({ length: 8 }, (_, n) => joining('quick', `name: "Guest ${n}"`));
    const seats = [];
    for (const wave of [calls.slice(0, 4), calls.slice(4)]) {
      const twins = wave.map((call) => Promise.all([nobody, other.nobody].map((node) => change(node, call))));
      for (const [one, two] of await Promise.all(twins)) {
        expect(two).toEqual(one);
        seats.push(one);
      }
    }
    expect(await change(nobody, calls[0])).toEqual(seats[0]);
    expect(new Set(seats.map(({ id, seat }) => id + seat)).size).toBe(8);
    const tables = async (more = '') =>
      (await ask(nobody, `quickList${more} { nodes { id seating { sitters { seat } } } }`)).nodes;
    const all = await tables();
    expect(all.map(({ seating }) => seating.sitters.length)).toEqual([2, 3, 3]);
    expect(await refusalOf(nobody, joining('quick', `name: "Zoe", id: "${all[2].id}"`))).toBe('TABLE_FULL');

    const open = other.nobody.follow('subscription { quickList(status: OPEN) { nodes { id } } }');
    expect((await open.next()).quickList.nodes).toEqual([{ id: all[0].id }]);
    const first = seats.find(({ id }) => id === all[2].id);
    await change(nobody.as(first.token), `quickLeave(id: "${first.id}") { id }`);
    await tableOf(nobody, ['Unlisted'], 'quick');
    await open.until(({ quickList }) => quickList.nodes.length === 2);
    expect(await sit(nobody, 'name: "Zoe"', 'quick')).toMatchObject({ id: first.id, seat: first.seat });
    expect(await tables('(status: OPEN)')).toHaveLength(1);
    expect(await refusalOf(nobody, joining('quick', 'name: "Zoe"', 'guessable'))).toMatch(/^BAD_USER_INPUT/);
  });

  test('a seat shows as connected on every node while its sitter follows the table', async () => {
    const [ana] = await tableOf(nobody, ['Ana', 'Bia']);
    const tv = watch({ client: other.nobody, id: ana.id }, 'version seating { sitters { connected } }');
    const shows = (...states) =>
      tv.until(
        ({ game }) => String(game.seating.sitters.map(({ connected }) => connected)) === String(states),
      );
    await shows(false, false);
    const phone = watch(ana);
    await shows(true, false);
    phone.stop();
    expect((await shows(false, false)).game.version).toBe(2);
  });

  test('bots can be added and taken back, play by the rules, and play on for someone who leaves', async () => {
    const [ana, bia] = await tableOf(nobody, ['Ana', 'Bia']);
    await move(ana, 'raceAddBot');
    expect(await refused(bia, 'raceAddBot')).toBe('TABLE_FULL');
    expect(await refused(bia, 'raceLeave', 'seat: "P1"')).toBe('FORBIDDEN seat');
    expect((await move(bia, 'raceLeave', 'seat: "P3"')).seating.sitters).toHaveLength(2);
    await move(bia, 'raceAddBot');
    await move(bia, 'raceBegin');
    await move(ana, 'raceLeave');
    await watch(bia, 'turn').until(({ game }) => game.turn === 'P2');
    await move(bia, 'raceStep');
    expect(await ended(bia)).toMatchObject({
      places: [['P1'], ['P2', 'P3']],
      sitters: [{ name: 'Ana', bot: true, left: true }, { bot: false }, { name: 'Bot 1', bot: true }],
    });
    expect((await move(bia, 'raceRematch')).seating.sitters.map(({ name }) => name)).toEqual([
      'Bia',
      'Bot 1',
    ]);
  });

  test('a bot moves though events never pause', async () => {
    const [ana] = await tableOf(nobody, ['Ana'], 'slow');
    for (const call of ['slowAddBot', 'slowBegin', 'slowStep']) await move(ana, call);
    const steps = async () =>
      (await change(ana.client, `slowHide(id: "${ana.id}", word: "") { steps }`)).steps;
    await until(async () => (await steps()) > 1);
    expect(await steps()).toBe(2);
  });

  test('a bot that throws stops its own move, and neither the other bot nor the timer', async () => {
    const [ana] = await tableOf(nobody, ['Ana'], 'shaky');
    for (const call of ['shakyAddBot', 'shakyAddBot']) await move(ana, call);
    await move(ana, 'shakyBegin', 'turnMs: 200');
    expect([(await ended(ana, 'shaky')).status, botFaults > 0]).toEqual(['OVER', true]);
  });

  test('a table whose rules throw stops neither the quick matches nor the list', async () => {
    const ana = await sit(nobody, 'name: "Ana"', 'brittle');
    await move(ana, 'brittleHide', 'word: "spoilt"');
    const bia = await sit(nobody, 'name: "Bia"', 'brittle');
    expect([bia.seat, await idsIn(nobody, 'brittleList')]).toEqual(['P1', [bia.id]]);
  });

  test("a table that opens again plays on with a leaver's bot", async () => {
    const [ana, bia] = await tableOf(nobody, ['Ana', 'Bia'], 'rounds');
    await move(ana, 'roundsBegin');
    await move(bia, 'roundsLeave');
    await move(ana, 'roundsStep');
    expect((await move(ana, 'roundsHide', 'word: "on"')).word).toBe('on');
    await watch(ana, 'steps', 'rounds').until(({ game }) => game.steps === 2);
  });

  test("a rematch's bots wait for the last game's players", async () => {
    const withBot = async (sitter) => {
      await move(sitter, 'eagerAddBot');
      await watch(sitter, 'turn', 'eager').until(({ game }) => game.turn);
    };
    const [ana, bia] = await tableOf(nobody, ['Ana', 'Bia'], 'eager');
    await withBot(ana);
    for (const each of [ana, bia]) await move(each, 'eagerStep');
    await watch(ana, 'steps', 'eager').until(({ game }) => game.steps === 3);
    await move(ana, 'eagerStep');
    const { id } = await move(ana, 'eagerRematch');
    // A bot that was seated later has moved, so this one has had its chance.
    await withBot((await tableOf(nobody, ['Eli'], 'eager'))[0]);
    expect((await move(bia, 'eagerRematch')).seating.seat).toBe('P2');
    await watch({ ...bia, id }, 'turn', 'eager').until(({ game }) => game.turn);
  });

  test('an open rematch counts the last players who have yet to come, and a bot takes their seat last', async () => {
    const [ana, bia] = await tableOf(nobody, ['Ana', 'Bia']);
    await move(ana, 'raceBegin');
    for (const each of [ana, bia, ana]) await move(each, 'raceStep');
    const { id } = await move(ana, 'raceRematch');
    const awaitedAfter = async ({ client }, field, more = '', at = id) =>
      (await change(client, `${field}(id: "${at}" ${more}) { seating { awaited } }`)).seating.awaited;
    expect([await awaitedAfter(ana, 'raceAddBot'), await awaitedAfter(ana, 'raceAddBot')]).toEqual([1, 0]);
    expect(await awaitedAfter(ana, 'raceLeave', 'seat: "P2"')).toBe(1);
    expect(await awaitedAfter(bia, 'raceRematch', '', bia.id)).toBe(0);
    expect(await awaitedAfter(bia, 'raceLeave')).toBe(0);
    expect((await sit(nobody, `name: "Cai", id: "${id}"`)).seat).toBe('P2');
  });

  test('a table ends by itself when nobody plays on, and at once when everyone has left its game', async () => {
    const [idler] = await tableOf(nobody, ['Ana'], 'brief');
    const both = await tableOf(nobody, ['Ana', 'Bia']);
    await move(both[0], 'raceBegin');
    for (const each of both) await move(each, 'raceLeave');
    expect((await ended({ client: nobody, id: both[0].id })).status).toBe('ABANDONED');
    expect(await ended(idler, 'brief')).toMatchObject({ status: 'ABANDONED', places: null });
    expect(await refusalOf(nobody, joining('brief', `name: "Bia", id: "${idler.id}"`))).toBe(
      'TABLE_OVER abandoned',
    );
  });

  test('a timer that a move has put off fires at its new time', async () => {
    const [ana] = await tableOf(nobody, ['Ana', 'Bia']);
    await move(ana, 'raceBegin', 'turnMs: 1500');
    await ana.client.post(`mutation { raceStep(id: "${ana.id}") { id } }`);
    await watch(ana, 'steps').until(({ game }) => game.steps >= 2);
    const [one, two] = (await ask(nobody, `events(game: RACE, id: "${ana.id}", after: 3) { at }`)).map(
      ({ at }) => Date.parse(at),
    );
    expect(two - one).toBeGreaterThanOrEqual(1500);
  });

  test('by default it takes a link to sit down, a person has one seat, and with no bot a leaver forfeits', async () => {
    const [outsider] = await tableOf(nobody, ['Eli']);
    expect(await refusalOf(nobody, joining('club', 'name: "Ana"'))).toBe('UNAUTHENTICATED missing');
    expect(await refusalOf(outsider.client, joining('club', 'name: "Eli"'))).toBe(
      'FORBIDDEN uninvited-sitter',
    );
    const person = await createPerson(operator, 'Ana Lima');
    const member = nobody.as((await grantPerson(operator, person)).token);
    const invited = nobody.as((await grantRole(operator, 'INVITATION')).token);
    expect(await refusalOf(invited, joining('club', `person: "${person}"`))).toBe('FORBIDDEN naming');
    expect(await refusalOf(invited, joining('club', 'unlisted: true'))).toBe('BAD_USER_INPUT no-name');
    const ana = await sit(member, 'unlisted: true', 'club');
    const bia = await sit(invited, `name: "Bia", id: "${ana.id}"`, 'club');
    expect((await sit(member, `id: "${ana.id}"`, 'club')).token).toBe(ana.token);
    expect(await refused(bia, 'clubAddBot')).toBe('NOT_FOUND no-bot');
    expect((await move({ client: member, id: ana.id }, 'clubHide', 'word: "mine"')).word).toBe('mine');
    await move(bia, 'clubBegin');
    const leave = () => move({ client: member, id: ana.id }, 'clubLeave', 'requestId: "once"');
    await leave();
    expect((await leave()).seating).toMatchObject({
      status: 'OVER',
      places: [['P2'], ['P1']],
      sitters: [{ name: 'Ana Lima', bot: false, left: true }, { name: 'Bia' }],
    });
  });
});

test('with no key, a token still says who is who, and keeps its seat through a restart', async () => {
  const url = freshDatabaseUrl();
  const open = () => start(url, [race], { apiKey: undefined });
  let server = await open();
  const [ana, bia] = await tableOf(server.nobody, ['Ana', 'Bia']);
  await move(ana, 'raceHide', 'word: "mine"');
  await server.stop();
  server = await open();
  const word = (token, more = '') => ask(server.nobody.as(token), `race(id: "${ana.id}" ${more}) { word }`);
  expect(
    await Promise.all([word(ana.token), word(bia.token), word(), word(undefined, 'seat: "P1"')]),
  ).toEqual(['mine', null, null, 'mine'].map((word) => ({ word })));
  expect(await refused({ client: server.nobody, id: ana.id }, 'raceBegin')).toBe('BAD_USER_INPUT which-seat');
  await server.stop();
  server = await start(url, [race]);
  await expect(word(ana.token)).rejects.toMatchObject({
    code: 'UNAUTHENTICATED',
    details: { reason: 'wrong' },
  });
});

test("an address may join only so often, a seat's token is of no use elsewhere, and a private server seats no stranger", async () => {
  const url = freshDatabaseUrl();
  const { nobody, operator } = await start(url, [race], {
    rateLimit: 1000,
    builtIn: undefined,
  });
  const ana = await sit(nobody, 'name: "Ana"');
  expect(await refusalOf(ana.client, 'createMatch { id }')).toMatch(/^FORBIDDEN/);
  let guesses = 0;
  await until(async () => {
    const codes = await Promise.all(
      Array.from({ length: 20 }, () => refusalOf(nobody, joining('race', 'name: "Eve", id: "?"'))),
    );
    guesses += codes.filter((code) => code !== 'RATE_LIMITED').length;
    return codes.includes('RATE_LIMITED');
  });
  // The minute may have turned meanwhile.
  expect([guesses >= 59, guesses < 120, (await sit(operator, 'name: "Bia"')).id]).toEqual([
    true,
    true,
    ana.id,
  ]);

  const closed = await start(url, [race], { private: true });
  expect(await refusalOf(closed.nobody, joining('race', 'name: "Eve"'))).toBe('UNAUTHENTICATED missing');
  expect(
    (await ask(closed.nobody.as(ana.token), `race(id: "${ana.id}") { seating { seat } }`)).seating.seat,
  ).toBe('P1');
  const member = closed.nobody.as((await grantPerson(operator, await createPerson(operator, 'Mel'))).token);
  expect(await idsIn(member, 'raceList')).toEqual([ana.id]);
  expect(await refusalOf(member, 'raceList(status: OVER) { nodes { id } }', 'query')).toBe(
    'FORBIDDEN operator',
  );
});
