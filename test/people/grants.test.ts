import { randomUUID } from 'node:crypto';
import { Secrets } from '../../src/api/access/secrets.ts';
import { NoticeBoard } from '../../src/people/notices/board.ts';
import { matchOf, openTournament, playMoves } from '../club/calls.ts';
import { exported, imported } from '../operating/backups.ts';
import { withDatabase } from '../support/database.ts';
import { changeEvent } from '../support/journal.ts';
import { startServer, useServer } from '../support/server.ts';
import { until } from '../support/until.ts';
import {
  ask,
  bowl,
  change,
  createMatch,
  createPerson,
  grantGame,
  grantPerson,
  grantRole,
  key,
  openLane,
  refusalOf,
} from './calls.ts';

const settings = { PLACAR_API_KEY: key, PLACAR_PRIVATE: 'true' };
const server = useServer(settings);
const other = useServer({ ...settings, DATABASE_URL: server.databaseUrl });
const operator = server.as(key);

const revoke = (grant, more = '') => change(operator, `revoke(grant: "${grant}" ${more})`);
const standing = (node, token) => refusalOf(node.as(token), 'server { caller }', 'query');
const listed = async (filter = '') =>
  (await ask(operator, `grants(first: 200 ${filter}) { nodes { id } }`)).nodes.map(({ id }) => id);

test('a revoked token ends on every node, on open sockets too, and stays ended through a restart and an export', async () => {
  const [leaked, kept] = [
    await grantGame(operator, 'BOWLING', 'r'),
    await grantGame(operator, 'BOWLING', 'r'),
  ];
  const watch = (node, { token }) =>
    node.as(token).follow('subscription { scoreboard(alley: "r") { version } }');
  const screens = [
    watch(server, leaked),
    watch(other, leaked),
    other.as(leaked.token).follow('subscription { signedIn }'),
  ];
  const survivor = watch(other, kept);
  const socket = other.as(leaked.token).socket({ lazy: false });
  await Promise.all([...screens, survivor].map((screen) => screen.next()));

  const answers = [
    await revoke(leaked.id, 'requestId: "r"'),
    await revoke(leaked.id, 'requestId: "r"'),
    await revoke(leaked.token),
  ];
  expect(answers).toEqual([true, true, false]);
  const why = { code: 'UNAUTHENTICATED', details: { reason: 'revoked' } };
  for (const screen of screens) await expect(screen.next()).rejects.toMatchObject(why);
  const roll = 'mutation { roll(alley: "r", name: "Ana", pins: 1) { accepted } }';
  await expect(other.follow(roll, undefined, socket).next()).rejects.toMatchObject(why);
  await other.as(kept.token).call(roll);
  expect(await survivor.next()).toEqual({ scoreboard: { version: 1 } });
  expect((await listed()).filter((id) => [leaked.id, kept.id].includes(id))).toEqual([kept.id]);

  // So many more that a node starts from a snapshot of the notices.
  await Promise.all(Array.from({ length: 70 }, async () => revoke((await grantRole(operator, 'READER')).id)));
  await server.restart();
  await other.restart();
  expect(await standing(other, leaked.token)).toBe('UNAUTHENTICATED revoked');
  const text = await exported(server.databaseUrl);
  expect(text).not.toContain(kept.token.split('.')[2]);
  const restored = await startServer({ ...settings, DATABASE_URL: await imported(text) });
  expect(await standing(restored, leaked.token)).toBe('UNAUTHENTICATED revoked');
  expect(await ask(restored.as(key), 'grants { nodes { id } }')).toEqual({ nodes: [{ id: kept.id }] });
  await restored.stop();
});

test('a token of which the database has no record is not taken, and revoking what was never granted is NOT_FOUND', async () => {
  const stored = await grantGame(operator, 'BOWLING', '1');
  await other.restart();
  const secrets = new Secrets(key);
  // Older tokens do not say when they were made.
  const undated = { ...secrets.grantIn(stored.token), at: undefined };
  expect(await ask(other.as(secrets.tokenOf(undated)), 'server { grant { id } }')).toEqual({
    grant: { id: stored.id },
  });
  const id = randomUUID();
  for (const at of [undefined, Date.now() - 3600_000]) {
    const token = secrets.tokenOf({ ...undated, id, at });
    expect(await standing(other, token)).toBe('UNAUTHENTICATED wrong');
    expect(await refusalOf(operator, `revoke(grant: "${token}")`)).toBe('NOT_FOUND no-grant');
  }
  expect(await refusalOf(operator, `revoke(grant: "${id}")`)).toBe('NOT_FOUND no-grant');
  expect(await refusalOf(operator, 'revoke(grant: "placar1.e30.nonsense")')).toBe(
    'BAD_USER_INPUT not-a-link',
  );
});

