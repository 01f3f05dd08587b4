import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { findMongod, installMongod } from '../../src/database/embedded/find-mongod.ts';
import { systemToDownloadFor } from '../../src/database/embedded/install-from-mongodb.ts';
import { cacheFolder } from '../../src/database/embedded/mongod-cache.ts';
import { scratchFolder } from './scratch.ts';

const original = process.env;
const mongodScript = (version) => `#!/bin/sh\necho "db version v${version}"\n`;
let archive, served, checksum, requests, lines, path;

function program(file, text) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text, { mode: 0o755 });
  return file;
}

/** Stands in for MongoDB's download site. */
const mirror = createServer((request, response) => {
  requests.push(request.url);
  if (!served) response.statusCode = 404;
  response.end(request.url.endsWith('.md5') ? `${checksum}  archive` : served);
});

beforeAll(async () => {
  const folder = scratchFolder();
  program(join(folder, 'mongodb/bin/mongod'), mongodScript('8.0.17'));
  archive = execFileSync('tar', ['-czf', '-', 'mongodb'], { cwd: folder });
  await once(mirror.listen(0, '127.0.0.1'), 'listening');
});

beforeEach(() => {
  [served, requests, lines, path] = [archive, [], [], scratchFolder()];
  checksum = createHash('md5').update(archive).digest('hex');
  process.env = {
    PATH: path,
    PLACAR_CACHE_DIR: scratchFolder(),
    MONGOMS_DOWNLOAD_MIRROR: `http://127.0.0.1:${mirror.address().port}`,
    MONGOMS_USE_HTTP: 'true',
  };
});

afterAll(() => {
  process.env = original;
  mirror.close();
});

const report = (line) => lines.push(line);
const find = (mongod = undefined, last = undefined) => findMongod({ mongod, last, report });

describe('a named mongod', () => {
  test('comes before the one on PATH', async () => {
    const onPath = program(join(path, 'mongod'), mongodScript('8.0.1'));
    const named = program(join(scratchFolder(), 'mongod'), mongodScript('10.0.0'));
    expect(await find(named)).toBe(named);
    expect(await find()).toBe(onPath);
  });

  test.each([
    ['does not exist', () => join(path, 'missing')],
    ['is not a program that this user may run', () => path],
    ['is not mongod', () => process.execPath],
    ['does not run (no libssl)', () => program(join(path, 'x'), '#!/bin/sh\necho no libssl >&2; exit 1')],
    ['is MongoDB 4.4.29, and Placar needs 8.0', () => program(join(path, 'x'), mongodScript('4.4.29'))],
  ])('is refused when it %s', async (fault, make) => {
    const named = make();
    await expect(find(named)).rejects.toThrow(`PLACAR_MONGOD is "${named}", which ${fault}`);
  });
});

test.each([
  ['linux', {}, join(homedir(), '.cache')],
  ['linux', { XDG_CACHE_HOME: '/var/Cache' }, '/var/Cache'],
  ['darwin', {}, join(homedir(), 'Library/Caches')],
  ['win32', {}, join(homedir(), 'AppData/Local')],
  ['win32', { LOCALAPPDATA: '/local' }, '/local'],
])('on %s with %j, the cache is where every release has had it', (platform, environment, folder) => {
  process.env = environment;
  const system = jest.spyOn(jest.requireActual('node:os'), 'platform').mockReturnValue(platform);
  let found;
  jest.isolateModules(() => {
    found = jest.requireActual('../../src/database/embedded/mongod-cache.ts').cacheFolder();
  });
  system.mockRestore();
  expect(found).toBe(join(folder, 'placar/mongodb-8.0'));
});

test('conda-forge, and no other channel, is asked before the download', async () => {
  const mongod = program(join(scratchFolder(), 'mongod'), mongodScript('8.0.4'));
  const script = `echo "$@" > "$0.args"; PATH="${original.PATH}"; mkdir -p "$4/bin"; cp "${mongod}" "$4/bin"`;
  const conda = program(join(path, 'mamba'), `#!/bin/sh\n${script}`);
  expect(await find()).toMatch(/env\/bin\/mongod$/);
  expect(readFileSync(`${conda}.args`, 'utf8')).toContain(
    '--override-channels --channel conda-forge mongodb=8.0\n',
  );
  expect(requests).toEqual([]);
});

