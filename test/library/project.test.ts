import { createHash } from 'node:crypto';
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { renderSVG } from 'uqr';
import { newProject } from '../../src/commands/project/new.ts';
import { moduleOf } from '../../src/library/game/module.ts';
import { createPlacar } from '../../src/library/index.ts';
import { modules } from '../../src/modules.ts';
import { game } from '../../template/src/game.ts';
import { useServer } from '../support/server.ts';

const top = mkdtempSync(join(tmpdir(), '.placar-project-'));
afterAll(() => rmSync(top, { recursive: true }));

function write(file, text) {
  mkdirSync(dirname(join(top, file)), { recursive: true });
  writeFileSync(join(top, file), text);
}

const withPages = (name, folder) => ({ ...game, name, pages: pathToFileURL(join(top, folder)) });

describe("a game's pages", () => {
  write('public/index.html', '<script src="a.js"></script><script type="module">one();\r\ntwo();</script>');
  for (const file of [
    'tv.html',
    'tv/logo.txt',
    'a b.js',
    'help/index.html',
    '.env',
    '.git/config',
    '../secret.txt',
  ])
    write(`public/${file}`, file);
  symlinkSync('../secret.txt', join(top, 'public/link.txt'));
  const server = useServer();
  server.modules = [...modules, moduleOf(withPages('dice', 'public'))];

  /** Unlike fetch, it sends the path as it is written. */
  const ask = (path, headers = {}) =>
    new Promise((resolve) =>
      get({ host: '127.0.0.1', port: server.port, path, headers }, async (answer) =>
        resolve({
          status: answer.statusCode,
          headers: answer.headers,
          text: (await answer.toArray()).join(''),
        }),
      ),
    );

  test.each([
    ['/dice?table=ABC234', 302, '/dice/?table=ABC234'],
    ['/dice/help', 302, '/dice/help/'],
    ['/dice/help/', 200, 'help/index.html'],
    ['/dice/tv?table=ABC234', 200, 'tv.html'],
    ['/dice/tv.html', 200, 'tv.html'],
    ['/dice/a%20b.js', 200, 'a b.js'],
  ])('%s answers %d with %s', async (path, status, expected) => {
    const answer = await ask(path);
    expect([answer.status, answer.headers.location ?? answer.text]).toEqual([status, expected]);
  });

  test('have no dotfile, and nothing from outside their folder', async () => {
    const paths = [
      '.env',
      '%2eenv',
      '.git/config',
      '../secret.txt',
      '..%2fsecret.txt',
      'link.txt',
      'tv/',
      '%00',
      '%',
      '.edition',
      'qr/no.svg',
    ];
    const answers = await Promise.all(paths.map(async (path) => [path, (await ask(`/dice/${path}`)).status]));
    expect(answers).toEqual(paths.map((path) => [path, 404]));
  });

  test('may run their own inline scripts and no other', async () => {
    const hash = createHash('sha256').update('one();\ntwo();').digest('base64');
    expect((await ask('/dice/')).headers['content-security-policy'].split('; ')).toEqual(
      expect.arrayContaining([
        `script-src 'self' 'wasm-unsafe-eval' 'sha256-${hash}'`,
        "style-src 'self' 'unsafe-inline'",
        "frame-ancestors 'none'",
      ]),
    );
  });

  test('are cached only until they change', async () => {
    write('public/b.js', 'one');
    const { headers } = await ask('/dice/b.js');
    const again = () => ask('/dice/b.js', { 'if-none-match': headers.etag });
    expect([headers['cache-control'], (await again()).status]).toEqual(['no-cache', 304]);
    write('public/b.js', 'another');
    expect((await again()).text).toBe('another');
  });

  test("have a QR code of the public address, or else of the request's", async () => {
    const codeOf = (origin) => renderSVG(`${origin}/dice/?table=ABC234`, { border: 3 });
    const { headers, text } = await ask('/dice/qr/abc234.svg', { host: 'venue.local:80' });
    expect([headers['content-type'], text]).toEqual([
      'image/svg+xml; charset=utf-8',
      codeOf('http://venue.local'),
    ]);
    await server.restart({ PLACAR_PUBLIC_URL: 'https://play.test' });
    expect((await ask('/dice/qr/ABC234.svg')).text).toBe(codeOf('https://play.test'));
  });

  test.each([
    ['dice', 'missing', 'missing, and there is no such folder'],
    ['dice', 'secret.txt', 'secret.txt, and there is no such folder'],
    ['assets', 'public', "/assets/, which is one of Placar's own paths"],
    ['study', 'public', "/study/, which is one of Placar's own paths"],
  ])('of %s in %s stop the start', (name, folder, message) =>
    expect(
      createPlacar({ games: [withPages(name, folder)], builtIn: [], port: 0, databaseUrl: 'no address' }),
    ).rejects.toThrow(message),
  );
});

test.each([
  ['Dice', 'lower-case letters and digits'],
  ['my-game', 'lower-case letters and digits'],
  ['class', 'a keyword of JavaScript'],
  ['tv', "/tv is one of Placar's own paths"],
  ['game', "/game is one of Placar's own paths"],
  ['rpg', "Placar's API has that name already"],
  ['match', "Placar's API has that name already"],
  ['query', "Placar's API has that name already"],
  ['taken', 'is not an empty folder'],
])('`placar new %s` says "%s", and writes nothing', async (name, message) => {
  write('new/taken/notes.txt', '');
  await expect(newProject(join(top, 'new', name))).rejects.toThrow(message);
  expect(readdirSync(join(top, 'new'), { recursive: true })).toEqual(['taken', 'taken/notes.txt']);
});

test("the card game's pages have the template's frame", () => {
  const read = (project, file) => readFileSync(join(__dirname, '../..', project, file), 'utf8');
  const frame = readdirSync(join(__dirname, '../../template/src/page/frame')).map((name) => `frame/${name}`);
  const files = [...frame, 'phone.tsx', 'tv.tsx', 'table.ts'].map((name) => `src/page/${name}`);
  for (const file of [...files, 'public/frame.css', 'tsconfig.json'])
    expect(read('examples/eights', file)).toBe(read('template', file));
});
