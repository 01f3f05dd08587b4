import { Answers } from './write/answers.ts';
import { Committer } from './write/committer.ts';
import { Feed } from './read/feed.ts';
import type { GameTime } from './game-time.ts';
import { InFlight } from './write/in-flight.ts';
import { JointWriter } from './write/joint-writer.ts';
import { streamName, type Journal } from './journal.ts';
import type { Outcome, StreamKind, Typed, Versioned } from '#contract/kind.ts';
import type { Observer } from './observer.ts';
import { Past, type EventPage, type StampedEvent } from './read/past.ts';
import type { Payer } from './payer.ts';
import { Pending, type CommandOptions, type OtherStream } from './write/pending.ts';
import { Reader } from './read/reader.ts';
import { Refusal, Refused } from '#contract/refusal.ts';
import { Rivals } from './write/rivals.ts';
import { Decider } from './write/round.ts';
import { Snapshots } from './read/snapshots.ts';
import { Stored } from './read/stored.ts';
import { StreamCache } from './stream-cache.ts';
import type { Listener, Stream } from './stream.ts';
import type { TaskRunner } from './tasks/task-runner.ts';
import { bounded, type Unreadable } from './unavailable.ts';
import { UnreadableStreams } from './read/unreadable-streams.ts';
import { Writer, type WriterParts } from './write/writer.ts';

/** A hold on a stream, which is kept up with the journal until `stop`. */
export interface Watch<State> {
  head(): Versioned<State>;
  /** Set while the stream has stopped, so that `head` is not its newest state. */
  unreadable(): Unreadable | undefined;
  /** Resolves once `head` has every write acknowledged before the call, or the stream has stopped. */
  refresh(): Promise<void>;
  stop(): void;
}

export interface EngineOptions {
  readonly time: GameTime;
  /** The venue's, which rules are told. */
  readonly timeZone?: string;
  /** Without one, the tasks that this engine stores wait for a node that has one. */
  readonly runner?: TaskRunner;
  readonly cacheKilobytes?: number;
  readonly mostWaiting?: number;
}

/** Makes streams durable, safe to retry and live. It takes canonical ids and checked commands. */
export class Engine {
  readonly feed: Feed;
  readonly stored: Stored;
  readonly time: GameTime;
  private readonly cache: StreamCache;
  private readonly reader: Reader;
  private readonly past: Past;
  private readonly committer: Committer;
  private readonly writer: Writer;
  private readonly jointWriter: JointWriter;
  private readonly snapshots: Snapshots;
  private readonly unreadable: UnreadableStreams;
  private readonly inFlight = new InFlight();
  private readonly mostWaiting: number;
  private committedAt = -Infinity;
  private halted: Refused | undefined;

  constructor(
    journal: Journal,
    readonly observer: Observer,
    { time, timeZone, runner, cacheKilobytes = 64_000, mostWaiting = 10_000 }: EngineOptions,
  ) {
    this.time = time;
    this.mostWaiting = mostWaiting;
    const snapshots = (this.snapshots = new Snapshots(journal, observer));
    const unreadable = (this.unreadable = new UnreadableStreams(observer));
    this.cache = new StreamCache(cacheKilobytes, {
      writer: journal.writer,
      advanced: ({ kind, head }) => snapshots.passed(kind, head),
      stoppedOrMended: (stream) =>
        stream.unreadable ? unreadable.met(stream.unreadable) : unreadable.mended(stream.name),
    });
    this.past = new Past(journal, snapshots, unreadable);
    this.stored = new Stored(journal);
    this.reader = new Reader(journal, this.past);
    this.feed = new Feed(this.cache, this.reader, observer);
    const parts: WriterParts = {
      reader: this.reader,
      decider: new Decider(time, (task, at) => runner?.reserve(task, at), timeZone),
      committer: (this.committer = new Committer(journal, observer)),
      answers: new Answers(this.reader, this.past),
      rivals: new Rivals(journal, this.cache, time, observer),
      observer,
      onCommit: (stream, changes) => {
        this.committedAt = performance.now();
        snapshots.consider(stream);
        this.feed.touched(stream.kind.name, stream.head.id);
        for (const { tasks } of changes)
          for (const { write, lease } of tasks) runner?.committed(write, lease !== undefined);
      },
    };
    this.writer = new Writer(parts);
    this.jointWriter = new JointWriter(parts);
  }

  /** Resolves once a majority has stored the outcome. A refusal is thrown as `Refused`. */
  async execute<S, C extends Typed, E extends Typed>(
    kind: StreamKind<S, C, E>,
    id: string,
    command: C,
    options: CommandOptions<S> = {},
  ): Promise<Outcome<S, E>> {
    const stream = this.hold(kind, id);
    let pending: Pending | undefined;
    try {
      if (this.inFlight.commands >= this.mostWaiting) throw this.busy();
      this.inFlight.asked((pending = new Pending(kind, command, options)));
      if (options.together) {
        this.startTogether(stream, options.together, pending);
      } else {
        stream.queue.push(pending);
        if (!stream.working) this.startDraining(stream);
      }
      const outcome = (await pending.answer) as Outcome<S, E>;
      if (this.halted) throw this.halted;
      this.observer.command(kind.name, outcome.event ? 'changed' : 'unchanged');
      return outcome;
    } catch (error) {
      this.observer.command(
        kind.name,
        error instanceof Refused ? error.refusal.code : 'INTERNAL_SERVER_ERROR',
      );
      throw error;
    } finally {
      if (pending) this.inFlight.answered();
      this.cache.release(stream);
    }
  }