test('an old mongod on PATH is passed over, and the download happens once, with progress', async () => {
  program(join(path, 'mongod'), mongodScript('6.0.2'));
  const installed = await find();
  expect(installed.startsWith(cacheFolder())).toBe(true);
  expect(lines.join('\n')).toMatch(/Passing over .*6\.0\.2[^]*Installing MongoDB 8\.0[^]*100%/);
  expect(await find()).toBe(installed);
  expect(requests).toEqual([expect.stringMatching(/8\.0\.\d+\.tgz$/), expect.stringMatching(/\.md5$/)]);
});

test('a folder keeps its mongod when another appears on PATH, and cannot name one of its own', async () => {
  const cached = await find();
  const [first, second] = [path, scratchFolder()].map((each) =>
    program(join(each, 'mongod'), mongodScript('8.3.7')),
  );
  process.env.PATH = `${path}:${dirname(second)}`;
  const stray = program(join(scratchFolder(), 'mongod'), mongodScript('8.0.1'));
  const found = await Promise.all([cached, second, stray].map((last) => find(undefined, last)));
  expect(found).toEqual([cached, second, first]);
});

test('an update takes a folder to the newer release, and never to an older one', async () => {
  const old = await find();
  const script = `PATH="${original.PATH}"; mkdir -p "$4/bin"; printf '#!/bin/sh\\necho db version v%s' "\${8#*=}" > "$4/bin/mongod"; chmod +x "$4/bin/mongod"`;
  program(join(path, 'mamba'), `#!/bin/sh\n${script}`);
  expect(await installMongod(report, '8.0.9')).toEqual({ program: old, version: '8.0.17' });
  const newer = await installMongod(report, '8.0.100');
  expect([newer.version, await find(undefined, old)]).toEqual(['8.0.100', newer.program]);
  expect(readdirSync(cacheFolder())).toHaveLength(2);
});

test('a download that fails its checksum leaves nothing behind', async () => {
  served = archive.subarray(0, 40);
  await expect(find()).rejects.toThrow(/MD5/i);
  expect(readdirSync(cacheFolder())).toEqual([]);
});

test('an interrupted install is never used, and is cleared away', async () => {
  const abandoned = join(cacheFolder(), 'install-abandoned');
  program(join(abandoned, 'env/bin/mongod'), mongodScript('8.0.4'));
  utimesSync(abandoned, 0, 0);
  expect(await find()).not.toContain(abandoned);
  expect(readdirSync(cacheFolder())).not.toContain('install-abandoned');
});

test('a cached mongod that has been damaged is installed again', async () => {
  rmSync(await find());
  expect(readFileSync(await find(), 'utf8')).toBe(mongodScript('8.0.17'));
});

test('installs at the same time each give a whole mongod', async () => {
  const found = await Promise.all([find(), find(), find()]);
  expect(found.map((file) => readFileSync(file, 'utf8'))).toEqual(Array(3).fill(mongodScript('8.0.17')));
});

test('when every source fails, one message gives each reason and what to install', async () => {
  program(join(path, 'micromamba'), '#!/bin/sh\necho nothing provides mongodb >&2; exit 1');
  served = undefined;
  await expect(find()).rejects.toThrow(
    /micromamba: nothing provides mongodb\n.*own download: .*404.*\nInstall MongoDB 8\.0[^]*DATABASE_URL/,
  );
});

test.each([
  ['arm64', { dist: 'debian', release: '12' }, 'ubuntu 22.04'],
  ['arm64', { dist: 'raspbian', release: '13', id_like: ['debian'] }, 'ubuntu 22.04'],
  ['arm64', { dist: 'ubuntu', release: '24.04', id_like: ['debian'] }, 'ubuntu 24.04'],
  ['x64', { dist: 'debian', release: '12' }, 'debian 12'],
])('on %s, %j downloads the build for %s', (arch, system, expected) => {
  const { dist, release } = systemToDownloadFor({ os: 'linux', ...system }, arch);
  expect(`${dist} ${release}`).toBe(expected);
});
