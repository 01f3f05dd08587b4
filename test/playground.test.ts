import { buildSchema, parse, validate } from 'graphql';
import { readFileSync } from 'node:fs';
import { examplesFor } from '../src/web/playground/examples.ts';
import { operationIn } from '../src/web/playground/operation.ts';
import { useServer } from './support/server.ts';

const server = useServer();
const schema = buildSchema(readFileSync(new URL('../schema.graphql', import.meta.url), 'utf8'));
const browser = { accept: 'text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8' };
const get = (path, headers = {}) => fetch(new URL(path, server.url), { headers });

describe('the page', () => {
  test('is served to a browser, with a policy that keeps it on its own origin', async () => {
    const response = await get('/graphql', browser);
    expect(response.status).toBe(200);
    expect(await response.text()).toContain('<title>Placar playground</title>');
    expect(response.headers.get('vary')).toMatch(/\bAccept(,|$)/);
    const policy = response.headers.get('content-security-policy');
    expect(policy).toContain("default-src 'none'; script-src 'self';");
    expect(policy).not.toMatch(/upgrade-insecure-requests|https?:|\*/);
  });

  test('is not served for a query, or to a client that is no browser', async () => {
    const query = await get('/graphql?query={__typename}', {
      ...browser,
      'apollo-require-preflight': 'true',
    });
    expect(await query.text()).not.toContain('Placar playground');
    expect((await get('/graphql', { accept: '*/*' })).headers.get('content-type')).toContain('json');
  });

  test('has all its assets served by Placar, compressed on request and cached for good', async () => {
    const html = await (await get('/graphql', browser)).text();
    const paths = [...html.matchAll(/(?<!<a )(?:src|href)="(?!data:)([^"]+)"/g)].map((match) => match[1]);
    expect(new Set(paths.map((path) => /^\/assets\/.+\.(js|css)$/.exec(path)?.[1]))).toEqual(
      new Set(['js', 'css']),
    );
    for (const path of paths) {
      const [packed, plain] = await Promise.all(
        ['gzip', 'identity'].map((each) => get(path, { 'accept-encoding': each })),
      );
      expect([packed, plain].map(({ headers }) => headers.get('content-encoding'))).toEqual(['gzip', null]);
      for (const { headers } of [packed, plain]) {
        expect(headers.get('cache-control')).toContain('immutable');
        expect(headers.get('content-type')).toMatch(
          path.endsWith('.js') ? /^text\/javascript/ : /^text\/css/,
        );
      }
      const text = await plain.text();
      expect((await packed.text()) === text).toBe(true);
      if (path.endsWith('.css')) expect(/url\(["']?(https?:)?\/\//.test(text)).toBe(false);
    }
  });

  test.each(['missing.js', '..%2Fplayground%2Findex.html'])('has no asset named %s', async (name) => {
    const response = await get(`/assets/${name}`);
    expect(response.status).toBe(404);
    expect(response.headers.get('cache-control') ?? '').not.toContain('immutable');
  });
});

describe('the examples', () => {
  let examples;
  beforeAll(async () => {
    examples = await examplesFor(Object.keys(schema.getQueryType().getFields()));
  });
  const named = (name) => examples.find((text) => operationIn(text).name.value === name);

  test('are offered only for the games that a schema has', async () => {
    expect(examples).toEqual(await examplesFor());
    expect((await examplesFor(['arena', 'events'])).map((text) => operationIn(text).name.value)).toEqual([
      'Rpg',
      'RpgLive',
    ]);
  });

  test('are valid against the schema', () => {
    expect(examples.flatMap((text) => validate(schema, parse(text)))).toEqual([]);
  });

  test.each([
    ['Bowling', (data) => data.scoreboard?.players[0].total === 30],
    ['Rpg', (data) => data.arena.characters[1]?.health === 750],
  ])('%s runs again and again, and its live tab follows', async (name, done) => {
    const screen = server.follow(named(`${name}Live`));
    expect(done(await screen.next())).toBe(false);
    await server.call(named(name));
    await screen.until(done);
    screen.stop();
    await server.call(named(name));
    expect(done(await server.follow(named(`${name}Live`)).next())).toBe(true);
  });

  test('Checkers starts a match that the operations in its comment play and follow', async () => {
    const { id } = (await server.call(named('Checkers'))).createMatch;
    const [move, follow] = named('Checkers')
      .replaceAll('<id>', id)
      .match(/(?<=^# +)(mutation|subscription) .*/gm);
    await server.call(move);
    expect((await server.follow(follow).next()).match.turn).toBe('WHITE');
  });
});

test("the operation that runs is the text's own, even under the name from the tab before", () => {
  expect(operationIn('subscription Live { a }', 'Bowling').name.value).toBe('Live');
  expect(operationIn('query A { a } query B { b }', 'B').name.value).toBe('B');
  expect(operationIn('query {', 'B')).toBeNull();
});
