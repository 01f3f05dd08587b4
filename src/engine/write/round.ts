import { randomUUID } from 'node:crypto';
import { encodeEvent } from '../event-codec.ts';
import type { GameTime } from '../game-time.ts';
import type { Entry } from '../journal.ts';
import type { Moment, RowChange, Typed, Versioned } from '#contract/kind.ts';
import type { Pending } from './pending.ts';
import { Refusal } from '#contract/refusal.ts';
import { applyEvent, leavingsOf } from '../step.ts';
import type { Stream } from '../stream.ts';
import { taskRow, type Lease, type Task, type TaskWrite } from '../tasks/task.ts';
import { unavailable } from '../unavailable.ts';

/** An event that has been decided and is not stored yet. */
export interface Change {
  readonly event: Typed;
  readonly entry: Entry;
  /** With those that store its tasks. */
  readonly rows: readonly RowChange[];
  readonly tasks: readonly { readonly write: TaskWrite; readonly lease: Lease | undefined }[];
  readonly head: Versioned<unknown>;
}

/** A refusal or a "no change", with the state that it rests on. */
export interface Verdict {
  readonly pending: Pending;
  readonly refusal: Refusal | null;
  readonly head: Versioned<unknown>;
}

/** A stream's waiting commands, each decided on the state that those before it leave. */
export interface Round {
  readonly changes: (Change & { readonly pending: Pending })[];
  readonly verdicts: Verdict[];
}

/** Turns commands into changes. It stores nothing. */
export class Decider {
  constructor(
    private readonly time: GameTime,
    /** Gives the lease of a task that this node will try at once. */
    private readonly reserve: (task: Task, at: number) => Lease | undefined,
    private readonly timeZone: string | undefined,
  ) {}

  /** A stream with time running is not decided on while this node may have missed an outage. */
  ready({ kind, head }: Stream): Promise<void> | undefined {
    return kind.timed?.(head.state) ? this.time.caughtUp?.(kind.name) : undefined;
  }

  momentAfter({ kind }: Stream, head: Versioned<unknown>, repeatable?: boolean): Moment {
    const { time, timeZone } = this;
    const at = Math.max(time.now(), head.at);
    const outageMs = kind.timed && ((since: number) => time.outageMs?.(kind.name, since, at) ?? 0);
    return { at, version: head.version, repeatable, newId: randomUUID, timeZone, outageMs };
  }

  stage(
    { kind, name }: Stream,
    before: Versioned<unknown>,
    event: Typed,
    at: number,
    { requestId, fingerprint }: Pick<Entry, 'requestId' | 'fingerprint'>,
  ): Change {
    const version = before.version + 1;
    const { type, data } = encodeEvent(kind, event);
    const head = applyEvent(kind, before, event, { version, at });
    const left = leavingsOf(kind, before, event, head);
    const tasks = left.tasks.map((write) => ({
      write,
      lease: write.task ? this.reserve(write.task, at) : undefined,
    }));
    return {
      event,
      head,
      entry: { stream: name, version, at, type, data, requestId, fingerprint },
      rows: [...left.rows, ...tasks.map(({ write, lease }) => taskRow(write, lease))],
      tasks,
    };
  }

  round(stream: Stream, commands: readonly Pending[]): Round {
    const round: Round = { changes: [], verdicts: [] };
    const written = new Set<string>();
    let { head } = stream;
    for (const pending of commands) {
      try {
        const moment = this.momentAfter(stream, head, pending.repeatable);
        // A twin in the same round gets a verdict, which the look-up of its request id then overrules.
        const decision = written.has(pending.requestId)
          ? unavailable().refusal
          : (pending.options.guard?.(head.state) ?? stream.kind.decide(head.state, pending.command, moment));
        if (decision === null || decision instanceof Refusal) {
          round.verdicts.push({ pending, refusal: decision, head });
          continue;
        }
        const change = this.stage(stream, head, decision, moment.at, pending);
        // On Node 20 a spread that adds a field is six times as slow, here and elsewhere on a roll's way.
        round.changes.push(Object.assign(change, { pending }));
        written.add(pending.requestId);
        head = change.head;
      } catch (fault) {
        pending.fail(fault);
      }
    }
    return round;
  }
}
