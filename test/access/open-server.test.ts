import { once } from 'node:events';
import { request } from 'node:http';
import WebSocket from 'ws';
import { readConfig } from '../../src/config.ts';
import { checkExposure, forwardingRefusal } from '../../src/server/gate/exposure.ts';
import { GrantDocument, ReadScoreboardDocument } from '../generated/graphql.ts';
import { useServer } from '../support/server.ts';

/** fetch does not let a caller set Host or Sec-Fetch-Site. */
async function send(server, method, path, headers, body = undefined) {
  const [response] = await once(request(server.url + path, { method, headers }).end(body), 'response');
  response.resume();
  return response;
}

const browser = { 'user-agent': 'Mozilla/5.0 (X11; Linux x86_64)', 'accept-language': 'pt-BR' };

describe('an open server', () => {
  const server = useServer({
    PLACAR_ORIGINS: 'https://club.example',
    PLACAR_PUBLIC_URL: 'https://placar.example/',
  });
  const newGame = async (headers) => (await send(server, 'GET', '/game/newgame', headers)).statusCode;

  test.each([
    ['a script on another site', { origin: 'https://other.example' }],
    ['a sandboxed frame', { origin: 'null' }],
    ['a page on another port', { origin: 'http://127.0.0.1:1' }],
    ['an image or a link', { ...browser, 'sec-fetch-site': 'cross-site' }],
    ['an image over plain HTTP', { ...browser, referer: 'http://other.example/' }],
    ['an image that hides where it is', browser],
    [
      'a rebound name',
      { host: 'other.example', origin: 'http://other.example', 'sec-fetch-site': 'same-origin' },
    ],
  ])('lets %s write nothing', async (_name, headers) => {
    const json = { ...headers, 'content-type': 'application/json' };
    expect(await newGame(headers)).toBe(403);
    expect((await send(server, 'POST', '/game/x/score', headers, '{"name":"Ana","pins":1}')).statusCode).toBe(
      403,
    );
    expect(
      (await send(server, 'POST', '/graphql', json, '{"query":"mutation { createMatch { id } }"}'))
        .statusCode,
    ).toBe(403);
    expect(await server.call('{ matches { nodes { id } } scoreboard(alley: "x") { id } }')).toEqual({
      matches: { nodes: [] },
      scoreboard: null,
    });
  });

  test('gives no socket to another site', async () => {
    const socket = new WebSocket(`${server.url.replace('http', 'ws')}/graphql`, 'graphql-transport-ws', {
      origin: 'https://other.example',
    });
    expect((await once(socket, 'error'))[0].message).toMatch(/403/);
  });

  test.each([
    ['curl', {}],
    ['PowerShell', { 'user-agent': 'Mozilla/5.0 (Windows NT; Windows NT 10.0) WindowsPowerShell/5.1' }],
    ['the address bar', { ...browser, 'sec-fetch-site': 'none' }],
    ['a listed origin', { ...browser, origin: 'https://club.example', 'sec-fetch-site': 'cross-site' }],
    ['its own page behind a proxy', { ...browser, host: 'placar.example', origin: 'https://placar.example' }],
  ])('lets %s write', async (_name, headers) => {
    expect(await newGame(headers)).toBe(200);
  });

  test('lets a link from another site read, and a listed origin see the reply', async () => {
    expect(
      (await send(server, 'GET', '/game', { ...browser, 'sec-fetch-site': 'cross-site' })).statusCode,
    ).toBe(200);
    const preflight = await send(server, 'OPTIONS', '/graphql', {
      origin: 'https://club.example',
      'access-control-request-method': 'POST',
    });
    expect(preflight.headers['access-control-allow-origin']).toBe('https://club.example');
  });

  test.each(['x-forwarded-for', 'x-forwarded-proto', 'x-real-ip', 'forwarded', 'via'])(
    'refuses what a proxy has marked with %s, and says what to set',
    async (header) => {
      const headers = { [header]: '192.0.2.1' };
      const cause = expect.stringMatching(new RegExp(`${header}.*PLACAR_API_KEY.*PLACAR_OPEN`));
      for (const path of ['/', '/game/1/score', '/metrics', '/openapi.json', '/graphql?query={now}']) {
        const { status, body } = await server.rest('GET', path, undefined, headers);
        expect([path, status, JSON.stringify(body)]).toEqual([path, 403, cause]);
      }
      expect(
        (await server.rest('POST', '/graphql', { query: '{ now }' }, headers)).body.errors,
      ).toMatchObject([{ message: cause, extensions: { details: { reason: 'forwarded' } } }]);
      const socket = new WebSocket(`${server.url.replace('http', 'ws')}/graphql`, 'graphql-transport-ws', {
        headers,
      });
      expect((await once(socket, 'error'))[0].message).toMatch(/403/);
      for (const probe of ['/healthz', '/readyz'])
        expect((await send(server, 'GET', probe, headers)).statusCode).toBe(200);
    },
  );

  test.each(['/', '/game', '/graphql?query={now}', '/healthz', '/metrics', '/assets/none.js', '/nothing'])(
    'sends the security headers with %s, and none that asks for HTTPS on a plain connection',
    async (path) => {
      const { headers } = await send(server, 'GET', path, {});
      expect(headers).toMatchObject({
        'x-content-type-options': 'nosniff',
        'referrer-policy': 'same-origin',
      });
      expect(headers['content-security-policy']).toMatch(/^default-src 'none';.*frame-ancestors/);
      expect(headers['content-security-policy']).not.toContain('upgrade-insecure-requests');
    },
  );

  test('grants no token', async () => {
    expect((await server.refusal(GrantDocument, { game: 'BOWLING', id: '1' })).code).toBe('FORBIDDEN');
  });
});

