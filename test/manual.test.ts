import { parse, print } from 'graphql';
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { parse as parseYaml } from 'yaml';
import { duel } from '../examples/duel/src/duel.ts';
import { settings, settingsOf } from '../src/config.ts';
import { moduleOf } from '../src/library/game/module.ts';
import { modules } from '../src/modules.ts';
import { brokenLinks, pagesIn } from './support/manual.ts';
import { useServer } from './support/server.ts';

const root = join(__dirname, '..');
const read = (page) => readFileSync(join(root, page), 'utf8');
const pages = pagesIn(root);
const key = 'only-for-this-guide';

/**
 * A page's GraphQL examples, and its shell examples that call curl. One fenced as "graphql keyed" needs a key, and
 * "graphql duel" that game. A block fenced as "json result", straight after one, is what it must give.
 */
const examplesOf = (page) =>
  [
    ...read(page).matchAll(
      /^```(graphql|sh)( duel)?( keyed)?\n([^]*?)^```\n(?:\n```json result\n([^]*?)^```)?/gm,
    ),
  ]
    .map(([, language, ownGame, keyed, text, result]) => ({ language, ownGame, keyed, text, result }))
    .filter(({ language, text }) => language === 'graphql' || /\bcurl\b/.test(text));

/** A page writes … for a value, or the end of one, that differs from run to run. */
const shown = (result) =>
  JSON.parse(result, (_key, value) => {
    if (value === '…') return expect.anything();
    if (typeof value !== 'string' || !value.endsWith('…')) return value;
    return expect.stringMatching(`^${value.slice(0, -1).replace(/\W/g, '\\$&')}.`);
  });

/** What has happened on a server before the examples of a page that would otherwise have nothing to show. */
const earlier = {
  'docs/people.md': (client) =>
    client.call('mutation { createPerson(name: "Bia", note: "Plays with Caio") { id } }'),
  async 'docs/results.md'(client) {
    for (let ball = 0; ball < 12; ball++)
      await client.rest('POST', '/game/3/score', { name: 'Ana', pins: 10 });
    await client.follow('subscription { results { number } }').until(({ results }) => results.number === 2);
  },
};

async function runShell(server, text) {
  const cwd = mkdtempSync(join(tmpdir(), 'placar-manual-'));
  const script = text.replaceAll(/(127\.0\.0\.1|localhost):4000/g, new URL(server.url).host);
  try {
    const failing = 'curl() { command curl --fail-with-body "$@"; }';
    const { stdout } = await promisify(execFile)('sh', ['-ec', `${failing}\n${script}`], { cwd });
    expect(stdout).not.toContain('"errors"');
    return stdout;
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/** Gives the fields of all its operations' results. */
async function runGraphql(client, text) {
  const fields = {};
  for (const operation of parse(text).definitions) {
    const variables = operation.variableDefinitions.length > 0 ? { id: fields.createMatch.id } : undefined;
    Object.assign(fields, await client.follow(print(operation), variables).next());
  }
  return fields;
}

describe.each(pages.filter((page) => examplesOf(page).length > 0))('%s', (page) => {
  const examples = examplesOf(page);
  const server = useServer(examples.some(({ keyed }) => keyed) ? { PLACAR_API_KEY: key } : {});
  if (examples.some(({ ownGame }) => ownGame)) server.modules = [...modules, moduleOf(duel)];

  test(`has ${examples.length} examples that run in order, and give the results that it shows`, async () => {
    await earlier[page]?.(server);
    for (const { language, text, result } of examples) {
      const given = await (language === 'sh' ? runShell(server, text) : runGraphql(server.as(key), text));
      if (result) expect(language === 'sh' ? JSON.parse(given) : given).toEqual(shown(result));
    }
  });
});

test('every GraphQL example shows its result, and every result follows an example', () => {
  for (const page of pages) {
    const examples = examplesOf(page);
    const results = examples.filter(({ result }) => result);
    expect([page, results.length]).toEqual([page, read(page).split('```json result').length - 1]);
    // test/client/guide.test.ts checks what that guide's one example does.
    if (page === 'docs/guides/client.md') continue;
    const bare = examples.filter(({ language, result }) => language === 'graphql' && !result);
    expect([page, bare]).toEqual([page, []]);
  }
});

describe("the example for a lane's hardware", () => {
  const server = useServer();

  test('counts each ball once, though they come within a second and a reply is cut off', async () => {
    const { text } = examplesOf('docs/rest.md').find((example) => example.text.includes('LANE_TOKEN'));
    let calls = 0;
    const relay = createServer((lane) => {
      const placar = connect(Number(new URL(server.url).port), '127.0.0.1');
      for (const end of [lane, placar]) end.on('error', () => {});
      lane.pipe(placar);
      if (++calls === 1) placar.once('data', () => lane.end());
      else placar.pipe(lane);
    }).unref();
    await once(relay.listen(0, '127.0.0.1'), 'listening');
    await runShell({ url: `http://127.0.0.1:${relay.address().port}` }, text.replace('9}', '3}').repeat(3));
    relay.close();
    const { frames } = (await server.rest('GET', '/game/7/score')).body.players[0];
    expect([calls, frames.flatMap(({ balls }) => balls)]).toEqual([4, [3, 3, 3]]);
  });
});

const scriptsOf = (page) => [...read(page).matchAll(/^```sh.*\n([^]*?)^```/gm)].map(([, text]) => text);

test.each(pages.filter((page) => scriptsOf(page).length > 0))(
  '%s has only shell examples that sh can read, with no optional part to take out',
  async (page) => {
    for (const text of scriptsOf(page)) {
      expect(text).not.toMatch(/\$RANDOM|\[--|\[\[/);
      await promisify(execFile)('sh', ['-nc', text]);
    }
  },
);

test.each(pages)('%s links only to files and headings that exist', (page) => {
  expect(brokenLinks(root, page)).toEqual([]);
});

test('the settings page names every variable and flag', () => {
  const page = read('docs/settings.md');
  const all = [settings, ...modules.map((module) => module.settings ?? {})].flatMap(Object.values);
  const names = all.flatMap(({ variable, flag }) => [variable, flag.split(' ')[0]]);
  expect(names.filter((name) => !page.includes(`\`${name}\``))).toEqual([]);
});

test('docker-compose.yml passes on every setting but those that the containers fix', () => {
  const fixed = ['PORT', 'HOST', 'PLACAR_DATA_DIR', 'PLACAR_MONGOD'];
  const variables = Object.values(settingsOf(modules)).map(({ variable }) => variable);
  const { environment } = parseYaml(read('docker-compose.yml')).services.placar;
  expect(Object.keys(environment).sort()).toEqual(variables.filter((name) => !fixed.includes(name)).sort());
});
