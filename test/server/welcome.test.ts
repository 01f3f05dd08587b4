import { welcome } from '../../src/commands/welcome.ts';
import { readConfig } from '../../src/config.ts';

const interfaces = {
  lo: [{ address: '127.0.0.1', family: 'IPv4', internal: true }],
  eth0: [
    { address: '192.0.2.7', family: 'IPv4', internal: false },
    { address: 'fe80::1', family: 'IPv6', internal: false },
  ],
};

test.each([
  [{ PLACAR_API_KEY: 'key' }, 'to let them in, start with HOST=0.0.0.0 (docs/guides/venue.md)'],
  [{}, 'to let them in, start with HOST=0.0.0.0 and PLACAR_API_KEY (docs/guides/venue.md)'],
  [{ HOST: '0.0.0.0' }, 'http://192.0.2.7:4000/'],
  [{ HOST: '2001:db8::5' }, 'http://[2001:db8::5]:4000/'],
  [{ HOST: '0.0.0.0', PLACAR_PUBLIC_URL: 'http://placar.test' }, 'http://placar.test/'],
])('with %j, start-up tells TVs and phones: %s', (settings, expected) => {
  expect(/TVs and phones +(.*)/.exec(welcome(readConfig({}, settings), 4000, interfaces))[1]).toBe(expected);
});

test.each([{}, { PLACAR_API_KEY: 'key' }])(
  'with %j, the first ball has no single quote or $, which cmd.exe lacks',
  (settings) => {
    expect(/curl .*/.exec(welcome(readConfig({}, settings), 4000, interfaces))[0]).toMatch(
      /^[^'$]+pins=7[^'$]*$/,
    );
  },
);

test('start-up invites to no call of a game that is not served', () => {
  expect(welcome(readConfig({}, { PLACAR_GAMES: 'rpg' }), 4000, interfaces)).not.toContain('curl');
});
