import { randomUUID } from 'node:crypto';
import { lobbyKind } from '../../src/games/checkers/lobby/kind.ts';
import { mutate, mutation, refused } from '../league/calls.ts';
import { ask, erased, key } from '../people/calls.ts';
import { useServer } from '../support/server.ts';
import { until } from '../support/until.ts';
import { matchOf, member } from './calls.ts';

const server = useServer({ PLACAR_API_KEY: key });
const operator = server.as(key);
const members = (...names) => Promise.all(names.map((name) => member(operator, name)));
const challenge = (client, more = {}) => mutate(client, 'challenge', { variant: 'ENGLISH', ...more }, 'id');
const isShown = async (client, { id }) =>
  (await ask(client, 'challenges { id }')).some((each) => each.id === id);
const lobby =
  'subscription { lobby { challenges { id by { name } } accepted { id match side opponent { name } } } }';

test("of several who accept at once one gets the match, on the challenge's terms, and the challenger's screen is told", async () => {
  const [ana, ...others] = await members('Ana', 'Bia', 'Cai', 'Dan');
  const [screen, wall] = [ana.follow(lobby), server.follow(lobby)];
  const { id } = await challenge(ana, {
    side: 'WHITE',
    rated: true,
    clock: { initialSeconds: 180, incrementSeconds: 2 },
  });
  await wall.until((data) => data.lobby.challenges.some((each) => each.id === id));
  // Each member has request ids of their own.
  const call = { id, requestId: '1' };
  const answers = await Promise.all(
    others.map((each) => each.post(mutation('acceptChallenge', call, 'id'), call)),
  );
  expect(answers.map(({ errors }) => errors?.[0].extensions.code).sort()).toEqual([
    'STALE',
    'STALE',
    undefined,
  ]);
  const winner = others[answers.findIndex(({ data }) => data)];
  const match = await mutate(
    winner,
    'acceptChallenge',
    call,
    'id rated black { person name } white { person } clock { blackMs }',
  );
  expect(match).toMatchObject({
    rated: true,
    black: { person: winner.id },
    white: { person: ana.id },
    clock: { blackMs: 180_000 },
  });
  expect(await mutate(winner, 'acceptChallenge', { id }, 'id')).toEqual({ id: match.id });
  expect((await screen.until((data) => data.lobby.accepted.length > 0)).lobby.accepted).toEqual([
    { id, match: match.id, side: 'WHITE', opponent: { name: match.black.name } },
  ]);
  expect((await wall.until((data) => data.lobby.challenges.length === 0)).lobby.accepted).toEqual([]);
  expect(await ask(ana, `playableSides(match: "${match.id}")`)).toEqual(['WHITE']);
  expect((await ask(ana, `person(id: "${ana.id}") { matches { nodes { id } } }`)).matches.nodes).toHaveLength(
    1,
  );
  expect(await refused(ana, 'cancelChallenge', { id })).toBe('STALE challenge-taken');
  for (const name of ['offerTakeback', 'abortMatch'])
    expect(await refused(ana, name, { match: match.id, side: 'WHITE' })).toBe('FORBIDDEN rated');
});

test('a challenge to one person is shown to those two and staff, and only that person accepts or declines it', async () => {
  const [ana, bia, cai] = await members('Ana', 'Bia', 'Cai');
  const made = await challenge(ana, { opponent: bia.id });
  expect(await Promise.all([ana, bia, operator, cai, server].map((each) => isShown(each, made)))).toEqual([
    true,
    true,
    true,
    false,
    false,
  ]);
  const screens = await Promise.all([bia, cai].map((each) => each.follow(lobby).next()));
  expect(screens.map((data) => data.lobby.challenges.length)).toEqual([1, 0]);
  for (const name of ['acceptChallenge', 'cancelChallenge'])
    expect(await refused(cai, name, made)).toBe('FORBIDDEN others-challenge');
  expect(await refused(ana, 'acceptChallenge', made)).toBe('BAD_USER_INPUT same-person');
  expect(await refused(cai, 'acceptChallenge', { ...made, person: bia.id })).toBe('FORBIDDEN naming');
  expect(
    await bia.call(
      `mutation { first: cancelChallenge(id: "${made.id}") again: cancelChallenge(id: "${made.id}") }`,
    ),
  ).toEqual({ first: true, again: false });
  expect(await refused(bia, 'acceptChallenge', made)).toBe('NOT_FOUND no-challenge');
});

