import { randomUUID } from 'node:crypto';
import { callFingerprint } from './fingerprint.ts';
import type { Outcome, StreamKind, Typed } from '#contract/kind.ts';
import type { Refusal } from '#contract/refusal.ts';
import { taskRequestId, type Task } from '../tasks/task.ts';
import { deadlineMs, unavailable } from '../unavailable.ts';

/** The id of another stream of the same kind, or a stream of any. */
export type OtherStream = string | { readonly kind: StreamKind; readonly id: string };

export interface CommandOptions<State = unknown> {
  readonly requestId?: string | undefined;
  /** In place of a request id: the task that gives the command. Only its first command to change a stream applies. */
  readonly task?: Task;
  /** The other streams that the command changes, which the kind's `decideTogether` then decides. */
  readonly together?: readonly OtherStream[] | undefined;
  /** A condition of the caller's own, tested on the very state that the command is decided on. */
  guard?(state: State): Refusal | undefined;
}

/** A command on its way to an answer, which it gets within `deadlineMs` whatever the database does. */
export class Pending {
  readonly requestId: string;
  readonly answer: Promise<Outcome<unknown, Typed>>;
  readonly since = performance.now();
  answered = false;
  private readonly timer = setTimeout(() => this.fail(unavailable()), deadlineMs);
  private resolve!: (outcome: Outcome<unknown, Typed>) => void;
  private reject!: (error: unknown) => void;

  constructor(
    private readonly kind: StreamKind,
    readonly command: Typed,
    readonly options: CommandOptions,
  ) {
    this.requestId = options.task ? taskRequestId(options.task) : (options.requestId ?? randomUUID());
    this.answer = new Promise((resolve, reject) => {
      this.resolve = resolve;
      this.reject = reject;
    });
  }

  get fingerprint(): string | undefined {
    return this.options.requestId === undefined ? undefined : callFingerprint(this.kind, this.command);
  }

  /** Whether an earlier call may have had its request id. */
  get repeatable(): boolean {
    return this.options.requestId !== undefined || this.options.task !== undefined;
  }

  succeed(outcome: Outcome<unknown, Typed>): void {
    this.close();
    this.resolve(outcome);
  }

  fail(error: unknown): void {
    this.close();
    this.reject(error);
  }

  private close(): void {
    this.answered = true;
    clearTimeout(this.timer);
  }
}
