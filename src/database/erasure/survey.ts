import type { Db } from 'mongodb';
import { isNamesErased, type Bearer, type Eraser } from '../../engine/erasure.ts';
import { decodeEvent, fieldsIn } from '../../engine/event-codec.ts';
import { splitStreamName, type Entry } from '../../engine/journal.ts';
import type { StreamKind } from '../../engine/kind.ts';
import { bounded } from '../../engine/unavailable.ts';
import { entryId, lastVersion, toEntry, type StoredEntry } from '../stored-entry.ts';
import { Matcher } from './matcher.ts';
import type { Pace } from './pace.ts';
import type { Target } from './target.ts';

const batchSize = 1000;

/** Where a target's names are. */
export interface Survey {
  readonly matcher: Matcher;
  readonly streams: Set<string>;
  /** The holders that have one of the names, by what they are. */
  readonly holders: Map<string, Set<string>>;
  /** Streams with an event that cannot be read, and that may have one of the names. */
  readonly unreadable: Set<string>;
}

/** Reads the whole journal for a target's names. Its memory grows with what it finds, and not with the journal. */
export class Surveyor {
  constructor(
    private readonly db: Db,
    private readonly kinds: readonly StreamKind[],
    private readonly pace: Pace,
  ) {}

  async survey(target: Target): Promise<Survey> {
    const matcher = new Matcher(target);
    const found: Survey = { matcher, streams: new Set(), holders: new Map(), unreadable: new Set() };
    const [inText, named] = [new Set<string>(), new Set<string>()];
    const looking = (
      { stream }: Entry,
      name: (given: string | undefined, bearer: Bearer) => void,
    ): Eraser => ({
      name: (given, bearer) => (name(given, bearer), given),
      text: (text, bearer, setting) =>
        matcher.eraser(() => (inText.add(stream), '')).text(text, bearer, setting),
      refersTo: () => undefined,
    });
    await this.walk(undefined, (entry) => {
      const eraser = looking(entry, (name, bearer) => matcher.suspect(name, bearer));
      const mayHave = matcher.mayBeIn(entry.data);
      if (!this.visit(entry, eraser, mayHave) && mayHave) found.unreadable.add(entry.stream);
    });
    // A sheet may be given to a person later, or on another lane, and only then is it known whose its names are.
    if (matcher.suspects > 0)
      await this.walk(undefined, (entry) => {
        const eraser = looking(entry, (name, bearer) => {
          if (matcher.seen(name, bearer, entry.at)) named.add(entry.stream);
        });
        this.visit(entry, eraser);
      });
    await matcher.settle();
    // Free text comes first: a run that is cut off needs the sheets to learn a person's spellings again.
    for (const stream of new Set([...inText, ...named])) {
      const eraser = matcher.eraser(({ what, holder }) => {
        found.streams.add(stream);
        found.holders.set(what, (found.holders.get(what) ?? new Set<string>()).add(holder));
        return '';
      });
      await this.walk(stream, (entry) => this.visit(entry, eraser));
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

  /** Goes through one stream, or through all. */
  private async walk(stream: string | undefined, take: (entry: Entry) => void): Promise<void> {
    const events = this.db.collection<StoredEntry>('events');
    const end = stream === undefined ? {} : { $lte: entryId({ stream, version: lastVersion }) };
    let after = stream === undefined ? '' : entryId({ stream, version: 0 });
    for (;;) {
      const options = { sort: { _id: 1 }, hint: '_id_', limit: batchSize, batchSize } as const;
      const batch = await bounded(events.find({ _id: { $gt: after, ...end } }, options).toArray());
      for (const stored of batch) take(toEntry(stored));
      await this.pace();
      const last = batch[batchSize - 1];
      if (!last) return;
      after = last._id;
    }
  }
}
