import proxyAddress from 'proxy-addr';
import { z } from 'zod';
import { Refusal } from './engine/refusal.ts';
import { field, identifier, parse } from './input/fields.ts';
import { StartupError } from './startup-error.ts';

interface Setting<T> {
  readonly variable: string;
  /** As commander takes it, such as `--port <number>`. */
  readonly flag: string;
  readonly about: string;
  readonly schema: z.ZodType<T>;
  readonly fallback: T;
}

/** The value of each kind of setting, from its text. */
const kind = <T>(expected: string, read: (text: string) => T | undefined) =>
  field(expected, (value) => read(String(value)));

const text = z.string();
const wholeNumber = (max: number) =>
  kind(`a whole number from 0 to ${max}`, (given) =>
    /^\d+$/.test(given) && Number(given) <= max ? Number(given) : undefined,
  );
const oneOf = (...choices: string[]) =>
  kind(`one of ${choices.join(', ')}`, (given) => choices.find((choice) => choice === given.toLowerCase()));
const yesOrNo = kind('true or false', (given) =>
  /^(true|1|yes|on)$/i.test(given) ? true : /^(false|0|no|off)$/i.test(given) ? false : undefined,
);
const listOf = <T>(expected: string, read: (item: string) => T | undefined) =>
  kind(`${expected}, separated by commas`, (given): readonly T[] | undefined => {
    const items = given
      .split(/[\s,]+/)
      .filter(Boolean)
      .map(read);
    return items.every((item) => item !== undefined) ? items : undefined;
  });

function origin(given: string): string | undefined {
  const url = /^https?:\/\//i.test(given) && URL.canParse(given) ? new URL(given) : undefined;
  return url && url.href === `${url.origin}/` ? url.origin : undefined;
}

function lanes(given: string): string[] | undefined {
  const [, from, to] = /^(\d{1,3})-(\d{1,3})$/.exec(given) ?? [];
  if (from === undefined) return identifier.safeParse(given).success ? [given] : undefined;
  const length = Number(to) - Number(from) + 1;
  return length > 0
    ? Array.from({ length }, (_, index) => String(Number(from) + index).padStart(from.length, '0'))
    : undefined;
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

const setting = <T, Fallback extends T | undefined = T>(
  definition: Omit<Setting<T>, 'fallback'> & { fallback: Fallback },
) => definition as Setting<T | Fallback>;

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
    fallback: './.placar',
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
    schema: kind('an address with no path, such as https://placar.example.com', origin),
    fallback: undefined,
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
  open: setting({
    variable: 'PLACAR_OPEN',
    flag: '--open [boolean]',
    about: 'allow a HOST beyond loopback with no key',
    schema: yesOrNo,
    fallback: false,
  }),
  origins: setting({
    variable: 'PLACAR_ORIGINS',
    flag: '--origins <list>',
    about: 'other web origins that may call',
    schema: listOf('origins such as https://club.example.com', origin),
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
  lanes: setting({
    variable: 'PLACAR_LANES',
    flag: '--lanes <list>',
    about: "the venue's lanes, which the wall shows even when idle",
    schema: listOf('lane ids or ranges such as 1-24', lanes).transform((each): readonly string[] =>
      each.flat(),
    ),
    fallback: [],
  }),
  games: setting({
    variable: 'PLACAR_GAMES',
    flag: '--games <list>',
    about: 'which games this process serves, in place of all',
    schema: listOf('names of games', (name) => name.toLowerCase()),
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

export type Config = { readonly [Name in keyof typeof settings]: (typeof settings)[Name]['fallback'] };

/** Each setting from its flag, else its environment variable, else its default. An empty value is none. */
export function readConfig(flags: Readonly<Record<string, unknown>>, environment: NodeJS.ProcessEnv): Config {
  const entries = Object.entries(settings).map(([name, { variable, flag, schema, fallback }]) => {
    const fromFlag = flags[name] as string | boolean | undefined;
    const given = String(fromFlag ?? environment[variable] ?? '').trim();
    if (given === '') return [name, fallback];
    const value = parse<unknown>(schema, given, fromFlag === undefined ? variable : flag.split(' ')[0]);
    if (value instanceof Refusal) throw new StartupError(value.message);
    return [name, value];
  });
  return Object.fromEntries(entries) as Config;
}