test("a token is taken that was made after the database's clock was set back", async () => {
  const hour = 3600_000;
  let now = 100 * hour;
  const watch = { refresh: async () => undefined, head: () => ({ version: 0 }) };
  const board = new NoticeBoard({ time: { now: () => now }, watch: () => watch });
  await board.start(async () => new Map());
  const madeAt = (at) => board.madeAt({ id: 'unlisted', at });
  expect(madeAt(97 * hour)).toBeUndefined();
  now = 97 * hour;
  expect([madeAt(97 * hour), madeAt(96 * hour)]).toEqual([97 * hour, undefined]);
  now = 200 * hour;
  expect(madeAt(97 * hour)).toBe(97 * hour);
});

describe('a staff link', () => {
  const inForce = (grants) =>
    Promise.all(
      grants.map(async ({ token }) => !(await server.as(token).post('{ server { caller } }')).errors),
    );

  /** A desk's link, with what it made and what those made. */
  async function family(more = '') {
    const desk = await grantRole(operator, 'DESK', more);
    const lane = await grantGame(server.as(desk.token), 'BOWLING', 'f', 'expiresInSeconds: 315360000');
    const entry = await change(server.as(desk.token), 'grantEntry(arena: "f") { id token }');
    const screen = await change(
      server.as(lane.token),
      'grantScreen(page: "/lanes/f", game: BOWLING, id: "f") { id token }',
    );
    const { grant: player } = await change(
      server.as(entry.token),
      `enterArena(arena: "f", name: "${desk.id}") { grant { id token } }`,
    );
    return { desk, entry, made: [player, screen, entry, lane] };
  }

  beforeAll(() => change(operator, 'setArenaRules(arena: "f", rules: {}) { id }'));

  test('takes all that it made with it, also through a link that had ended, and nothing else', async () => {
    const [{ desk, entry, made }, others] = [await family(), await family()];
    expect(await listed(`grantedBy: "${desk.id}"`)).toEqual(made.map(({ id }) => id));
    await revoke(entry.id);
    expect(await inForce(made)).toEqual([true, true, false, true]);
    const screen = other.as(made[1].token).follow('subscription { signedIn }');
    await screen.next();
    expect(await revoke(desk.id)).toBe(true);
    expect(await inForce([desk, ...made])).toEqual([false, false, false, false, false]);
    await expect(screen.next()).rejects.toMatchObject({ details: { reason: 'revoked' } });
    expect(await inForce(others.made)).toEqual([true, true, true, true]);
    expect(await revoke(desk.id)).toBe(false);
  });

  test('that was revoked alone, or has expired, is still listed with a way to end what it made', async () => {
    const [brief, kept] = [await family('expiresInSeconds: 2'), await family()];
    await revoke(kept.desk.id, 'keepGranted: true');
    await until(async () => !(await inForce([brief.desk]))[0]);
    for (const { desk, made } of [kept, brief]) {
      expect(await inForce([desk, ...made])).toEqual([false, true, true, true, true]);
      expect(await listed('kind: ROLE')).not.toContain(desk.id);
      expect(await listed('kind: ROLE, withEnded: true')).toContain(desk.id);
      expect(await revoke(desk.id)).toBe(true);
      expect(await inForce(made)).toEqual([false, false, false, false]);
      expect(await listed('kind: ROLE, withEnded: true')).not.toContain(desk.id);
    }
  });

  test('keeps no token that it asks another node for while it is being revoked', async () => {
    const desk = await grantRole(operator, 'DESK');
    const made = [];
    const asking = Array.from({ length: 4 }, async () => {
      for (;;) {
        const { data } = await other
          .as(desk.token)
          .post('mutation { grant(game: BOWLING, id: "f") { token } }');
        if (!data) return;
        made.push(data.grant);
      }
    });
    await until(() => made.length > 4);
    await revoke(desk.id);
    await Promise.all(asking);
    expect(await inForce(made)).not.toContain(true);
  });
});

