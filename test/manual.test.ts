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

/** A page's GraphQL examples, and its shell examples that call curl. One fenced as "graphql keyed" needs a key, and "graphql duel" the example game. */
const examplesOf = (page) =>
  [...read(page).matchAll(/^```(graphql|sh)( duel)?( keyed)?\n([^]*?)^```/gm)]
    .map(([, language, ofDuel, keyed, text]) => ({ language, ofDuel, keyed, text }))
    .filter(({ language, text }) => language === 'graphql' || /\bcurl\b/.test(text));

async function runShell(server, text) {
  const cwd = mkdtempSync(join(tmpdir(), 'placar-manual-'));
  const script = text.replaceAll(/(127\.0\.0\.1|localhost):4000/g, new URL(server.url).host);
  try {
    const failing = 'curl() { command curl --fail-with-body "$@"; }';
    const { stdout } = await promisify(execFile)('sh', ['-ec', `${failing}\n${script}`], { cwd });
    expect(stdout).not.toContain('"errors"');
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

async function runGraphql(client, text) {
  let id;
  for (const operation of parse(text).definitions) {
    const variables = operation.variableDefinitions.length > 0 ? { id } : undefined;
    const data = await client.follow(print(operation), variables).next();
    expect(Object.keys(data)).toHaveLength(operation.selectionSet.selections.length);
    id = data.createMatch?.id ?? id;
  }
}

describe.each(pages.filter((page) => examplesOf(page).length > 0))('%s', (page) => {
  const examples = examplesOf(page);
  const server = useServer(examples.some(({ keyed }) => keyed) ? { PLACAR_API_KEY: key } : {});
  if (examples.some(({ ofDuel }) => ofDuel)) server.modules = [...modules, moduleOf(duel)];

  test(`has ${examples.length} examples that run, in order`, async () => {
    for (const { language, text } of examples)
      await (language === 'sh' ? runShell(server, text) : runGraphql(server.as(key), text));
  });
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

test.each(pages)(
  '%s has only shell examples that sh can read, with no optional part to take out',
  async (page) => {
    for (const [, text] of read(page).matchAll(/^```sh.*\n([^]*?)^```/gm)) {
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
