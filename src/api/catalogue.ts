import type { StreamKind } from '#contract/kind.ts';
import { sharedCodes } from '#contract/refusal.ts';
import { StartupError } from '#startup-error.ts';
import type { GuardedKind, History } from './caller.ts';
import type { Module } from './module.ts';

export const kindsOf = (modules: readonly Module[]): StreamKind[] =>
  modules.flatMap(({ kinds }) => kinds.map(({ kind }) => kind));

/** The modules that a process has, and those of them that it serves. */
export class Catalogue {
  readonly served: readonly Module[];
  /** The served modules that are games. */
  readonly games: readonly Module[];
  /** Of the served modules, by name. */
  readonly kinds: ReadonlyMap<string, GuardedKind>;
  readonly histories: ReadonlyMap<string, History>;
  /** Of every module, so that a client can be written against one enum. */
  readonly errorCodes: readonly string[];

  /** Where `names` is empty, all are served. */
  constructor(
    readonly all: readonly Module[],
    names: readonly string[] = [],
  ) {
    const known = all.filter(({ shared }) => !shared).map(({ name }) => name);
    const unknown = names.find((name) => !known.includes(name));
    if (unknown !== undefined)
      throw new StartupError(`PLACAR_GAMES may name ${known.join(', ')}, but not "${unknown}".`);
    this.served = all.filter(
      ({ name, shared = false }) => shared || names.length === 0 || names.includes(name),
    );
    this.games = this.served.filter(({ shared }) => !shared);
    this.kinds = new Map(this.served.flatMap(({ kinds }) => kinds.map((each) => [each.kind.name, each])));
    this.histories = new Map(this.served.flatMap(({ name, history }) => (history ? [[name, history]] : [])));
    const ownCodes = [...sharedCodes, ...all.flatMap(({ refusals = {} }) => Object.keys(refusals))];
    this.errorCodes = [...new Set([...ownCodes, ...all.flatMap(({ codes = [] }) => codes)])];
    refuseTwins(
      'module',
      all.map(({ name }) => name),
    );
    refuseTwins(
      'kind of stream',
      kindsOf(all).map(({ name }) => name),
    );
    refuseTwins('refusal code', ownCodes);
  }
}

export function refuseTwins(what: string, names: readonly string[]): void {
  const twin = names.find((name, index) => names.indexOf(name) < index);
  if (twin !== undefined) throw new StartupError(`The ${what} ${twin} is declared twice.`);
}
