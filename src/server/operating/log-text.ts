import { unescape } from 'node:querystring';

const hidden = '[hidden]';
const longestText = 1000;
const deepest = 5;
/** What can drive a terminal, start a line or turn text round. */
const unprintable = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

export const escapeCharacter = (character: string): string =>
  `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

export const printable = (text: string): string => text.replace(unprintable, escapeCharacter);

/** The operator key and the database's password, in each spelling that they may turn up in. */
export function secretsOf({ apiKey, databaseUrl }: { apiKey?: string; databaseUrl?: string }): string[] {
  const password = /:\/\/[^:/]*:(.+)@/.exec(databaseUrl ?? '')?.[1];
  return [apiKey, password].flatMap((secret) =>
    secret ? [secret, unescape(secret), encodeURIComponent(secret)] : [],
  );
}

export function withoutSecrets(text: string, secrets: readonly string[]): string {
  return secrets
    .reduce((rest, secret) => rest.replaceAll(secret, hidden), text)
    .slice(0, longestText)
    .replace(/:\/\/[^\s/]+@/g, `://${hidden}@`)
    .replace(/placar1\.[\w.-]+/g, hidden)
    .replace(/\bBearer(\s|%20)+\S+/gi, `Bearer ${hidden}`);
}

/** A copy with every text cleaned. An error keeps only known fields, as others may hold a whole request. */
export function cleaned(value: unknown, clean: (text: string) => string, depth = 0): unknown {
  if (typeof value === 'string') return clean(value);
  if (typeof value !== 'object' || value === null) return value;
  if (depth > deepest) return undefined;
  if (Array.isArray(value)) return value.map((each) => cleaned(each, clean, depth + 1));
  const fields = 'stack' in value && 'message' in value ? describe(value as NodeJS.ErrnoException) : value;
  return Object.fromEntries(
    Object.entries(fields).map(([name, each]) => [name, cleaned(each, clean, depth + 1)]),
  );
}

function describe({ name, message, code, stack, cause }: NodeJS.ErrnoException): object {
  const at = stack?.match(/(?<=^ {4}at ).*/gm)?.slice(-10);
  return { name, message, code, at, cause };
}

export const counted = (count: number, noun: string) =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