test("a screen's short address opens its page until it is revoked, and its token reads only what that page shows", async () => {
  const screenOf = (page, more = '') =>
    change(operator, `grantScreen(page: "${page}" ${more}) { id token path }`);
  const open = ({ path }) =>
    ask(other, `screenByCode(code: "${path.slice(4).toUpperCase()}") { page token }`);
  const [ladder, wall] = [
    await screenOf('/ladder?variant=HOUSE', 'requestId: "tv"'),
    await screenOf('/lanes'),
  ];
  const disguised = await screenOf('/ladder', 'game: BOWLING, id: "1"');
  expect(await screenOf('/ladder?variant=HOUSE', 'requestId: "tv"')).toEqual(ladder);
  expect(ladder.path).toMatch(/^\/tv\/\w{10}$/);
  expect(await open(ladder)).toEqual({ page: '/ladder?variant=HOUSE', token: ladder.token });

  const since = (hours) =>
    `highScores(since: "${new Date(Date.now() - hours * 3600_000).toISOString()}") { id }`;
  const reads = [
    'ladder(variant: HOUSE) { nodes { person { name } } }',
    since(12),
    since(48),
    'highScores { id }',
    'archive { nodes { id } }',
  ];
  const allowed = ({ token }) =>
    Promise.all(reads.map(async (read) => !(await server.as(token).post(`{ ${read} }`)).errors));
  expect(await allowed(ladder)).toEqual([true, false, false, false, false]);
  expect(await allowed(wall)).toEqual([false, true, false, false, false]);
  expect(await allowed(disguised)).not.toContain(true);

  const lanes = server.as(wall.token).follow('subscription { lanes { complete } }');
  await lanes.next();
  await revoke(wall.id);
  await expect(lanes.until(() => false)).rejects.toMatchObject({ details: { reason: 'revoked' } });
  await until(async () => (await open(wall)) === null);
  expect(await open({ path: '/tv/aaaaaaaaaa' })).toBeNull();
  for (const page of ['//other.example', 'https://other.example', '/ladder#token=x'])
    expect(await refusalOf(operator, `grantScreen(page: "${page}") { id }`)).toBe('BAD_USER_INPUT');
});

test('checking a token reads nothing from the database', async () => {
  const tokens = [
    await grantRole(operator, 'DESK'),
    await grantPerson(operator, await createPerson(operator, 'Pia')),
  ];
  const reads = await withDatabase(server.databaseUrl, async (db) => {
    await db.command({ profile: 2 });
    for (let call = 0; call < 100; call++) await ask(other.as(tokens[call % 2].token), 'server { caller }');
    await db.command({ profile: 0 });
    const count = await db
      .collection('system.profile')
      .countDocuments({ ns: /\.(events|snapshots|grants|people)$/, op: 'query' });
    await db.collection('system.profile').drop();
    return count;
  });
  // Each node's own sweep of the journal may fall among them.
  expect(reads).toBeLessThan(20);
});

test('the list has what each grant is for, and leaves out what has expired or another key signed', async () => {
  const person = await createPerson(operator, 'Lia');
  const desk = await grantRole(operator, 'DESK', 'label: "Friday"');
  const link = await grantPerson(server.as(desk.token), person);
  const again = () => grantGame(operator, 'BOWLING', '07', 'seat: "Lia", label: "Lane 7", requestId: "g"');
  const seat = await again();
  expect(await again()).toEqual(seat);
  const fields = 'id kind label role person { name } game place seat grantedBy';
  const none = {
    label: null,
    role: null,
    person: null,
    game: null,
    place: null,
    seat: null,
    grantedBy: null,
  };
  expect((await ask(operator, `grants(first: 3) { nodes { ${fields} } }`)).nodes).toEqual([
    { ...none, id: seat.id, kind: 'GAME', label: 'Lane 7', game: 'BOWLING', place: '7', seat: 'Lia' },
    { ...none, id: link.id, kind: 'PERSON', person: { name: 'Lia' }, grantedBy: desk.id },
    { ...none, id: desk.id, kind: 'ROLE', label: 'Friday', role: 'DESK' },
  ]);
  expect(await listed(`person: "${person}"`)).toEqual([link.id]);
  expect(await ask(server.as(seat.token), 'server { grant { seat place } }')).toEqual({
    grant: { seat: 'Lia', place: '7' },
  });

  const brief = await grantRole(operator, 'READER', 'expiresInSeconds: 1');
  const screen = server.as(brief.token).follow('subscription { signedIn }');
  await expect(screen.until(() => false)).rejects.toMatchObject({ details: { reason: 'expired' } });
  expect(await listed('kind: ROLE')).not.toContain(brief.id);
  await other.restart({ PLACAR_API_KEY: 'a-new-key' });
  expect(await ask(other.as('a-new-key'), 'grants { nodes { id } }')).toEqual({ nodes: [] });
  await other.restart({ PLACAR_API_KEY: key });
});

