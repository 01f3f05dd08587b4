import { setImmediate as endOfTurn, setTimeout as sleep } from 'node:timers/promises';
import { outcome, type Answers } from './answers.ts';
import { largestGroup, type Committer } from './committer.ts';
import type { Observer } from '../observer.ts';
import type { Pending } from './pending.ts';
import type { Reader } from '../read/reader.ts';
import { Refused } from '#contract/refusal.ts';
import type { Rivals } from './rivals.ts';
import type { Change, Decider, Round } from './round.ts';
import type { Stream } from '../stream.ts';
import { bounded, Unreadable } from '../unavailable.ts';

export const retryMs = 100;

/** The parts of the engine that a command passes through. */
export interface WriterParts {
  readonly reader: Reader;
  readonly decider: Decider;
  readonly committer: Committer;
  readonly answers: Answers;
  readonly rivals: Rivals;
  readonly observer: Observer;
  /** A majority has these changes, and the stream shows them. */
  readonly onCommit: (stream: Stream, changes: readonly Change[]) => void;
}

/**
 * Works through a stream's queue, one round at a time. So a stream is in one group at a time, and
 * version n + 1 is never sent before n is known to be stored, other than behind it in the same write.
 */
export class Writer {
  constructor(private readonly parts: WriterParts) {}

  async drain(stream: Stream): Promise<void> {
    // No write starts sooner, and so the first round has every command that came with the first.
    await endOfTurn();
    let mustRead = false;
    while ((stream.queue = stream.queue.filter((pending) => !pending.answered)).length > 0) {
      try {
        if (mustRead || !stream.loaded) await this.refresh(stream);
        const ready = this.parts.decider.ready(stream);
        if (ready) await bounded(ready);
        mustRead = await this.playRound(stream);
      } catch (error) {
        mustRead = true;
        if (error instanceof Refused && !(error instanceof Unreadable)) {
          this.parts.observer.trouble('reading', error);
          await sleep(retryMs);
        } else {
          for (const pending of stream.queue.splice(0)) pending.fail(error);
        }
      }
    }
  }

  /** Reads what other nodes wrote, and settles the commands of a failed write that turn out to be stored. */
  private async refresh(stream: Stream): Promise<void> {
    const { reader, answers, rivals } = this.parts;
    const waiting = [...stream.queue];
    const { loaded, head, retries } = stream;
    const suspects = waiting.filter((pending) => retries.hasFailed(pending) || retries.contended);
    await Promise.all([reader.catchUp(stream), ...suspects.map((each) => answers.ifStored(stream, each))]);
    retries.read(waiting);
    if (loaded) retries.racedAfter(head.version);
    if (retries.shouldAnnounce()) rivals.announceWait(stream.name);
  }

  /** Says whether the journal has to be read before the next round. */
  private async playRound(stream: Stream): Promise<boolean> {
    const { decider, answers } = this.parts;
    const commands = stream.queue.splice(0, largestGroup).filter((pending) => !pending.answered);
    const round = decider.round(stream, commands);
    if (round.changes.length > 0) return this.commit(stream, round, commands);

    // With no write to prove the cached state current, only a read can.
    const unproven: Pending[] = [];
    for (const verdict of round.verdicts) {
      if (stream.retries.isFresh(verdict.pending)) void answers.verdict(stream, verdict);
      else unproven.push(verdict.pending);
    }
    stream.queue.unshift(...unproven);
    return unproven.length > 0;
  }

  private async commit(stream: Stream, { changes, verdicts }: Round, commands: Pending[]): Promise<boolean> {
    const { committer, answers, rivals, onCommit } = this.parts;
    const { retries, head: before } = stream;
    if (retries.busy) rivals.look();
    try {
      await committer[retries.grouping](changes);
    } catch (error) {
      retries.writeFailed(
        error,
        changes.map(({ pending, entry }) => ({ pending, version: entry.version })),
      );
      retries.racedAfter(before.version);
      stream.queue.unshift(...commands);
      const pause = retries.pauseAfter(error);
      if (pause > 0) await sleep(pause);
      return true;
    }

    for (const { pending, head, event } of changes) {
      stream.advance(head, event);
      pending.succeed(outcome(head, event));
    }
    onCommit(stream, changes);
    // The write began after these commands arrived, and proves that the round started from the newest state.
    for (const verdict of verdicts) void answers.verdict(stream, verdict);

    const pause = retries.committed();
    if (pause > 0) await sleep(pause);
    return retries.contended;
  }
}