test('only its challenger is told of a declined challenge, until they make another', async () => {
  const [ana, bia] = await members('Ana', 'Bia');
  const ended = async (client) =>
    (await client.follow('subscription { lobby { ended { id ending } } }').next()).lobby.ended;
  const [declined, cancelled] = [
    await challenge(ana, { opponent: bia.id }),
    await challenge(ana, { opponent: bia.id }),
  ];
  await mutate(bia, 'cancelChallenge', declined);
  await mutate(ana, 'cancelChallenge', cancelled);
  expect(await Promise.all([ana, bia, server].map(ended))).toEqual([
    [{ ...declined, ending: 'DECLINED' }],
    [],
    [],
  ]);
  const next = await challenge(ana);
  expect(await ended(ana)).toEqual([]);
  await mutate(ana, 'cancelChallenge', next);
});

test('a member is shown those whom they have played, by their present names, and nobody else', async () => {
  const [ana, bia, cai] = await members('Ana', 'Bia', 'Cai');
  for (const [black, white] of [
    [ana, bia],
    [bia, ana],
    [bia, cai],
  ])
    await mutate(operator, 'createMatch', { black: { person: black.id }, white: { person: white.id } });
  await mutate(operator, 'updatePerson', { id: bia.id, name: 'Beatriz' });
  const opponents = (fields) => `person(id: "${ana.id}") { opponents { ${fields} } }`;
  expect(await ask(ana, opponents('name'))).toEqual({ opponents: [{ name: 'Beatriz' }] });
  expect((await ana.refusal(`{ ${opponents('matchesInPlay { id }')} }`)).code).toBe('FORBIDDEN');
});

test('a person has three open challenges at most, a repeat is not another, and an erasure takes them off', async () => {
  const [ana, bia] = await members('Ana', 'Bia');
  const first = await challenge(ana, { requestId: 'a' });
  await Promise.all([challenge(ana), challenge(operator, { person: ana.id })]);
  expect(await challenge(ana, { requestId: 'a' })).toEqual(first);
  expect(await refused(ana, 'challenge', { variant: 'HOUSE' })).toBe('LIMIT_EXCEEDED own-challenges');
  expect(await refused(operator, 'challenge', { variant: 'HOUSE' })).toBe('FORBIDDEN no-member');
  expect(await refused(bia, 'challenge', { variant: 'HOUSE', opponent: randomUUID() })).toBe(
    'NOT_FOUND no-person',
  );
  await erased(operator, `erasePerson(id: "${ana.id}")`);
  expect([await isShown(bia, first), await refused(bia, 'acceptChallenge', first)]).toEqual([
    false,
    'NOT_FOUND no-challenge',
  ]);
});

test('a rematch changes the sides, keeps the terms, and is made once', async () => {
  const [ana, bia] = await members('Ana', 'Bia');
  const { id } = await mutate(
    bia,
    'acceptChallenge',
    await challenge(ana, { side: 'BLACK', rated: true }),
    'id',
  );
  await mutate(ana, 'resign', { match: id, side: 'BLACK' });
  const offer = (client, side) =>
    mutate(client, 'offerRematch', { match: id, side }, 'rematch rematchOfferedBy');
  expect(await offer(ana, 'BLACK')).toEqual({ rematch: null, rematchOfferedBy: 'BLACK' });
  const [{ rematch }, again] = await Promise.all([offer(bia, 'WHITE'), offer(bia, 'WHITE')]);
  expect(again.rematch).toBe(rematch);
  expect(await matchOf(ana, rematch, 'rematchOf rated variant white { name }')).toEqual({
    rematchOf: id,
    rated: true,
    variant: 'ENGLISH',
    white: { name: 'Ana' },
  });
});

test("of two challenges accepted at once one starts a match, which ends both players' others", async () => {
  const [ana, bia, cai] = await members('Ana', 'Bia', 'Cai');
  const offers = [await challenge(ana), await challenge(ana)];
  const others = [await challenge(bia), await challenge(cai)];
  const answers = await Promise.allSettled(
    [bia, cai].map((each, index) => mutate(each, 'acceptChallenge', offers[index], 'id')),
  );
  const won = answers.map(({ status }) => status === 'fulfilled');
  expect(won.toSorted()).toEqual([false, true]);
  expect(await Promise.all(others.map((each) => isShown(operator, each)))).toEqual(won.map((each) => !each));
  expect(await ask(ana, `person(id: "${ana.id}") { matchesInPlay { id } }`)).toEqual({
    matchesInPlay: answers.flatMap(({ value }) => value ?? []),
  });
});

