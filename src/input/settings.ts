import { z } from 'zod';
import { Refusal } from '#contract/refusal.ts';
import { StartupError } from '#startup-error.ts';
import { field, parse } from '#contract/fields.ts';

export interface Setting<T = unknown> {
  readonly variable: string;
  /** As commander takes it, such as `--port <number>`. In camel case, it is the setting's key. */
  readonly flag: string;
  readonly about: string;
  readonly schema: z.ZodType<T>;
  readonly fallback: T;
}

export type Settings = Readonly<Record<string, Setting>>;
export type ValuesOf<Given extends Settings> = { readonly [Name in keyof Given]: Given[Name]['fallback'] };

export const setting = <T, Fallback extends T | undefined = T>(
  definition: Omit<Setting<T>, 'fallback'> & { fallback: Fallback },
) => definition as Setting<T | Fallback>;

/** A setting's value, from its text. */
export const fromText = <T>(expected: string, read: (text: string) => T | undefined) =>
  field(expected, (value) => read(String(value)));

export const text = z.string();
export const wholeNumber = (max: number) =>
  fromText(`a whole number from 0 to ${max}`, (given) =>
    /^\d+$/.test(given) && Number(given) <= max ? Number(given) : undefined,
  );
export const oneOf = (...choices: string[]) =>
  fromText(`one of ${choices.join(', ')}`, (given) =>
    choices.find((choice) => choice === given.toLowerCase()),
  );
export const yesOrNo = fromText('true or false', (given) =>
  /^(true|1|yes|on)$/i.test(given) ? true : /^(false|0|no|off)$/i.test(given) ? false : undefined,
);
export const listOf = <T>(expected: string, read: (item: string) => T | undefined) =>
  z.unknown().transform((given, context): readonly T[] =>
    String(given)
      .split(/[\s,]+/)
      .filter(Boolean)
      .map((item) => {
        const value = read(item);
        if (value !== undefined) return value;
        const message = `${expected}, separated by commas`;
        context.issues.push({ code: 'custom', message, input: given, params: { item } });
        return z.NEVER;
      }),
  );

/** Each setting from its flag, else its environment variable, else its default. An empty value is none. */
export function readSettings<Given extends Settings>(
  settings: Given,
  flags: Readonly<Record<string, unknown>>,
  environment: Readonly<Record<string, string | undefined>>,
  /** What a message calls a value in `flags`, where that is not its flag. */
  label?: (name: string) => string,
): ValuesOf<Given> {
  const entries = Object.entries(settings).map(([name, { variable, flag, schema, fallback }]) => {
    const fromFlag = flags[name] as string | boolean | undefined;
    const given = String(fromFlag ?? environment[variable] ?? '').trim();
    if (given === '') return [name, fallback];
    const value = parse<unknown>(
      schema,
      given,
      fromFlag === undefined ? variable : (label?.(name) ?? flag.split(' ')[0]),
    );
    if (value instanceof Refusal) throw new StartupError(value.message);
    return [name, value];
  });
  return Object.fromEntries(entries) as ValuesOf<Given>;
}