  /** The state with every write that any node had acknowledged when it was called. */
  async read<S, C extends Typed, E extends Typed>(
    kind: StreamKind<S, C, E>,
    id: string,
  ): Promise<Versioned<S>> {
    const stream = this.hold(kind, id);
    try {
      await bounded(this.reader.catchUp(stream));
      if (this.halted) throw this.halted;
      this.snapshots.consider(stream);
      return stream.head as Versioned<S>;
    } finally {
      this.cache.release(stream);
    }
  }

  /** The state in the cache, which may be behind the journal. */
  lastSeen<S, C extends Typed, E extends Typed>(kind: StreamKind<S, C, E>, id: string): S | undefined {
    return this.cache.peek(streamName(kind.name, id))?.head.state as S | undefined;
  }

  /** Whether a command with this request id has changed the stream. */
  async remembers(kind: StreamKind, id: string, requestId: string): Promise<boolean> {
    return (await this.reader.lookUp(streamName(kind.name, id), requestId)) !== undefined;
  }

  /** The state just after a version that is known to be stored. */
  async stateAt<S, C extends Typed, E extends Typed>(
    kind: StreamKind<S, C, E>,
    id: string,
    version: number,
  ): Promise<Versioned<S>> {
    const stream = this.hold(kind, id);
    try {
      return (await this.past.stateAt(stream, version)) as Versioned<S>;
    } finally {
      this.cache.release(stream);
    }
  }

  events(kind: StreamKind, id: string, after: number, count: number): Promise<StampedEvent[]> {
    return this.past.events(kind, id, after, count);
  }

  /** The first of those events, as many as make a small page. */
  page(kind: StreamKind, id: string, after: number, count: number, payer: Payer): Promise<EventPage> {
    return this.past.page(kind, id, after, count, payer);
  }

  watch<S, C extends Typed, E extends Typed>(
    kind: StreamKind<S, C, E>,
    id: string,
    listener: Listener,
  ): Watch<S> {
    const stream = this.hold(kind, id);
    const own: Listener = (stamp, event) => listener(stamp, event);
    stream.listeners.add(own);
    return {
      head: () => stream.head as Versioned<S>,
      unreadable: () => stream.unreadable,
      refresh: () => bounded(this.reader.readOn(stream)),
      stop: () => {
        if (stream.listeners.delete(own)) this.cache.release(stream);
      },
    };
  }

  /** Whether games are being played through this node just now. */
  get inPlay(): boolean {
    return performance.now() - this.committedAt < 1000;
  }

  /** Whether any node has stored a command in the last minute. */
  get playedLately(): boolean {
    return performance.now() - Math.max(this.committedAt, this.feed.heardAt) < 60_000;
  }

  get hasCommands(): boolean {
    return this.inFlight.commands > 0;
  }

  get stalled(): boolean {
    return this.inFlight.stalled;
  }

  get watchedStreams(): number {
    return this.cache.watched().length;
  }

  get unreadableStreams(): number {
    return this.unreadable.count;
  }

  /** For when the journal is gone: nothing in the cache is served or saved from now on. */
  halt(why: string): void {
    this.halted = new Refused(new Refusal('UNAVAILABLE', why));
    this.snapshots.abandon();
  }

  /** Finishes the commits in flight. */
  async close(): Promise<void> {
    await this.inFlight.drained();
    await this.snapshots.close();
  }

  private hold(kind: StreamKind, id: string): Stream {
    if (this.halted) throw this.halted;
    return this.cache.hold(kind, id);
  }

  private busy(): Refused {
    const message = `The server has ${this.mostWaiting} commands waiting already. Try again in a second.`;
    return new Refused(new Refusal('RATE_LIMITED', message, { limit: this.mostWaiting }));
  }

  private startTogether(first: Stream, together: readonly OtherStream[], pending: Pending): void {
    const others = together.map((each) =>
      typeof each === 'string' ? this.cache.hold(first.kind, each) : this.cache.hold(each.kind, each.id),
    );
    this.inFlight.writing(this.jointWriter.run([first, ...others], pending), () => {
      for (const stream of others) this.cache.release(stream);
    });
  }

  private startDraining(stream: Stream): void {
    stream.working = true;
    this.cache.hold(stream.kind, stream.head.id);
    this.inFlight.writing(this.writer.drain(stream), () => {
      stream.working = false;
      // A command may have arrived between the writer's last look and now.
      if (stream.queue.length > 0) this.startDraining(stream);
      this.cache.release(stream);
    });
  }
}
