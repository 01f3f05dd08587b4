import type { Bearer, Eraser, Named, Setting } from '../../engine/erasure.ts';
import { foldCase } from '../../input/names.ts';
import { isNeutral, type Target } from './target.ts';
import { hasWords, replaceWords } from './words.ts';

/** A holder that has had the target's name or person, as it was last seen. */
interface Holder {
  readonly what: string;
  at: number;
  person: string | undefined;
  /** Those of its fields that have the target's name. */
  fields: readonly string[];
}

const folded = (named: readonly Named[]) =>
  named.flatMap(({ name }) => (name === undefined || isNeutral(name) ? [] : [foldCase(name)]));

/**
 * Says which names in events are a target's. A person's are those on whatever was theirs then, or is theirs in the
 * end. A bare name goes everywhere, but from a holder that ends as a registered person's under that name.
 */
export class Matcher {
  private readonly names: string[];
  private readonly people: ReadonlySet<string>;
  private readonly holders = new Map<string, Holder>();
  /** The names that the target's person has played under. */
  private readonly spellings = new Set<string>();

  constructor(private readonly target: Target) {
    this.names = target.names.filter((name) => !isNeutral(name)).map(foldCase);
    this.people = new Set(target.people);
  }

  get suspects(): number {
    return this.holders.size;
  }

  /** What each holder is that keeps the name, because it is a registered person's. */
  get kept(): string[] {
    return [...this.holders.values()].filter((holder) => this.keeps(holder)).map(({ what }) => what);
  }

  /** Whether stored text, which could not be read as an event, may have the target in it. */
  mayBeIn(data: string): boolean {
    if (this.people.size > 0) return [...this.people].some((id) => data.includes(id));
    const text = foldCase(data);
    return this.names.some((name) => text.includes(JSON.stringify(name).slice(1, -1)));
  }

  /** Takes note of a holder that may be the target's. */
  suspect(name: string | undefined, bearer: Bearer): void {
    if (!(this.people.size === 0 ? this.has(name) : this.people.has(bearer.person ?? ''))) return;
    this.watch(bearer);
    if (name !== undefined) this.spellings.add(foldCase(name));
  }

  /** Takes note of how a holder was at some time, if it is a suspect, and says whether it is. */
  seen(name: string | undefined, { holder, person, field = '', copied }: Bearer, at: number): boolean {
    const last = this.holders.get(holder);
    if (!last || at < last.at || (copied && last.at > -Infinity)) return last !== undefined;
    const fields = [...last.fields.filter((each) => each !== field), ...(this.has(name) ? [field] : [])];
    Object.assign(last, { at: copied ? -Infinity : at, person, fields });
    return true;
  }

  /** Comes after every holder has been seen. */
  async settle(): Promise<void> {
    const registered = new Map<string, boolean | undefined>();
    for (const holder of this.holders.values()) {
      const { person } = holder;
      if (person === undefined || !this.keeps(holder)) continue;
      if (!registered.has(person)) registered.set(person, await this.target.isRegistered?.(person));
      if (registered.get(person) === false) holder.person = undefined;
    }
  }

  /** `found` hears of each bearer whose name goes, and gives its neutral name. `touched` hears of a holder's other events. */
  eraser(found: (bearer: Bearer, person: string | undefined) => string, touched?: () => void): Eraser {
    const refersTo = (id: string) => {
      const holder = this.holders.get(id);
      if (holder && !this.keeps(holder)) touched?.();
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
      text: (text, bearer, setting) => {
        const { going, staying } = this.namesIn(setting);
        return replaceWords(text, [...going, ...staying], (name, spelt) =>
          going.includes(name) ? found(bearer, undefined) : spelt,
        );
      },
    };
  }

  private watch({ what, holder }: Bearer): void {
    if (!this.holders.has(holder))
      this.holders.set(holder, { what, at: -Infinity, person: undefined, fields: [] });
  }

  private has(name: string | undefined): boolean {
    return name !== undefined && this.names.includes(foldCase(name));
  }

  private keeps(holder: Holder | undefined): boolean {
    return this.people.size === 0 && holder?.person !== undefined && holder.fields.length > 0;
  }

  private personOf({ person, holder }: Bearer): string | undefined {
    return person ?? this.holders.get(holder)?.person;
  }

  private owns(name: string | undefined, bearer: Bearer | Named): boolean {
    if (this.people.size === 0) return this.has(name) && !this.keeps(this.holders.get(bearer.holder));
    if ('byName' in bearer) return this.spellings.has(foldCase(name ?? ''));
    return this.people.has(this.personOf(bearer) ?? '');
  }

  /** Beside "Ana Souza" alone, "Ana" is taken to mean her. Beside both, only "Ana Souza" is. */
  private namesIn({ beside, only }: Setting = { beside: [] }): Record<'going' | 'staying', string[]> {
    const own = beside.filter((each) => this.owns(each.name, each));
    const staying = folded(beside.filter((each) => !own.includes(each)));
    if (own.length > 0) return { going: [...this.names, ...folded(own)], staying };
    if (only && this.people.size > 0) return { going: [], staying: [] };
    return { going: this.names.filter((name) => !staying.some((each) => hasWords(each, name))), staying };
  }
}
