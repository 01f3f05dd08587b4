import { availableParallelism } from 'node:os';
import { built } from '#built.ts';
import { Refused } from '#contract/refusal.ts';
import { Thread } from '#engine/threads/thread.ts';
import { refuse } from '../match/rules/refusals.ts';
import type { Question, think, Thought } from './search/think.ts';

/** A computer's own move, or one that a client is waiting for, such as `bestMove`. */
export type Purpose = 'match' | 'advice';

const mostWaitingPerThread: Record<Purpose, number> = { match: 64, advice: 8 };

export type SearchThread = Thread<typeof think>;

export const searchFile = built('games/checkers/computer/search/think.js');

/** What a pool is doing now. */
export interface Load {
  /** The threads at work, for either purpose. */
  readonly running: number;
  /** The searches for matches, running or waiting. */
  readonly matches: number;
}

interface Waiting {
  readonly dueAt: number;
  start(thread: SearchThread): void;
}

/** Shares a few threads. Each purpose has a queue of its own, and they take turns, so neither starves. */
export class SearchPool {
  private readonly idle: SearchThread[];
  private readonly queues: Record<Purpose, Waiting[]> = { match: [], advice: [] };
  private lastServed: Purpose = 'advice';
  private runningForMatches = 0;

  constructor(
    private readonly size = Math.min(Math.max(availableParallelism() - 1, 1), 4),
    file = searchFile,
  ) {
    this.idle = Array.from({ length: size }, () => new Thread(file, 'think'));
  }

  /** Throws RATE_LIMITED when the queue is full. */
  async think(purpose: Purpose, question: Question, signal?: AbortSignal): Promise<Thought> {
    const thread = this.idle.pop() ?? (await this.wait(purpose, question));
    this.lastServed = purpose;
    if (purpose === 'match') this.runningForMatches++;
    try {
      signal?.throwIfAborted();
      // Clocks run while matches wait, so a crowd makes every search shorter.
      const ms = question.ms / (1 + this.queues.match.length / this.size);
      return await thread.run({ ...question, ms }, signal);
    } finally {
      if (purpose === 'match') this.runningForMatches--;
      this.handOn(thread);
    }
  }

  get load(): Load {
    return {
      running: this.size - this.idle.length,
      matches: this.runningForMatches + this.queues.match.length,
    };
  }

  /** How many searches may wait. */
  room(purpose: Purpose): number {
    return mostWaitingPerThread[purpose] * this.size;
  }

  /** Ends the threads that have no work. They start again when needed. */
  rest(): void {
    for (const thread of this.idle) thread.stop();
  }

  private wait(purpose: Purpose, { ms }: Question): Promise<SearchThread> {
    const queue = this.queues[purpose];
    const limit = this.room(purpose);
    if (queue.length >= limit) throw new Refused(refuse.computerBusy(limit));
    return new Promise((start) => {
      // A short time to think means a short clock, which goes ahead of those that came just before.
      queue.push({ dueAt: performance.now() + 10 * ms, start });
      queue.sort((a, b) => a.dueAt - b.dueAt);
    });
  }

  private handOn(thread: SearchThread): void {
    const other = this.lastServed === 'match' ? 'advice' : 'match';
    const next = this.queues[other].shift() ?? this.queues[this.lastServed].shift();
    if (next) next.start(thread);
    else this.idle.push(thread);
  }
}

/** Cores belong to the process, so it has one pool. */
export const searchPool = new SearchPool();
