import { Refusal } from '#contract/refusal.ts';
import { stopwatch } from './stopwatch.ts';

/** Those who have shown a secret go first. */
export type Rank = 'known' | 'stranger';

export interface Job {
  /** When it reached this node, by `performance.now`. */
  readonly since: number;
  start(): void;
  /** A job without it waits for as long as it takes. */
  readonly refuse?: ((refusal: Refusal) => void) | undefined;
}

/** Whose job it is. */
export interface Queued {
  readonly rank: Rank;
  /** Whether its time is measured and limited. */
  readonly pays: boolean;
  mayGoOn(now: number): boolean;
  resume(): void;
}

export interface NodeLoad {
  /** Whether the work that has been started is not getting done. */
  readonly stalled: boolean;
  readonly hasCommands: boolean;
  /** With no game to hold up, nobody's time is rationed. */
  readonly playedLately: boolean;
}

/** A burst may wait this long. Once a queue has not caught up for so long, waiting only makes every answer late. */
const longestWaitMs = 2000;
const overloadedWaitMs = 100;
/** Refusals empty a queue now and then, so an overload is over only when it has kept up for this long. */
const calmAfterMs = 1000;
/** A client that pays its way on a slow machine is slowed down, and not refused. */
export const inDebtWaitMs = 10_000;
/** So many jobs start in one turn of the event loop, which then goes back to the sockets and the database. */
const startsInTurn: Record<Rank, number> = { known: 256, stranger: 32 };
/** While a command is on its way, strangers' work stands back for this long after each slice. */
const giveWayMs = 5;
const lookAgainMs = 2;

const busy = new Refusal(
  'RATE_LIMITED',
  'The server has more calls than it can take. Try again in a second.',
  {
    reason: 'busy',
  },
);
const costly = new Refusal(
  'RATE_LIMITED',
  "This client's calls have taken more than its share of the server's time. Ask for less, or try again in a few seconds.",
  { reason: 'costly' },
);

class Queue {
  /** A map's outgrown tables would carry every job past the young generation's collector. */
  readonly jobs: { readonly job: Job; readonly payer: Queued }[] = [];
  started = 0;
  /** When it was last empty, or ended a turn with room to spare. */
  caughtUpAt = 0;
  overloadedUntil = 0;
  paidAt = 0;

  constructor(readonly most: number) {}
}

const promisesSettled = () => new Promise((resolve) => process.nextTick(resolve));

/** The work that a node has been asked for and has yet to start. What has waited too long is refused, unparsed. */
export class Backlog {
  /** Counts the turns of the event loop in which there was work. */
  turn = 0;
  private readonly queues: Record<Rank, Queue> = {
    known: new Queue(startsInTurn.known),
    stranger: new Queue(startsInTurn.stranger),
  };
  private turnEnding = false;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    readonly node: NodeLoad,
    private readonly refused: (refusal: Refusal, count: number) => void,
  ) {}

  take(payer: Queued, job: Job): void {
    const queue = this.queues[payer.rank];
    this.endTurnSoon();
    if (queue.jobs.length > 0) {
      queue.jobs.push({ job, payer });
    } else if (!payer.pays && this.hasRoom(queue)) {
      this.start(queue, payer, job);
    } else {
      queue.jobs.push({ job, payer });
      queue.caughtUpAt = performance.now();
    }
  }

  endTurnSoon(): void {
    if (this.turnEnding) return;
    this.turnEnding = true;
    setImmediate(() => void this.endTurn());
  }

  private hasRoom(queue: Queue): boolean {
    return queue.started < queue.most && !this.node.stalled;
  }

  private start(queue: Queue, payer: Queued, job: Job): void {
    queue.started += 1;
    payer.resume();
    job.start();
  }

  private async endTurn(): Promise<void> {
    const queues = Object.values(this.queues);
    // From a promise, so that `promisesSettled` holds from the first job on.
    await Promise.resolve();
    let started = false;
    for (const queue of queues) {
      await this.work(queue);
      started ||= queue.started > 0;
      queue.started = 0;
    }
    stopwatch.turnTo(undefined);
    this.turn += 1;
    this.turnEnding = false;
    if (queues.every(({ jobs }) => jobs.length === 0)) return;
    if (started) this.endTurnSoon();
    else this.timer ??= setTimeout(this.lookAgain, lookAgainMs).unref();
  }

  private readonly lookAgain = (): void => {
    this.timer = undefined;
    this.endTurnSoon();
  };

  /** It also meets the jobs that are added on its way, such as a socket's next message. */
  private async work(queue: Queue): Promise<void> {
    let now = stopwatch.read();
    const overloaded = now - queue.caughtUpAt > longestWaitMs || now < queue.overloadedUntil;
    const givesWay =
      queue === this.queues.stranger && this.node.hasCommands && now - queue.paidAt < giveWayMs;
    const refusal = overloaded ? busy : costly;
    let [kept, refused] = [0, 0];
    for (const waiting of queue.jobs) {
      const { job, payer } = waiting;
      if (job.refuse && now - job.since > (overloaded ? overloadedWaitMs : inDebtWaitMs)) {
        refused += 1;
        job.refuse(refusal);
      } else if (this.hasRoom(queue) && !(givesWay && payer.pays) && payer.mayGoOn(now)) {
        this.start(queue, payer, job);
        if (!payer.pays) continue;
        // The next job of its account must know what this one has cost.
        await promisesSettled();
        queue.paidAt = now = stopwatch.read();
      } else {
        queue.jobs[kept++] = waiting;
      }
    }
    queue.jobs.length = kept;
    if (refused > 0) this.refused(refusal, refused);
    if (this.hasRoom(queue)) queue.caughtUpAt = now;
    else if (overloaded) queue.overloadedUntil = now + calmAfterMs;
  }
}
