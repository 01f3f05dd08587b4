import { newRequestId } from '../intention.ts';
import type { Refusal } from '../refusal.ts';

/** One thing that a player has asked for, as plain data that outlives a reload. */
export interface Call {
  readonly action: 'join' | 'leave' | 'addBot' | 'removeBot' | 'rematch' | 'move';
  readonly variables: Readonly<Record<string, unknown>>;
  readonly requestId: string;
  /** When it was made, by this device's clock. */
  readonly at: number;
  /** The table that was shown then, and the version that the call was meant for. */
  seen?: { readonly id: string; readonly version: number } | undefined;
}

export const newCall = (action: Call['action'], variables: object, seen: Call['seen']): Call => ({
  action,
  // What the caller does to its fields later must not turn a repeat into another call.
  variables: JSON.parse(JSON.stringify(variables)) as Call['variables'],
  requestId: newRequestId(),
  at: Date.now(),
  seen,
});

interface Waiting {
  readonly call: Call;
  readonly done: Promise<void>;
  dropped?: Refusal;
}

interface Performer {
  readonly perform: (call: Call) => Promise<void>;
  /** A call has left the queue. */
  readonly settled: (refusal?: Refusal) => void;
}

const gist = ({ action, variables, seen }: Call) => JSON.stringify([action, variables, seen?.id]);

/** Makes calls one at a time, so that they count in the order in which they were made. */
export class CallQueue {
  private waiting: Waiting[] = [];

  constructor(
    private readonly performer: Performer,
    /** What the next call waits for. */
    private last: Promise<unknown>,
  ) {}

  get calls(): Call[] {
    return this.waiting.filter(({ dropped }) => !dropped).map(({ call }) => call);
  }

  /** The same call again, while the first is unanswered, is a double tap. */
  add(call: Call): Promise<void> {
    const twin = this.waiting.find((each) => !each.dropped && gist(each.call) === gist(call));
    if (twin) return twin.done;
    const waiting: Waiting = { call, done: this.last.then(() => this.perform(waiting)) };
    this.waiting.push(waiting);
    // This also keeps a call that nobody awaits from being an unhandled rejection.
    this.last = waiting.done.catch(() => undefined);
    return waiting.done;
  }

  /** Refuses the calls that were made for a seat that has gone. */
  drop(refusal: Refusal): void {
    for (const waiting of this.waiting)
      if (waiting.call.action !== 'join' && waiting.call.action !== 'leave') waiting.dropped ??= refusal;
  }

  private async perform(waiting: Waiting): Promise<void> {
    let refusal = waiting.dropped;
    try {
      if (!refusal) await this.performer.perform(waiting.call);
    } catch (error) {
      refusal = waiting.dropped ?? (error as Refusal);
    }
    this.waiting = this.waiting.filter((each) => each !== waiting);
    this.performer.settled(refusal);
    if (refusal) throw refusal;
  }
}