test('a match that is made directly or as a rematch ends challenges too, and an offer of a rematch lapses with another match', async () => {
  const [ana, bia] = await members('Ana', 'Bia');
  const setUp = { black: { person: ana.id }, white: { person: bia.id } };
  const first = await challenge(ana);
  const { id: match } = await mutate(operator, 'createMatch', setUp, 'id');
  expect(await isShown(operator, first)).toBe(false);

  await mutate(ana, 'resign', { match, side: 'BLACK' });
  const offer = (client, side) => mutate(client, 'offerRematch', { match, side }, 'rematch rematchOfferedBy');
  await offer(ana, 'BLACK');
  await mutate(ana, 'createMatch', { black: { person: ana.id } });
  expect(await offer(bia, 'WHITE')).toEqual({ rematch: null, rematchOfferedBy: 'WHITE' });
  const second = await challenge(bia);
  expect((await offer(ana, 'BLACK')).rematch).toEqual(expect.any(String));
  expect(await isShown(operator, second)).toBe(false);
});

test('a repeat of createMatch leaves the challenges that were made since', async () => {
  const [ana] = await members('Ana');
  const setUp = { black: { person: ana.id }, requestId: randomUUID() };
  const { createdAt } = await mutate(operator, 'createMatch', setUp, 'createdAt');
  await until(async () => (await ask(operator, 'now')) > createdAt);
  const later = await challenge(ana);
  await mutate(operator, 'createMatch', setUp);
  expect(await isShown(operator, later)).toBe(true);
});

test.each(['Date', 'Event', 'event', 'Round'])('only staff give a match the tag %s', async (name) => {
  const [ana] = await members('Ana');
  const setUp = { black: { person: ana.id }, tags: [{ name, value: '2999.01.01' }] };
  expect(await refused(ana, 'createMatch', setUp)).toBe('FORBIDDEN operator');
  await mutate(operator, 'createMatch', setUp);
  await mutate(ana, 'createMatch', { ...setUp, tags: [{ name: 'Opening', value: 'Old Fourteenth' }] });
});

describe('on the rules alone', () => {
  const minute = 60_000;
  function open() {
    let state = lobbyKind.initial('all');
    const send = (command, at) => {
      const event = lobbyKind.decide(
        state,
        { formerIds: [], ...command },
        { at, version: 0, newId: randomUUID },
      );
      if (event?.type) state = lobbyKind.evolve(state, event, { at, version: 0 });
      return event;
    };
    return {
      send,
      ended: () => state.ended.map((each) => each.ended.how),
      count: () => state.challenges.length,
      make: (person, at = 0) => send({ type: 'challenge', person, variant: 'HOUSE' }, at),
    };
  }

  test('a challenge lapses after 30 minutes, whether or not its task has run', () => {
    const { send, make, count, ended } = open();
    const event = make('ana');
    expect(lobbyKind.tasks({ event })[0].task.dueAt).toBe(30 * minute);
    expect(send({ type: 'lapse', id: event.id }, 30 * minute - 1)).toBeNull();
    expect(send({ type: 'accept', id: event.id, person: 'bia' }, 30 * minute).code).toBe('NOT_FOUND');
    expect([send({ type: 'lapse', id: event.id }, 30 * minute).type, count()]).toEqual([
      'ChallengeLapsed',
      0,
    ]);
    expect(ended()).toEqual(['LAPSED']);
  });

  test('the lot gives both sides, and the lobby stays bounded however many are made and accepted', () => {
    const { send, make, count } = open();
    const drawn = Array.from({ length: 500 }, () => {
      const { id } = make('ana');
      return [send({ type: 'accept', id, person: 'bia' }, 0).side, send({ type: 'matchMade', id }, 0)][0];
    });
    expect([new Set(drawn).size, count()]).toEqual([2, 200]);
    const made = Array.from({ length: 201 }, (_, index) => make(`p${index}`));
    expect(made.findIndex(({ code }) => code === 'LIMIT_EXCEEDED')).toBe(200);
  });
});
