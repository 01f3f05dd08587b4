import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import which from 'which';
import { Refused } from '#contract/refusal.ts';
import { tidyName } from '#contract/names.ts';
import { refuse } from '../match/rules/refusals.ts';
import type { CheckersSettings } from '../settings.ts';
import { badSetting, isNamed, parseEntries, type Entry } from './setting.ts';

/** An engine of the operator's, whose `program` is an absolute path. */
export type Program = Entry;

export const engineNames = ({ engines }: CheckersSettings) => parseEntries(engines).map(({ name }) => name);

/** The settings' own spelling of a name that a caller gave. Throws BAD_USER_INPUT where they do not have it. */
export function knownEngine(
  settings: CheckersSettings,
  given: string | null | undefined,
): string | undefined {
  if (given == null) return undefined;
  const names = engineNames(settings);
  const known = names.find((name) => isNamed({ name }, tidyName(given) ?? ''));
  if (known === undefined) throw new Refused(refuse.noEngine(given, names));
  return known;
}

/** Throws a `StartupError` where an entry is wrong, or its program cannot be run. */
export const programsOf = ({ engines }: CheckersSettings): Program[] =>
  parseEntries(engines).map((entry) => ({ ...entry, program: find(entry) }));

function find({ name, program, args }: Entry): string {
  // A shell leaves a quoted ~ as it is.
  const path = program.replace(/^~(?=[/\\])/, homedir);
  const found = which.sync(path, { nothrow: true });
  const named = `gives ${name} the program ${program}, which`;
  if (found && /\.(bat|cmd)$/i.test(found)) throw badSetting(`${named} would need a shell. Name the .exe.`);
  if (found) return resolve(found);
  if (existsSync(path))
    throw badSetting(`${named} cannot be run. Give the path of an executable file, such as ./scan.`);
  const hint = args.length > 0 ? ' A path with spaces goes in double quotes.' : '';
  throw badSetting(`${named} was not found.${hint}`);
}
