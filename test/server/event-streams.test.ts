import { createClient } from 'graphql-sse';
import { once } from 'node:events';
import { get } from 'node:http';
import { change, grantGame, key } from '../people/calls.ts';
import { useServer } from '../support/server.ts';
import { until } from '../support/until.ts';

const server = useServer({ PLACAR_API_KEY: key, PLACAR_PRIVATE: 'true' });
const operator = server.as(key);
const clients = [];
afterEach(() => clients.splice(0).forEach((client) => client.dispose()));

/** Runs an operation with the stock client, and gives a way to read each result. */
function follow(query, secret = key, variables = undefined) {
  const headers = secret ? { authorization: `Bearer ${secret}` } : {};
  const client = createClient({
    url: () => `${server.url}/graphql`,
    headers,
    retryAttempts: 100,
    retry: () => new Promise((resolve) => setTimeout(resolve, 100)),
  });
  clients.push(client);
  const results = client.iterate({ query, variables });
  return async () => (await results.next()).value;
}

const board = (alley) => `subscription { scoreboard(alley: "${alley}") { players { total } } }`;
const roll = (alley, pins) => `roll(alley: "${alley}", name: "Ana", pins: ${pins}) { accepted }`;
const subscribers = async () =>
  Number(/^placar_subscribers (.*)/m.exec((await server.as(key).rest('GET', '/metrics')).body)[1]);

test('the stock client follows a lane beside a socket, calls, and goes on through a restart', async () => {
  const [next, socket] = [follow(board(1)), operator.follow(board(1))];
  expect([await next(), await socket.next()]).toEqual([{ data: { scoreboard: null } }, { scoreboard: null }]);
  expect(await follow(`mutation { ${roll(1, 3)} }`)()).toEqual({ data: { roll: { accepted: true } } });
  const shown = { scoreboard: { players: [{ total: 3 }] } };
  expect([(await next()).data, await socket.next()]).toEqual([shown, shown]);
  await server.restart();
  expect((await next()).data).toEqual(shown);
  await change(operator, roll(1, 4));
  expect((await next()).data.scoreboard.players).toEqual([{ total: 7 }]);
});

test('it has the access rules of a socket, and ends when its token is revoked', async () => {
  const { id, token } = await grantGame(operator, 'BOWLING', '2', 'readOnly: true');
  const codeOf = async (next) => (await next()).errors[0].extensions.code;
  expect(await codeOf(follow(board(2), ''))).toBe('UNAUTHENTICATED');
  expect(await codeOf(follow(board(3), token))).toBe('FORBIDDEN');
  expect(await codeOf(follow(`mutation { ${roll(2, 1)} }`, token))).toBe('FORBIDDEN');
  const next = follow(board(2), token);
  await next();
  await change(operator, `revoke(grant: "${id}")`);
  expect([(await next()).errors[0].extensions.details, await next()]).toEqual([
    { reason: 'revoked' },
    undefined,
  ]);
});

test('it has the limits of a socket, and takes no mutation by GET', async () => {
  const long = follow('subscription ($a: ID!) { scoreboard(alley: $a) { id } }', key, {
    a: 'x'.repeat(8000),
  });
  expect((await long()).errors[0].extensions.details.limit).toBe('subscriptionVariables');
  expect((await follow(`{ ${'now '.repeat(11_000)} }`)()).errors[0].extensions.details.limit).toBe('tokens');
  expect((await follow('subscription { nothing }')()).errors[0].extensions.code).toBe(
    'GRAPHQL_VALIDATION_FAILED',
  );
  const path = `/graphql?query=${encodeURIComponent(`mutation { ${roll(4, 1)} }`)}`;
  expect((await operator.rest('GET', path, undefined, { accept: 'text/event-stream' })).body).toContain(
    'has to be sent by POST',
  );
  const foreign = await operator.rest('GET', path, undefined, {
    accept: 'text/event-stream',
    origin: 'https://example.com',
  });
  expect(foreign.status).toBe(403);
});

test('a reader that stops reading is skipped ahead and not queued for, and one that leaves is forgotten', async () => {
  const many = Array.from(
    { length: 100 },
    (_, n) => `c${n}: createCharacter(arena: "big", key: "c${n}", name: "${'x'.repeat(60)}") { id }`,
  );
  await operator.call(`mutation { ${many.join(' ')} }`);
  const names = Array.from({ length: 40 }, (_, n) => `n${n}: name`).join(' ');
  const query = encodeURIComponent(`subscription { arena(id: "big") { characters { ${names} } version } }`);
  const headers = { accept: 'text/event-stream', authorization: `Bearer ${key}` };
  const [response] = await once(get(`${server.url}/graphql?query=${query}`, { headers }), 'response');
  await until(async () => (await subscribers()) === 1);
  for (let x = 1; x <= 200; x++)
    await change(operator, `moveCharacter(arena: "big", character: "c0", to: { x: ${x}, y: 0 }) { id }`);
  let text = '';
  for await (const part of response) if ((text += part).slice(-100).includes('"version":300}')) break;
  expect(text.match(/^event: next/gm).length).toBeLessThan(100);
  await until(async () => (await subscribers()) === 0);
});