describe.each([
  ['is not believed by default', '', 429],
  ['from a trusted proxy tells clients apart', 'loopback', 404],
])('with a rate limit, X-Forwarded-For %s', (_name, proxies, status) => {
  const server = useServer({ PLACAR_RATE_LIMIT: '1', PLACAR_TRUST_PROXY: proxies, PLACAR_OPEN: 'true' });
  afterEach(() => jest.restoreAllMocks());

  test('and REST, HTTP and the socket share one count', async () => {
    const now = jest.spyOn(performance, 'now').mockReturnValue(performance.now());
    const socket = server.socket({ lazy: false });
    const onSocket = () => server.follow(ReadScoreboardDocument, { alley: '1' }, socket).next();
    // Four seconds' worth may come at once.
    await onSocket();
    await onSocket();
    await server.call(ReadScoreboardDocument, { alley: '1' });
    expect((await server.rest('GET', '/game/1/score')).status).toBe(404);
    expect(await server.rest('GET', '/game')).toMatchObject({
      status: 429,
      headers: { 'retry-after': '1' },
      body: { Erro: expect.any(String) },
    });
    expect((await server.refusal(ReadScoreboardDocument, { alley: '1' })).code).toBe('RATE_LIMITED');
    await expect(onSocket()).rejects.toMatchObject({ code: 'RATE_LIMITED' });
    expect(
      (await server.rest('GET', '/game/1/score', undefined, { 'x-forwarded-for': '192.0.2.1' })).status,
    ).toBe(status);
    now.mockReturnValue(performance.now() + 1001);
    expect(await onSocket()).toEqual({ scoreboard: null });
  });
});

test('beyond loopback the start needs a key or PLACAR_OPEN, and says how to make a key', () => {
  const start = (environment) => () => checkExposure(readConfig({}, environment));
  expect(start({ HOST: '0.0.0.0' })).toThrow(/randomBytes.*PLACAR_OPEN/s);
  expect(start({ PLACAR_PRIVATE: 'yes' })).toThrow(/PLACAR_PRIVATE needs/);
  for (const allowed of [
    { HOST: '::1' },
    { HOST: 'localhost' },
    { HOST: '::', PLACAR_OPEN: 'true' },
    { HOST: '::', PLACAR_API_KEY: 'k' },
  ]) {
    expect(start(allowed)).not.toThrow();
  }
});

test.each([
  ['direct', 'FORBIDDEN'],
  ['true', undefined],
])('with PLACAR_OPEN=%s a container starts, and a request through a proxy meets %s', (PLACAR_OPEN, code) => {
  const config = readConfig({}, { HOST: '0.0.0.0', PLACAR_OPEN });
  checkExposure(config);
  expect(forwardingRefusal(config, { via: '1.1 proxy' })?.code).toBe(code);
});
