import { LRUCache } from 'lru-cache';
import { streamName } from './journal.ts';
import type { StreamKind } from '#contract/kind.ts';
import { Stream, type StreamHost } from './stream.ts';

/** A stream's kilobytes. A state that its kind cannot weigh is not kept, and must not fail whoever lets go of it. */
function weigh({ kind, head }: Stream, most: number): number {
  try {
    const kilobytes = 4 + Math.ceil(kind.weigh?.(head.state) ?? 0);
    return kilobytes > 0 ? Math.min(kilobytes, most) : Number.MAX_SAFE_INTEGER;
  } catch {
    return Number.MAX_SAFE_INTEGER;
  }
}

/** Streams in use, and as many recent ones as fit in `kilobytes`. There is never more than one for a name. */
export class StreamCache {
  private readonly held = new Map<string, Stream>();
  private readonly idle: LRUCache<string, Stream>;

  constructor(
    kilobytes: number,
    private readonly host: StreamHost,
  ) {
    // The heaviest streams take longest to load again, so one of them always fits.
    const most = Math.ceil(0.75 * kilobytes);
    this.idle = new LRUCache({ maxSize: kilobytes, sizeCalculation: (stream) => weigh(stream, most) });
  }

  /** Each call is paired with one `release`. */
  hold(kind: StreamKind, id: string): Stream {
    const name = streamName(kind.name, id);
    let stream = this.held.get(name);
    if (!stream) {
      stream = this.idle.peek(name) ?? new Stream(kind, id, this.host);
      this.idle.delete(name);
      this.held.set(name, stream);
    }
    stream.holders += 1;
    return stream;
  }

  release(stream: Stream): void {
    stream.holders -= 1;
    if (stream.holders > 0) return;
    this.held.delete(stream.name);
    if (!stream.outdated) this.idle.set(stream.name, stream);
  }

  peek(name: string): Stream | undefined {
    return this.held.get(name) ?? this.idle.peek(name);
  }

  forgetIdle(name: string): void {
    this.idle.delete(name);
  }

  watched(): Stream[] {
    return [...this.held.values()].filter((stream) => stream.listeners.size > 0);
  }
}
