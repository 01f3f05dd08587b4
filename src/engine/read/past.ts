import { BadEvent, decodeEvent } from '../event-codec.ts';
import { streamName, type Entry, type Journal } from '../journal.ts';
import type { Stamp, StreamKind, Typed, Versioned } from '#contract/kind.ts';
import type { Payer } from '../payer.ts';
import type { Snapshots } from './snapshots.ts';
import { applyEntry, origin } from '../step.ts';
import { stateIn, type Stream } from '../stream.ts';
import { Turns } from '../turns.ts';
import { bounded, deadlineMs, Unreadable } from '../unavailable.ts';
import type { UnreadableStreams } from './unreadable-streams.ts';

/** How many entries of a stream are read at a time. */
export const entriesAtOnce = 500;

const charactersInPage = 256_000;
/** About what a page costs Prisma and the database. */
const [pageMs, entryMs, characterMs] = [1, 0.03, 2e-5];

export interface StampedEvent extends Stamp {
  readonly event: Typed;
}

export interface EventPage {
  readonly characters: number;
  /** Whether its size may have ended it. */
  readonly cut: boolean;
  /** They take several times the memory of their text, so this is left until they are needed. */
  events(): StampedEvent[];
}

/** Reads what lies behind a stream's head. An event there that cannot be read fails only the reads that need it. */
export class Past {
  private readonly replays = new Turns({
    what: 'repeats of old calls',
    atOnce: 2,
    mostWaiting: 1000,
    longestWaitMs: deadlineMs,
  });
  // The wait outlasts a read's deadline, so a database that is away is UNAVAILABLE.
  private readonly pages = new Turns({
    what: 'reads of events',
    atOnce: 2,
    mostWaiting: 5000,
    longestWaitMs: deadlineMs + 100,
  });

  constructor(
    private readonly journal: Journal,
    private readonly snapshots: Snapshots,
    private readonly unreadable: UnreadableStreams,
  ) {}

  event(kind: StreamKind, entry: Entry): Typed {
    return this.reading(entry, () => decodeEvent(kind, entry));
  }

  async events(kind: StreamKind, id: string, after: number, count: number): Promise<StampedEvent[]> {
    const stream = streamName(kind.name, id);
    return this.decoded(
      kind,
      stream,
      after,
      await bounded(this.journal.after([{ stream, version: after }], count)),
    );
  }

  /** As `events`, for a client's reading: in its turn, and with only so many as make a small page. */
  async page(kind: StreamKind, id: string, after: number, count: number, payer: Payer): Promise<EventPage> {
    const stream = streamName(kind.name, id);
    const read = () => bounded(this.journal.page({ stream, version: after }, count, charactersInPage));
    const entries = await bounded(this.pages.take(payer, read));
    const characters = entries.reduce((sum, { data }) => sum + data.length, 0);
    payer.charge(pageMs + entries.length * entryMs + characters * characterMs);
    payer.resume();
    return {
      characters,
      cut: characters >= charactersInPage,
      events: () => this.decoded(kind, stream, after, entries),
    };
  }

  /** An earlier state, replayed from the last checkpoint before it. */
  stateAt(stream: Stream, version: number): Promise<Versioned<unknown>> {
    const { kind, name, head } = stream;
    return this.replays.take(stream, async () => {
      const checkpoint = await bounded(
        this.journal.checkpoint({ stream: name, version }, kind.snapshotFormat),
      );
      let past = (checkpoint && stateIn(kind, head.id, checkpoint)) ?? origin(kind, head.id);
      while (past.version < version) {
        const count = Math.min(entriesAtOnce, version - past.version);
        const entries = await bounded(this.journal.after([{ stream: name, version: past.version }], count));
        if (entries.length === 0) throw this.missing(name, past.version + 1);
        for (const entry of entries) {
          past = this.reading(entry, () => applyEntry(kind, past, entry)).head;
          this.snapshots.passed(kind, past);
        }
      }
      return past;
    });
  }

  private decoded(kind: StreamKind, stream: string, after: number, entries: Entry[]): StampedEvent[] {
    return entries.map((entry, index) => {
      if (entry.version !== after + index + 1) throw this.missing(stream, after + index + 1);
      return { version: entry.version, at: entry.at, event: this.event(kind, entry) };
    });
  }

  private reading<T>({ stream, version }: Entry, read: () => T): T {
    try {
      return read();
    } catch (error) {
      throw error instanceof BadEvent ? this.met(new Unreadable(stream, version, error.message)) : error;
    }
  }

  private missing(stream: string, version: number): Unreadable {
    return this.met(new Unreadable(stream, version, 'the journal has lost this version'));
  }

  private met(error: Unreadable): Unreadable {
    this.unreadable.met(error);
    return error;
  }
}
