import { z } from 'zod';
import { Refusal } from './engine/refusal.ts';
import { field, parse } from './input/fields.ts';
import { StartupError } from './startup-error.ts';

interface Setting<T> {
  readonly variable: string;
  /** As commander takes it, such as `--port <number>`. */
  readonly flag: string;
  readonly about: string;
  readonly schema: z.ZodType<T>;
  readonly fallback: T;
}

const setting = <T>(
  variable: string,
  flag: string,
  schema: z.ZodType<T>,
  fallback: T,
  about: string,
): Setting<T> => ({
  variable,
  flag,
  schema,
  fallback,
  about,
});

const text = z.string();
const maybeText: z.ZodType<string | undefined> = text;
const wholeNumber = (max: number) =>
  field(`a whole number from 0 to ${max}`, (value) =>
    /^\d+$/.test(String(value)) && Number(value) <= max ? Number(value) : undefined,
  );
const oneOf = (...choices: string[]) =>
  field(`one of ${choices.join(', ')}`, (value) =>
    choices.find((choice) => choice === String(value).toLowerCase()),
  );

export const settings = {
  port: setting(
    'PORT',
    '--port <number>',
    wholeNumber(65_535),
    4000,
    'the port to listen on, or 0 for any free one',
  ),
  host: setting('HOST', '--host <address>', text, '127.0.0.1', 'the address to listen on'),
  databaseUrl: setting(
    'DATABASE_URL',
    '--database-url <url>',
    maybeText,
    undefined,
    'a MongoDB replica set or sharded cluster, in place of the embedded one',
  ),
  dataDir: setting(
    'PLACAR_DATA_DIR',
    '--data-dir <folder>',
    text,
    './.placar',
    "the embedded database's files",
  ),
  mongod: setting('PLACAR_MONGOD', '--mongod <program>', maybeText, undefined, 'the mongod program to embed'),
  logLevel: setting(
    'PLACAR_LOG_LEVEL',
    '--log-level <level>',
    oneOf('debug', 'info', 'warn', 'error', 'silent'),
    'info',
    'the least that is logged',
  ),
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
