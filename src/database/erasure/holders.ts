import type { Bearer } from '#contract/erasure.ts';
import { foldCase } from '#contract/names.ts';

/** A sheet, side, entrant or character that has had the target's person, or a name like the target's. */
export interface Holder {
  /** When it was last seen, with this person and these names. */
  at: number;
  person: string | undefined;
  /** Folded, by field. */
  readonly names: Record<string, string | undefined>;
  /** Whether it has ever had the target's person or name, in an event that is no copy. */
  wasTheirs: boolean;
  /** The holders of its teams, guilds and links. */
  readonly has: Set<string>;
}

/** The holders that an erasure has to know about, as the whole journal leaves them. */
export class Holders {
  private readonly all = new Map<string, Holder>();

  get size(): number {
    return this.all.size;
  }

  get(id: string): Holder | undefined {
    return this.all.get(id);
  }

  values(): Holder[] {
    return [...this.all.values()];
  }

  add(id: string): void {
    if (!this.all.has(id))
      this.all.set(id, { at: -Infinity, person: undefined, names: {}, wasTheirs: false, has: new Set() });
  }

  /** Takes note of how a holder was at some time, and gives it, if it has been added. */
  see(name: string | undefined, { holder, person, field = '', copied }: Bearer, at: number) {
    const last = this.all.get(holder);
    if (!last || at < last.at || (copied && last.at > -Infinity)) return last;
    last.at = copied ? -Infinity : at;
    last.person = person;
    last.names[field] = name && foldCase(name);
    return last;
  }
}
