import proxyAddress from 'proxy-addr';
import { machineZone, zoneNamed } from './contract/days.ts';
import { anyReader, readOrigin } from './input/origins.ts';
import {
  fromText,
  listOf,
  oneOf,
  readSettings,
  setting,
  text,
  wholeNumber,
  yesOrNo,
  type Setting,
  type Settings,
  type ValuesOf,
} from './input/settings.ts';

export const defaultDataDir = './.placar';

function origin(given: string): string | undefined {
  const url = /^https?:\/\//i.test(given) ? URL.parse(given) : null;
  return url && url.href === `${url.origin}/` ? url.origin : undefined;
}

function proxy(given: string): string | undefined {
  try {
    proxyAddress.compile(given);
    // Alone, a number would be read as an address, where Express users mean a count of hops.
    return /^\d+$/.test(given) ? undefined : given;
  } catch {
    return undefined;
  }
}

/** The settings that belong to no module. */
export const settings = {
  port: setting({
    variable: 'PORT',
    flag: '--port <number>',
    about: 'the port to listen on, or 0 for any free one',
    schema: wholeNumber(65_535),
    fallback: 4000,
  }),
  host: setting({
    variable: 'HOST',
    flag: '--host <address>',
    about: 'the address to listen on',
    schema: text,
    fallback: '127.0.0.1',
  }),
  databaseUrl: setting({
    variable: 'DATABASE_URL',
    flag: '--database-url <url>',
    about: 'a MongoDB replica set or sharded cluster, in place of the embedded one',
    schema: text,
    fallback: undefined,
  }),
  dataDir: setting({
    variable: 'PLACAR_DATA_DIR',
    flag: '--data-dir <folder>',
    about: "the embedded database's files",
    schema: text,
    fallback: defaultDataDir,
  }),
  mongod: setting({
    variable: 'PLACAR_MONGOD',
    flag: '--mongod <program>',
    about: 'the mongod program to embed',
    schema: text,
    fallback: undefined,
  }),
  publicUrl: setting({
    variable: 'PLACAR_PUBLIC_URL',
    flag: '--public-url <url>',
    about: 'the address that other devices use, which links and QR codes carry',
    schema: fromText('an address with no path, such as https://placar.example.com', origin),
    fallback: undefined,
  }),
  timeZone: setting({
    variable: 'PLACAR_TIME_ZONE',
    flag: '--time-zone <name>',
    about: "the venue's time zone, in which days begin and pages show times",
    schema: fromText('a time zone such as America/Sao_Paulo', zoneNamed),
    fallback: machineZone(),
  }),
  apiKey: setting({
    variable: 'PLACAR_API_KEY',
    flag: '--api-key <key>',
    about: 'the operator key: every write then needs it, or a token',
    schema: text,
    fallback: undefined,
  }),
  private: setting({
    variable: 'PLACAR_PRIVATE',
    flag: '--private [boolean]',
    about: 'reads need the key or a token too',
    schema: yesOrNo,
    fallback: false,
  }),
  privateHistory: setting({
    variable: 'PLACAR_PRIVATE_HISTORY',
    flag: '--private-history [boolean]',
    about:
      'past games, statistics and people need the key or a token, and games in play stay public: on with a key',
    schema: yesOrNo,
    fallback: undefined,
  }),
  open: setting({
    variable: 'PLACAR_OPEN',
    flag: '--open [boolean]',
    about:
      'with no key, allow a HOST beyond loopback and requests through a proxy, or with "direct" only the first',
    schema: fromText('true, false or direct', (given) =>
      /^direct$/i.test(given) ? ('direct' as const) : yesOrNo.safeParse(given).data,
    ),
    fallback: false,
  }),
  origins: setting({
    variable: 'PLACAR_ORIGINS',
    flag: '--origins <list>',
    about: 'other origins whose pages may call and frame screens, and * to let any page read',
    schema: listOf(
      'origins such as https://club.example.com, https://*.example.com or capacitor://localhost, or *',
      (given) => (given === anyReader ? given : readOrigin(given)),
    ),
    fallback: [],
  }),
  rateLimit: setting({
    variable: 'PLACAR_RATE_LIMIT',
    flag: '--rate-limit <number>',
    about: 'operations a second for one client, or 0 for no limit',
    schema: wholeNumber(1_000_000),
    fallback: 1000,
  }),
  trustProxy: setting({
    variable: 'PLACAR_TRUST_PROXY',
    flag: '--trust-proxy <list>',
    about: 'the proxies whose X-Forwarded-For is believed',
    schema: listOf('addresses, subnets, "loopback" or "uniquelocal"', proxy),
    fallback: [],
  }),
  games: setting({
    variable: 'PLACAR_GAMES',
    flag: '--games <list>',
    about: 'which games this process serves, in place of all',
    schema: listOf('names of games', (name) => name.toLowerCase()),
    fallback: [] as readonly string[],
  }),
  load: setting({
    variable: 'PLACAR_LOAD',
    flag: '--load <files>',
    about: 'JavaScript files that export games of your own, separated by commas',
    schema: fromText('files', (given): readonly string[] =>
      given
        .split(',')
        .map((file) => file.trim())
        .filter(Boolean),
    ),
    fallback: [],
  }),
  logLevel: setting({
    variable: 'PLACAR_LOG_LEVEL',
    flag: '--log-level <level>',
    about: 'the least that is logged',
    schema: oneOf('debug', 'info', 'warn', 'error', 'silent'),
    fallback: 'info',
  }),
};

export interface Config extends ValuesOf<typeof settings> {
  /** Each module's own settings, by its name. */
  readonly ofModules: Readonly<Record<string, object>>;
  /** Under `placar dev`, where a game's pages reload by themselves. There `databaseUrl` is set for an embedded database too. */
  readonly developing?: { readonly embedded: boolean };
}

export const hasPrivateHistory = (config: Pick<Config, 'apiKey' | 'private' | 'privateHistory'>) =>
  config.private || (config.privateHistory ?? config.apiKey !== undefined);

type Configurable = readonly { readonly name: string; readonly settings?: Settings }[];

/** Every setting, by the name that its flag has in camel case. */
export const settingsOf = (modules: Configurable): Settings =>
  Object.fromEntries(
    [settings, ...modules.map((module) => module.settings ?? {})].flatMap((each) =>
      Object.entries<Setting>(each),
    ),
  );

export function readConfig(
  flags: Readonly<Record<string, unknown>>,
  environment: NodeJS.ProcessEnv,
  modules: Configurable = [],
  label?: (name: string) => string,
): Config {
  const read = <Given extends Settings>(given: Given) => readSettings(given, flags, environment, label);
  const ofModules = Object.fromEntries(modules.map((each) => [each.name, read(each.settings ?? {})]));
  return { ...read(settings), ofModules };
}