test('an invitation lets in as many as its cap on any number of nodes, and a repeat gives the link again', async () => {
  const { id, token } = await grantRole(operator, 'INVITATION', 'cap: 3');
  const field = (secret, name = 'Nina') =>
    `register(name: "${name}", requestId: "${secret}") { person { id } grant { token } }`;
  const poster = server.as(token);
  expect(await refusalOf(poster, field('short'))).toBe('BAD_USER_INPUT');
  expect(await refusalOf(poster, field(randomUUID(), ' '))).toBe('BAD_USER_INPUT');
  const secret = randomUUID();
  const [first, twin] = await Promise.all(
    [poster, other.as(token)].map((each) => change(each, field(secret))),
  );
  expect(twin).toEqual(first);
  expect(await refusalOf(poster, field(secret, 'Other'))).toBe('REQUEST_ID_REUSED');

  const crowd = [server, other, server, other, server].map((node) =>
    node.as(token).post(`mutation { ${field(randomUUID())} }`),
  );
  const reasons = (await Promise.all(crowd)).map(
    ({ errors }) => errors?.[0].extensions.details.reason ?? 'in',
  );
  expect(reasons.sort()).toEqual(['in', 'in', ...Array(3).fill('invitation-full')]);
  expect(await change(poster, field(secret))).toEqual(first);
  expect((await ask(operator, 'people(search: "nina") { nodes { id } }')).nodes).toHaveLength(3);
  expect(await ask(poster, 'server { grant { cap registered } }')).toEqual({
    grant: { cap: 3, registered: 3 },
  });
  expect(await exported(server.databaseUrl)).not.toContain(secret);

  await revoke(id);
  expect(await ask(server.as(first.grant.token), 'server { person { id name } }')).toEqual({
    person: { id: first.person.id, name: 'Nina' },
  });
});

test("a personal link follows a merge, and beside a party's link it names its own person and no other", async () => {
  const [keep, drop, bia] = await Promise.all(
    ['Ana', 'Ana', 'Bia'].map((name) => createPerson(operator, name, 'a note')),
  );
  const [{ token }, { id: party }] = [
    await grantPerson(operator, drop),
    await openLane(operator, 'p', { name: 'Cai' }),
  ];
  const match = await createMatch(operator, { person: keep });
  const offer = `offerDraw(match: "${match}", side: BLACK) { drawOfferedBy }`;
  expect(await refusalOf(other.as(token), offer)).toBe('FORBIDDEN person');
  await change(operator, `mergePeople(keep: "${keep}", drop: "${drop}") { id }`);
  await until(async () => !(await other.as(token).post(`mutation { ${offer} }`)).errors);
  expect(await ask(other.as(token), 'server { person { id note } }')).toEqual({
    person: { id: keep, note: 'a note' },
  });

  const partyLink = (await grantGame(operator, 'BOWLING', party)).token;
  const both = server.as(`${partyLink}, ${token}`);
  const add = (person) => `addBowler(alley: "p", bowler: { name: "Ana", person: "${person}" }) { id }`;
  expect(await refusalOf(server.as(token), add(keep))).toBe('FORBIDDEN person');
  expect(await refusalOf(both, add(bia))).toBe('FORBIDDEN naming');
  await change(both, add(keep));
  await change(server.as(token), 'roll(alley: "p", name: "Ana", pins: 3) { accepted }');
  await change(both, 'updateBowler(alley: "p", name: "Ana", changes: { person: null }) { id }');
  expect(await refusalOf(server.as(token), 'scoreboard(alley: "p") { id }', 'query')).toBe(
    'FORBIDDEN person',
  );
  for (const pair of [
    `${token},${partyLink}`,
    `${partyLink},${partyLink}`,
    `${partyLink},${token},${token}`,
    `${key},${token}`,
  ])
    expect(await standing(server, pair)).toBe('UNAUTHENTICATED wrong');
});

