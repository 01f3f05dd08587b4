import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { readConfig } from '../../src/config.ts';
import { connect } from '../../src/database/connect.ts';
import { freshDatabaseUrl } from '../support/database.ts';

test('a flag comes before the environment, and an empty value is none', () => {
  expect(readConfig({ port: '1' }, { PORT: '2', HOST: '::1', DATABASE_URL: '' })).toMatchObject({
    port: 1,
    host: '::1',
    databaseUrl: undefined,
  });
});

test('a wrong setting is named as it was given', () => {
  expect(() => readConfig({}, { PORT: 'http' })).toThrow(
    'PORT must be a whole number from 0 to 65535, not "http".',
  );
  expect(() => readConfig({ port: '70000' }, {})).toThrow(/^--port must be/);
});

test('an address that is not for MongoDB is refused without being repeated', async () => {
  await expect(connect('postgres://ana:secret@127.0.0.1/placar')).rejects.toThrow(
    /^DATABASE_URL is not a MongoDB address(?!.*secret)/,
  );
});

test.each([...'@:/?#[]%'])(
  'a password with a bare %s is refused with the way to write it',
  async (character) => {
    const { message } = await connect(`mongodb://ana:my${character}secret@127.0.0.1:1/placar`).catch(
      (error) => error,
    );
    expect(message.split('percent-encode')[1]).toContain(` ${character}`);
    expect(message).not.toContain('secret');
  },
);

test.each([
  'readPreference=secondary&readPreferenceTags=dc:east&readPreferenceTags=',
  'readPreference=nearest&maxStalenessSeconds=120',
  'timeoutms=5000',
  'authMechanism=DEFAULT',
  'uuidRepresentation=standard',
])('an address with %s works', async (options) => {
  const database = await connect(`${freshDatabaseUrl()}&${options}`);
  try {
    expect(await database.prisma.$runCommandRaw({ ping: 1 })).toMatchObject({ ok: 1 });
  } finally {
    await database.close();
  }
});

test.each([
  ['18.20.0', 1],
  ['20.18.3', 1],
  ['20.19.0', 0],
  ['21.7.3', 1],
  ['22.11.0', 1],
  ['22.12.0', 0],
  ['24.0.0', 0],
])('the check of Node %s exits with %i', (version, status) => {
  const script = `Object.defineProperty(process.versions, 'node', { value: '${version}' }); import('./scripts/node-version.js')`;
  const run = spawnSync(process.execPath, ['-e', script], {
    cwd: join(__dirname, '../..'),
    encoding: 'utf8',
  });
  expect([run.status, run.stderr.includes(`this is Node ${version}`)]).toEqual([status, status === 1]);
});

test('a list names its wrong item, however far along it is', () => {
  const PLACAR_ORIGINS = `${'https://club.example, '.repeat(5)}club.example/lanes`;
  expect(() => readConfig({}, { PLACAR_ORIGINS })).toThrow(
    /separated by commas, not "club.example\/lanes"\.$/,
  );
});
