import { isNamesErased, type Eraser } from '#contract/erasure.ts';
import { decodeEvent, fieldsIn } from '#engine/event-codec.ts';
import { splitStreamName, type Entry } from '#engine/journal.ts';
import type { StreamKind } from '#contract/kind.ts';
import { isNeutral } from '#contract/names.ts';
import { Findings } from './findings.ts';
import { Matcher } from './matcher.ts';
import type { Pages } from './pages.ts';
import type { Target } from './target.ts';

/** Where a target's names are. */
export interface Survey {
  readonly matcher: Matcher;
  /** Those that the erasure would change. */
  readonly streams: Set<string>;
  readonly findings: Findings;
  /** Streams with an event that cannot be read, and that may have one of the names. */
  readonly unreadable: Set<string>;
}

/** An eraser that changes nothing. */
const looking = (methods: Partial<Eraser>): Eraser => ({
  name: (given) => given,
  text: (given) => given,
  group: (given) => given,
  belongs: () => undefined,
  refersTo: () => undefined,
  isRunning: () => false,
  notes: new Map(),
  ...methods,
});

/** Reads the whole journal for a target's names. Its memory grows with what it finds, and not with the journal. */
export class Surveyor {
  constructor(
    private readonly pages: Pages,
    private readonly kinds: readonly StreamKind[],
  ) {}

  async survey(target: Target): Promise<Survey> {
    const matcher = new Matcher(target);
    const found: Survey = { matcher, streams: new Set(), findings: new Findings(), unreadable: new Set() };
    const likely = new Set<string>();
    // A person's games may show a spelling that was not sought in the streams before them.
    for (let spellings = -1; spellings < matcher.plan.names.length;) {
      spellings = matcher.plan.names.length;
      await this.walk(undefined, (stream) => {
        if (matcher.isInId(splitStreamName(stream).id))
          found.findings.add('id', { what: 'id', holder: stream }, stream);
        const text: Eraser['text'] = (given, bearer) => {
          if (matcher.resembles(given) || matcher.isTheirs(bearer)) likely.add(stream);
          return given;
        };
        const name: Eraser['name'] = (given, bearer) => (matcher.suspect(given, bearer), given);
        const eraser = looking({ name, text, group: text });
        return (entry) => {
          const mayHave = matcher.mayBeIn(entry.data);
          if (!this.visit(entry, eraser, mayHave) && mayHave) found.unreadable.add(stream);
        };
      });
    }
    // A sheet may be given to a person later, or on another lane, and only then is it known whose its names are.
    if (matcher.holders.size > 0)
      await this.walk(undefined, (stream) => {
        let at = 0;
        const eraser = looking({
          name: (given, bearer) => (matcher.seen(given, bearer, at) && likely.add(stream), given),
          belongs: (holder, to) => void matcher.holders.get(to)?.has.add(holder),
        });
        return (entry) => ((at = entry.at), this.visit(entry, eraser));
      });
    await matcher.settle();
    for (const stream of likely) {
      const eraser = matcher.eraser({
        judged(verdict, bearer, text) {
          if (isNeutral(text)) return;
          found.findings.add(verdict, bearer, text);
          if (verdict === 'erased' || verdict === 'reworded') found.streams.add(stream);
        },
      });
      await this.walk(stream, () => (entry) => this.visit(entry, eraser));
    }
    return found;
  }

  /** Says whether the entry could be read. Only a `careful` visit holds it against its schema, which takes time. */
  private visit(entry: Entry, eraser: Eraser, careful = false): boolean {
    if (isNamesErased(entry)) return true;
    const { kind: name, id } = splitStreamName(entry.stream);
    const kind = this.kinds.find((each) => each.name === name);
    if (!kind) return false;
    try {
      kind.erase(
        careful ? decodeEvent(kind, entry) : { type: entry.type, ...fieldsIn(entry.data) },
        eraser,
        id,
      );
      return true;
    } catch {
      return false;
    }
  }

  /** Goes through one stream, or through all. `begin` gives what takes each stream's entries. */
  private async walk(
    stream: string | undefined,
    begin: (stream: string) => (entry: Entry) => unknown,
  ): Promise<void> {
    let current: { stream: string; take: (entry: Entry) => unknown } | undefined;
    for await (const page of this.pages(stream))
      for (const entry of page) {
        if (entry.stream !== current?.stream) current = { stream: entry.stream, take: begin(entry.stream) };
        current.take(entry);
      }
  }
}