test("a name that the desk has locked stays, through the next game too, and a party's link keeps a member name", async () => {
  const { id } = await openLane(operator, 'l', { name: 'Rude', member: 'Regular' });
  const party = server.as((await grantGame(operator, 'BOWLING', id)).token);
  const update = (name, changes) =>
    `updateBowler(alley: "l", name: "${name}", changes: { ${changes} }) { players { nameLocked } }`;
  await change(operator, update('Rude', 'name: "Player 1", nameLocked: true'));
  await change(party, 'nextGame(alley: "l") { id }');
  expect(await refusalOf(party, update('Player 1', 'name: "Rude"'))).toBe('FORBIDDEN name-locked');
  const reassign = 'reassignBalls(alley: "l", from: "Player 1", to: "Rude", balls: 1) { id }';
  expect(await refusalOf(party, reassign)).toBe('FORBIDDEN name-locked');
  expect(await refusalOf(party, update('Player 1', 'nameLocked: null'))).toBe('FORBIDDEN lock');
  expect(await refusalOf(party, update('Player 1', 'member: "Another"'))).toBe('FORBIDDEN member');
  const whole = 'name: "Player 1", member: "Regular", handicap: 5';
  expect(await change(party, update('Player 1', whole))).toEqual({ players: [{ nameLocked: true }] });
  await change(operator, update('Player 1', 'nameLocked: false'));
  expect(await change(party, update('Player 1', 'name: "Polite"'))).toEqual({
    players: [{ nameLocked: false }],
  });
});

test('with private history, a match that has just ended stays on its screens, and a note is never public', async () => {
  await other.restart({ PLACAR_PRIVATE: 'false', PLACAR_PRIVATE_HISTORY: 'true' });
  const person = await createPerson(operator, 'Noa', 'a child');
  const match = await createMatch(operator, { person });
  await change(operator, `resign(match: "${match}", side: BLACK) { id }`);
  expect(await ask(other, `match(id: "${match}") { result }`)).toEqual({ result: 'WHITE_WON' });
  await changeEvent(server.databaseUrl, `checkers:${match}`, 2, {
    $set: { at: new Date(Date.now() - 11 * 60_000) },
  });
  await other.restart();
  expect(await refusalOf(other, `match(id: "${match}") { result }`, 'query')).toBe('UNAUTHENTICATED missing');
  expect(
    await ask(other.as((await grantPerson(operator, person)).token), `match(id: "${match}") { id }`),
  ).toEqual({ id: match });
  await other.restart({ PLACAR_PRIVATE_HISTORY: 'false' });
  expect(await ask(other, `person(id: "${person}") { name note }`)).toEqual({ name: 'Noa', note: null });
});

test('with private history, the list of tournaments has those in play, and for a member their own too', async () => {
  await other.restart({ PLACAR_PRIVATE_HISTORY: '' });
  const [ana, bia] = [await createPerson(operator, 'Ana'), await createPerson(operator, 'Bia')];
  for (const id of ['old', 'just-over', 'in-play']) {
    const at = `tournament: "${id}"`;
    await change(
      operator,
      `createTournament(id: "${id}", name: "T", system: ROUND_ROBIN, variant: HOUSE, overTheBoard: true) { id }`,
    );
    for (const entrant of [`person: "${ana}"`, 'name: "Guest"'])
      await change(operator, `addEntrant(${at}, entrant: { ${entrant} }) { id }`);
    await change(operator, `pairRound(${at}, round: 1) { id }`);
    if (id !== 'in-play')
      await change(operator, `setBoardResult(${at}, round: 1, board: 1, result: DRAW) { id }`);
  }
  await withDatabase(server.databaseUrl, (db) =>
    db.collection('tournaments').updateOne({ _id: 'old' }, { $inc: { pastAt: -3601_000 } }),
  );
  const seenBy = async (client) =>
    (await ask(client, 'tournaments { nodes { id } }')).nodes.map(({ id }) => id);
  const [entrant, member] = [
    (await grantPerson(operator, ana)).token,
    (await grantPerson(operator, bia)).token,
  ];
  for (const client of [other, other.as(member)])
    expect(await seenBy(client)).toEqual(['in-play', 'just-over']);
  for (const client of [other.as(entrant), other.as(key), server.as(entrant)])
    expect(await seenBy(client)).toEqual(['in-play', 'just-over', 'old']);
  expect(await seenBy(server.as(member))).toEqual([]);
});

