import type { Bearer } from '#contract/erasure.ts';
import type { Verdict } from './matcher.ts';
import { mentionId } from './target.ts';

/** How many holders of one sort, such as "bowler", something is true of. */
export interface Count {
  readonly what: string;
  readonly count: number;
}

/** One text, and how many holders of one sort have it. */
export interface Text extends Count {
  readonly id: string;
  readonly text: string;
  readonly verdict: Verdict;
}

/** What an erasure would do to each name and text that is like its target's. */
export class Findings {
  private readonly all = new Map<string, Omit<Text, 'count'> & { readonly holders: Set<string> }>();

  add(verdict: Verdict, { what, holder }: Bearer, text: string): void {
    const id = mentionId(what, text);
    const key = `${verdict} ${id}`;
    const found = this.all.get(key) ?? { id, what, text, verdict, holders: new Set() };
    this.all.set(key, found);
    found.holders.add(holder);
  }

  /** In the order of the verdicts given, and then by sort and text. */
  texts(...verdicts: Verdict[]): Text[] {
    return this.with(verdicts).map(({ holders, ...text }) => ({ ...text, count: holders.size }));
  }

  counts(...verdicts: Verdict[]): Count[] {
    const sorts = new Map<string, Set<string>>();
    for (const { what, holders } of this.with(verdicts)) {
      const all = sorts.get(what) ?? new Set();
      for (const holder of holders) all.add(holder);
      sorts.set(what, all);
    }
    return [...sorts].map(([what, { size }]) => ({ what, count: size }));
  }

  private with(verdicts: readonly Verdict[]) {
    const all = [...this.all.values()].sort(
      (a, b) => a.what.localeCompare(b.what) || a.text.localeCompare(b.text),
    );
    return verdicts.flatMap((verdict) => all.filter((each) => each.verdict === verdict));
  }
}
