import type { Engine } from '#engine/engine.ts';
import type { StreamKind, Versioned } from '#contract/kind.ts';
import { Refusal, Refused } from '#contract/refusal.ts';
import { Turns } from '#engine/turns.ts';
import { bounded, deadlineMs } from '#engine/unavailable.ts';

const mostKilobytes = 128_000;

/** Keeps a node's reads of lists from the connections and the processor time that its commits need. */
export class ReadTurns {
  // Prisma has ten connections. The wait outlasts a caller's deadline, so a database that is away is UNAVAILABLE.
  private readonly lists = new Turns({
    what: 'reads of lists',
    atOnce: 4,
    mostWaiting: 5000,
    longestWaitMs: deadlineMs + 100,
  });
  private readonly scans: Turns;

  constructor(engine: Engine) {
    this.scans = new Turns({
      what: 'statistics and downloads',
      atOnce: 1,
      mostWaiting: 100,
      placesOfEach: 10,
      longestWaitMs: deadlineMs,
      rests: () => engine.inPlay,
    });
  }

  /** For a read whose work is bounded by its page. */
  list<T>(owner: object, read: () => Promise<T>): Promise<T> {
    return bounded(this.lists.take(owner, () => bounded(read())));
  }

  /** For work that grows with the history. While games are played, it gets half of the time at most. */
  scan<T>(owner: object, work: () => Promise<T>, begun: boolean): Promise<T> {
    return this.scans.take(owner, work, begun);
  }
}

/** Bounds the states that one operation brings into memory, however little it then selects of them. */
export class StateBudget {
  private readonly reads = new Turns({ what: 'reads', atOnce: 50, mostWaiting: Infinity, longestWaitMs: 0 });
  private readonly counted = new Set<Versioned<unknown>>();
  private kilobytes = 0;

  read<State>(kind: StreamKind<State>, read: () => Promise<Versioned<State>>): Promise<Versioned<State>> {
    const weighed = async () => {
      if (this.kilobytes > mostKilobytes) throw tooHeavy();
      const found = await read();
      if (!this.counted.has(found)) this.kilobytes += kind.weigh?.(found.state) ?? 0;
      this.counted.add(found);
      return found;
    };
    return this.reads.take(this, weighed, true);
  }
}

function tooHeavy(): Refused {
  const message = `An operation may read ${mostKilobytes / 1000} MB of lanes, matches and arenas. Ask for smaller pages.`;
  return new Refused(new Refusal('LIMIT_EXCEEDED', message, { limit: 'kilobytesRead', max: mostKilobytes }));
}