test('a member may ask the computer, or start a match with it, except while a rated match of theirs is in play', async () => {
  const [ana, bia] = [await createPerson(operator, 'Ana'), await createPerson(operator, 'Bia')];
  const member = server.as((await grantPerson(operator, ana)).token);
  const hint = 'position(variant: HOUSE) { bestMove(level: 1) { to } }';
  const practice = `createMatch(black: { person: "${ana}" }, white: { bot: 1 }) { id }`;
  await createMatch(operator, { person: ana }, { person: bia });
  expect(await ask(member, hint)).toEqual({ bestMove: { to: expect.any(String) } });
  const challenge = await change(member, 'challenge(variant: HOUSE, rated: true) { id }');
  const { id: rated } = await change(
    operator,
    `acceptChallenge(id: "${challenge.id}", person: "${bia}") { id }`,
  );
  expect(await ask(member, 'mayAskComputer')).toBe(false);
  expect(await refusalOf(member, hint, 'query')).toBe('FORBIDDEN in-match');
  for (const call of [practice, practice.replace('bot: 1 }', 'engine: "Scan" }, variant: INTERNATIONAL')])
    expect(await refusalOf(member, call)).toBe('FORBIDDEN in-match');
  await change(operator, `adjudicate(match: "${rated}", result: NO_RESULT) { id }`);
  expect(await ask(member, 'mayAskComputer')).toBe(true);
  await change(member, practice);

  await change(
    operator,
    'createTournament(id: "hints", name: "T", system: ROUND_ROBIN, variant: HOUSE) { id }',
  );
  for (const person of [ana, bia])
    await change(operator, `addEntrant(tournament: "hints", entrant: { person: "${person}" }) { id }`);
  for (const step of ['pairRound(round: 1', 'startRound('])
    await change(operator, `${step} tournament: "hints") { id }`);
  expect(await refusalOf(member, hint, 'query')).toBe('FORBIDDEN in-match');
  await other.restart({ PLACAR_PRIVATE_HINTS: 'false' });
  expect(await ask(other, 'mayAskComputer')).toBe(true);
});

test("with a tournament's match in play, a member neither moves in a casual one against the computer nor gets its rematch", async () => {
  const [ana, bia] = [await createPerson(operator, 'Ana'), await createPerson(operator, 'Bia')];
  const member = server.as((await grantPerson(operator, ana)).token);
  const against = (white) => createMatch(operator, { person: ana }, white);
  const [begun, fresh, old] = await Promise.all([1, 2, 3].map(() => against({ bot: 1 })));
  const friendly = await against({ person: bia });
  const move = (id, more = '') =>
    `move(match: "${id}", side: BLACK, from: "c3", to: "d4" ${more}) { move { to } }`;
  await change(member, move(begun, 'requestId: "early"'));
  await change(member, `resign(match: "${old}", side: BLACK) { id }`);
  const open = await openTournament(operator, {
    system: 'ROUND_ROBIN',
    rounds: undefined,
    variant: 'HOUSE',
    entrants: [{ bot: 1 }, { person: ana }],
  });
  const [board] = await open.start();

  const rematch = `offerRematch(match: "${old}", side: BLACK) { id }`;
  for (const call of [move(fresh), move(fresh.toUpperCase(), 'requestId: "late"'), rematch])
    expect(await refusalOf(member, call)).toBe('FORBIDDEN in-match');
  const body = { 'Turno do jogador': 'p', 'Movimento de': 'c3', 'Movimento para': 'd4' };
  expect(await member.rest('POST', `/game/move/${fresh}`, body)).toMatchObject({
    status: 403,
    body: { Erro: expect.stringContaining('torneio') },
  });
  expect(await change(member, move(begun, 'requestId: "early"'))).toEqual({ move: { to: 'd4' } });
  expect(await refusalOf(member, move(begun, 'requestId: "early"').replace('"c3"', '"c5"'))).toMatch(
    'REQUEST_ID_REUSED',
  );
  await change(member, move(friendly));
  await until(async () => {
    const { turn, black } = await matchOf(operator, board, 'turn black { bot }');
    return turn === (black.bot ? 'WHITE' : 'BLACK');
  });
  await playMoves(member, board, 1);
  await change(member, `resign(match: "${begun}", side: BLACK) { id }`);

  await change(operator, `adjudicate(match: "${board}", result: DRAW) { id }`);
  for (const call of [move(fresh), rematch]) await change(member, call);
});

