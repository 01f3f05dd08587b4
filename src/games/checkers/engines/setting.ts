import { quote } from '#contract/fields.ts';
import { foldCase } from '#contract/names.ts';
import { StartupError } from '#startup-error.ts';
import { ownEngine } from '../match/rules/engines.ts';

/** One entry of PLACAR_ENGINES, as the operator wrote it. */
export interface Entry {
  readonly name: string;
  readonly program: string;
  readonly args: readonly string[];
}

const names = /^[\p{L}\p{N}][\p{L}\p{N} ._+-]{0,39}$/u;

/** A backslash is an ordinary character, and so is an apostrophe within a word. */
const quoted = String.raw`"[^"]*"|(?<=^|[\s=])'[^']*'`;
const entries = new RegExp(String.raw`(?:${quoted}|[^,;\r\n])+`, 'g');
const words = new RegExp(String.raw`(?:${quoted}|\S)+`, 'g');
const quotes = new RegExp(quoted, 'g');

export const badSetting = (problem: string) => new StartupError(`PLACAR_ENGINES ${problem}`);

/** Docker's --env-file, a list in a Compose file and Windows' `set` all keep the quotes around a value. */
const unwrapped = (text: string) => /^(["'])(.*)\1$/s.exec(text)?.[2] ?? text;

export const splitEntries = (text: string): readonly string[] =>
  (unwrapped(text).match(entries) ?? []).map((entry) => entry.trim()).filter(Boolean);

/** Throws a `StartupError` that says what is wrong. */
export function parseEntries(texts: readonly string[]): Entry[] {
  const all = texts.map(parseEntry);
  const twin = all.find(({ name }, index) => all.slice(0, index).some((other) => isNamed(other, name)));
  if (twin) throw badSetting(`has the name ${quote(twin.name)} twice.`);
  return all;
}

export const isNamed = (entry: Pick<Entry, 'name'>, name: string) => foldCase(entry.name) === foldCase(name);

function parseEntry(text: string): Entry {
  const [, given, command = ''] = /^([^=]*)=(.*)$/s.exec(text) ?? [];
  if (given === undefined)
    throw badSetting(
      `has ${quote(text)} where NAME=PROGRAM belongs, as in Scan=/opt/scan/scan hub. A path or an argument with a comma or a semicolon goes in double quotes.`,
    );
  const name = given.normalize('NFC').trim().replace(/\s+/g, ' ');
  if (!names.test(name))
    throw badSetting(
      `has the name ${quote(name)}. A name is a letter or a digit, and then up to 39 of those, spaces, ".", "_", "+" or "-".`,
    );
  if (isNamed({ name }, ownEngine))
    throw badSetting(`has the name ${ownEngine}, which is the computer's own.`);
  if (/"|(^|\s)'/.test(command.replace(quotes, '_')))
    throw badSetting(`has a quote that is not closed, in the entry for ${name}.`);
  const [program, ...args] = (command.match(words) ?? []).map((word) =>
    word.replace(quotes, (part) => part.slice(1, -1)),
  );
  if (!program) throw badSetting(`gives no program for ${name}.`);
  return { name, program, args };
}
