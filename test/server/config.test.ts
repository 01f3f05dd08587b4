import { readConfig } from '../../src/config.ts';
import { connect } from '../../src/database/connect.ts';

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