test('every new name has to be legible, while one that is stored plays on, is saved, and can be changed', async () => {
  const bad = 'Ana \u202esaB';
  for (const call of [
    'createPerson(name: NAME) { id }',
    'openLane(alley: "n", players: [{ name: "Ana", team: NAME }]) { id }',
    'roll(alley: "n", name: NAME, pins: 1) { accepted }',
    'createMatch(black: { name: NAME }) { id }',
    'createTournament(id: "n", name: NAME, system: SWISS, variant: HOUSE) { id }',
    'createLeague(id: "n", name: NAME, rules: { teamSize: 1 }, teams: [], weeks: 1) { id }',
    'createCharacter(name: NAME) { id }',
    'grantRole(role: READER, label: NAME) { id }',
  ])
    expect([call, await refusalOf(operator, call.replace('NAME', `"${bad}"`))]).toEqual([
      call,
      'BAD_USER_INPUT unreadable-name',
    ]);

  await openLane(operator, 'n', { name: 'First' }, { name: 'Second' });
  const [{ data }] = await withDatabase(server.databaseUrl, (db) =>
    db
      .collection('events')
      .find({ _id: /^bowling:n\// })
      .toArray(),
  );
  await changeEvent(server.databaseUrl, 'bowling:n', 1, {
    $set: { data: data.replace('First', bad).replace('Second', 'B\u200bia') },
  });
  await other.restart();
  const desk = other.as(key);
  for (const name of [bad, 'B\u200bia', 'Bia'])
    await change(desk, `roll(alley: "n", name: "${name}", pins: 1) { accepted }`);
  const save = (name) =>
    change(
      desk,
      `updateBowler(alley: "n", name: "${bad}", changes: { name: "${name}", handicap: 5 }) { players { name total } }`,
    );
  expect((await save(bad)).players.map(({ name }) => name)).toEqual([bad, 'B\u200bia']);
  expect((await save('Ana')).players[0].name).toBe('Ana');
});

test("with private history, an arena's earlier rounds are for staff", async () => {
  await change(operator, 'setArenaRules(arena: "past", rules: {}) { id }');
  for (const step of [
    'createCharacter(name: "Old"',
    'clearArena(',
    'createCharacter(name: "New"',
    'newArenaRound(',
  ])
    await change(operator, `${step} arena: "past") { __typename }`);
  const { token } = await change(operator, 'grantEntry(arena: "past") { token }');
  const seenBy = async (client) =>
    (await ask(client, 'events(game: RPG, id: "past") { version }')).map(({ version }) => version);
  for (const client of [other, other.as(token)]) expect(await seenBy(client)).toEqual([5]);
  expect(await seenBy(other.as(key))).toEqual([1, 2, 3, 4, 5]);
});

test("a sheet that is renamed is a guest's, unless someone who may names its person again", async () => {
  const ana = await createPerson(operator, 'Ana');
  const { id } = await openLane(operator, 'renamed', { name: 'Ana', person: ana, member: 'Ana Lima' });
  const party = server.as((await grantGame(operator, 'BOWLING', id)).token);
  const rename = (from, to, more = '') =>
    `updateBowler(alley: "renamed", name: "${from}", changes: { name: "${to}" ${more} }) { players { person member } }`;
  const hers = { players: [{ person: ana, member: 'Ana Lima' }] };
  expect(await change(operator, rename('Ana', 'Aninha', `person: "${ana}"`))).toEqual(hers);
  expect(await change(party, rename('Aninha', ' ANINHA'))).toEqual(hers);
  expect(await refusalOf(party, rename('Aninha', 'Rui', `person: "${ana}"`))).toBe('FORBIDDEN naming');
  expect(await refusalOf(party, rename('Aninha', 'Rui', 'member: "Ana Lima"'))).toBe('FORBIDDEN member');
  expect(await change(party, rename('Aninha', 'Rui'))).toEqual({ players: [{ person: null, member: null }] });
});

test('a person disowns a game that a stranger bowled in their name, and can take that back', async () => {
  const [ana, rui] = [await createPerson(operator, 'Ana'), await createPerson(operator, 'Rui')];
  const [she, he] = await Promise.all(
    [ana, rui].map(async (id) => server.as((await grantPerson(operator, id)).token)),
  );
  await openLane(operator, 'disowned', { name: 'Anita', person: ana });
  const games = [];
  for (const pins of [4, 2, 1]) {
    if (games.length > 0) await change(operator, 'nextGame(alley: "disowned") { id }');
    await bowl(operator, 'disowned', 'Anita', pins);
    games.push((await ask(operator, 'scoreboard(alley: "disowned") { players { id } }')).players[0].id);
  }
  const [own, past, live] = games;
  const disown = (id, more = '') => `disownGame(id: "${id}" ${more}) { disowned counts }`;
  const record = async () => {
    const fields =
      'bowlerStats { average } own: bowlingGames { nodes { id } } not: bowlingGames(disowned: true) { nodes { id } }';
    const found = await ask(she, `person(id: "${ana}") { ${fields} }`);
    return [
      found.bowlerStats.average,
      ...[found.own, found.not].map(({ nodes }) => nodes.map(({ id }) => id)),
    ];
  };

  expect(await refusalOf(he, disown(past))).toBe('FORBIDDEN operator');
  expect(await change(she, disown(past, 'requestId: "once"'))).toEqual({ disowned: true, counts: false });
  await change(operator, disown(live));
  expect(await record()).toEqual([80, [own], [live, past]]);
  expect(await ask(operator, 'bowlerStats(name: "Anita") { games }')).toEqual({ games: 1 });
  expect(await change(operator, 'nextGame(alley: "disowned") { players { person } }')).toEqual({
    players: [{ person: null }],
  });

  await change(she, disown(past, 'disowned: false'));
  await change(she, disown(past, 'requestId: "once"'));
  expect(await record()).toEqual([60, [past, own], [live]]);
  expect(await change(operator, `giveGame(id: "${live}", person: "${rui}") { counts }`)).toEqual({
    counts: true,
  });
  expect(await refusalOf(she, disown(live, 'disowned: false'))).toBe('FORBIDDEN operator');
  await change(operator, `giveGame(id: "${own}") { id }`);
  expect(await refusalOf(operator, disown(own))).toBe('BAD_USER_INPUT guest');

  const feed = operator.follow('subscription { results(after: 0) { type data } }');
  const told = () =>
    feed.seen.flatMap(({ results: { type, data } }) =>
      games.includes(data.game) ? `${type.slice(11)} ${data.total}` : [],
    );
  await until(() => told().length === 7);
  expect(told().slice(3)).toEqual(['Withdrawn 40', 'Withdrawn 20', 'Finished 40', 'Finished 20']);
});

test('where a revocation cannot be read, no token is taken and the key still is', async () => {
  const { token } = await grantRole(operator, 'DESK');
  await changeEvent(server.databaseUrl, 'notice:all', 1, { $set: { data: '{' } });
  const node = await startServer({
    ...settings,
    DATABASE_URL: server.databaseUrl,
    PLACAR_LOG_LEVEL: 'silent',
  });
  expect(await standing(node, token)).toBe('UNAVAILABLE unreadable');
  expect(await ask(node.as(key), 'server { caller }')).toEqual({ caller: 'OPERATOR' });
  await node.stop();
});
