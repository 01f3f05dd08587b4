// The programs of the client guide, run on the built package as the guide runs them.
import { execFile, spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { Relay } from '../browser/support/relay.ts';
import { useServer } from '../support/server.ts';
import { until } from '../support/until.ts';

const root = join(__dirname, '../..');
const guide = readFileSync(join(root, 'docs/guides/client.md'), 'utf8');
const block = (language, page = guide) => new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, 'm').exec(page)[1];
const key = 'only-for-this-guide';
const server = useServer();
const network = new Relay(() => server.port);
const cwd = mkdtempSync(join(tmpdir(), 'placar-guide-'));
let follower;

beforeAll(async () => {
  await network.start();
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(root, join(cwd, 'node_modules/placar'));
  for (const name of ['graphql-ws', 'ws'])
    symlinkSync(join(root, 'node_modules', name), join(cwd, 'node_modules', name));
  for (const [, file, text] of guide.matchAll(/ave this as `(.+?)`[^]*?^```js\n([^]*?)^```/gm))
    writeFileSync(join(cwd, file), text.replaceAll(':4000', `:${network.port}`));
});
afterAll(async () => {
  follower?.kill();
  await network.stop();
  rmSync(cwd, { recursive: true });
});

/** The time allowed is under that for which an idle socket stays open, so a program that fails to end is caught. */
async function run(line, TOKEN = '') {
  const options = { cwd, env: { ...process.env, TOKEN }, timeout: 25_000 };
  return (await promisify(execFile)(process.execPath, line.split(' '), options)).stdout;
}

test('the guide follows a lane and bowls on it, through a restart and then with a token', async () => {
  await server.call(block('graphql'));
  let followed = '';
  follower = spawn(process.execPath, ['follow.mjs'], { cwd, env: { ...process.env, TOKEN: '' } });
  follower.stdout.on('data', (text) => (followed += text));
  const shows = (text) => until(() => followed.includes(text));
  await shows("[ { name: 'Ana', total: 7 } ]");
  expect(await run('bowl.mjs 9')).toBe(block('text'));

  await server.stop();
  const waiting = run('bowl.mjs 2');
  await shows('No connection.');
  await server.start();
  expect(await waiting).toBe('Counted.\n');
  await shows('total: 9');

  await server.restart({ PLACAR_API_KEY: key });
  for (const program of ['bowl.mjs', 'plain.mjs'])
    expect(await run(`${program} 1`)).toMatch(/^UNAUTHENTICATED: /);
  const { token } = (await server.as(key).call('mutation { grant(game: BOWLING, id: "1") { token } }')).grant;
  expect(await run('bowl.mjs 1', token)).toBe('Counted.\n');
  expect(await run('plain.mjs 4', token)).toBe('Counted.\n');
  await shows('total: 14');

  const reference = readFileSync(join(root, 'docs/client.md'), 'utf8');
  const keeping = `import { placar } from './connect.mjs';
    const roll = 'mutation ($pins: Int!, $requestId: ID!) { roll(alley: "1", name: "Ana", pins: $pins, requestId: $requestId) { accepted } }';
    const items = new Map([['my-app.ball', '{"pins":2,"requestId":"before-the-reload"}']]);
    globalThis.sessionStorage = { getItem: items.get.bind(items), setItem: items.set.bind(items), removeItem: items.delete.bind(items) };
    ${block('js', reference)}
    await onTap(3);
    console.log(items.size);
    placar.close();`;
  writeFileSync(join(cwd, 'keep.mjs'), keeping);
  expect(await run('keep.mjs', token)).toBe('0\n');
  await shows('total: 19');
});
