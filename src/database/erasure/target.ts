import { hash } from 'node:crypto';
import type { Bearer, Eraser } from '../../engine/erasure.ts';
import { foldCase } from '../../input/names.ts';

/** What to erase: a name wherever it is no person's, or the names of one person. */
export interface Target {
  /** The name, or every name that the person has had. */
  readonly names: readonly string[];
  /** The person's ids. None, where a name is erased. */
  readonly people: readonly string[];
}

/** Whether some text has a name in it that an erasure gave. */
export const hasNeutralName = (text: string) => /anon[ -][\da-f]{8}/i.test(text);

const isNeutral = (name: string) => /^anon[ -][\da-f]{8}(-\d+)?$/i.test(name);

/** It is made from nothing that could give the old name away. */
export const neutralName = (...from: unknown[]) =>
  `Anon ${hash('sha256', JSON.stringify(from)).slice(0, 8).toUpperCase()}`;

const words = /[\p{L}\p{M}\p{N}]+|[^]/gu;

/** `text` with each of the folded `names` replaced, where it stands as whole words. */
function replaceNames(text: string, names: readonly string[], neutral: () => string): string {
  const folded = foldCase(text);
  let parts: string[] | undefined;
  for (const name of names.filter((each) => folded.includes(each))) {
    parts ??= text.match(words) ?? [];
    const { length } = name.match(words) ?? [];
    for (let start = 0; start + length <= parts.length; start++)
      if (foldCase(parts.slice(start, start + length).join('')) === name)
        parts.splice(start, length, neutral());
  }
  return parts?.join('') ?? text;
}

/** Says which names in events are a target's. */
export class Matcher {
  private readonly names: string[];
  private readonly people: ReadonlySet<string>;
  /** The holders that have had the target's name or person, with whose each was last seen to be. */
  private readonly holders = new Map<string, { person: string | undefined; at: number }>();

  constructor({ names, people }: Target) {
    this.names = names.filter((name) => !isNeutral(name)).map(foldCase);
    this.names.sort((a, b) => b.length - a.length);
    this.people = new Set(people);
  }

  /** Whether stored text, which could not be read as an event, may have the target in it. */
  mayBeIn(data: string): boolean {
    if (this.people.size > 0) return [...this.people].some((id) => data.includes(id));
    const folded = foldCase(data);
    return this.names.some((name) => folded.includes(JSON.stringify(name).slice(1, -1)));
  }

  /** Takes note of a holder that may be the target's. */
  suspect(name: string | undefined, bearer: Bearer): void {
    if (this.matches(name, bearer.person)) this.watch(bearer);
  }

  /** Takes note of whose a holder was at some time, if it is a suspect, and says whether it is. */
  seen({ holder, person }: Bearer, at: number): boolean {
    const last = this.holders.get(holder);
    if (last && at >= last.at) this.holders.set(holder, { person, at });
    return last !== undefined;
  }

  get suspects(): number {
    return this.holders.size;
  }

  /** `found` hears of each bearer whose name goes, and gives its neutral name. `touched` hears of a holder's other events. */
  eraser(found: (bearer: Bearer, person: string | undefined) => string, touched?: () => void): Eraser {
    const refersTo = (holder: string) => {
      if (this.holders.has(holder)) touched?.();
    };
    return {
      refersTo,
      name: (name, bearer) => {
        refersTo(bearer.holder);
        if (name === undefined) return name;
        if (!isNeutral(name)) return this.owns(name, bearer) ? found(bearer, this.personOf(bearer)) : name;
        // A run that was cut off erased it, and may not have reached the holder's other events.
        if (touched) this.watch(bearer);
        return name;
      },
      text: (text, bearer, about) =>
        replaceNames(text, this.namesAbout(about), () => found(bearer, undefined)),
    };
  }

  private watch({ holder }: Bearer): void {
    if (!this.holders.has(holder)) this.holders.set(holder, { person: undefined, at: -Infinity });
  }

  private matches(name: string | undefined, person: string | undefined): boolean {
    return person === undefined ? this.people.size === 0 && this.has(name) : this.people.has(person);
  }

  private has(name: string | undefined): boolean {
    return name !== undefined && this.names.includes(foldCase(name));
  }

  private personOf({ person, holder }: Bearer): string | undefined {
    return person ?? this.holders.get(holder)?.person;
  }

  private owns(name: string | undefined, bearer: Bearer): boolean {
    return this.matches(name, this.personOf(bearer));
  }

  /** Text that goes with a namesake who stays is left alone. */
  private namesAbout(about: Parameters<Eraser['text']>[2]): readonly string[] {
    if (!about) return this.names;
    const own = about.filter((each) => this.owns(each.name, each));
    if (this.people.size === 0)
      return about.some((each) => this.has(each.name) && !own.includes(each)) ? [] : this.names;
    const given = own.flatMap(({ name }) => (name === undefined || isNeutral(name) ? [] : [foldCase(name)]));
    return own.length > 0 ? [...this.names, ...given] : [];
  }
}
