import { setTimeout as sleep } from 'node:timers/promises';
import { answerIfStored, answerVerdict, outcome } from './answers.ts';
import { largestGroup, type Committer } from './committer.ts';
import { Conflict } from './journal.ts';
import type { Observer } from './observer.ts';
import type { Pending } from './pending.ts';
import type { Reader } from './reader.ts';
import { decideRound, type Round } from './round.ts';
import type { Stream } from './stream.ts';

const retryMs = 100;

/**
 * Works through a stream's queue, one round at a time. So a stream is in one group at a time, and
 * version n + 1 is never sent before n is known to be stored, other than behind it in the same write.
 */
export class Writer {
  constructor(
    private readonly reader: Reader,
    private readonly committer: Committer,
    private readonly observer: Observer,
    private readonly onCommit: (stream: Stream) => void,
  ) {}

  async drain(stream: Stream): Promise<void> {
    let mustRead = !stream.loaded;
    while ((stream.queue = stream.queue.filter((pending) => !pending.answered)).length > 0) {
      try {
        if (mustRead) await this.refresh(stream);
        mustRead = await this.playRound(stream);
      } catch (error) {
        this.observer.trouble('reading', error);
        mustRead = true;
        await sleep(retryMs);
      }
    }
  }

  /** Reads what other nodes wrote, and settles the commands of a failed write that turn out to be stored. */
  private async refresh(stream: Stream): Promise<void> {
    const waiting = [...stream.queue];
    const { loaded, head } = stream;
    const suspects = waiting.filter((pending) => pending.failures > 0 || stream.contention.contended);
    await Promise.all([
      this.reader.catchUp(stream),
      ...suspects.map((pending) => answerIfStored(this.reader, stream, pending)),
    ]);
    for (const pending of waiting) pending.fresh = true;
    if (loaded && stream.head.version > head.version) stream.contention.lost();
  }

  /** Says whether the journal has to be read before the next round. */
  private async playRound(stream: Stream): Promise<boolean> {
    const commands = stream.queue.splice(0, largestGroup).filter((pending) => !pending.answered);
    const round = decideRound(stream, commands);
    if (round.changes.length > 0) return this.commit(stream, round, commands);

    // With no write to prove the cached state current, only a read can.
    const unproven = round.verdicts.filter(({ pending }) => !pending.fresh);
    for (const verdict of round.verdicts) {
      if (verdict.pending.fresh) void answerVerdict(this.reader, stream, verdict);
    }
    stream.queue.unshift(...unproven.map(({ pending }) => pending));
    return unproven.length > 0;
  }

  private async commit(stream: Stream, { changes, verdicts }: Round, commands: Pending[]): Promise<boolean> {
    const firstVersion = stream.head.version + 1;
    const failures = Math.max(...commands.map((pending) => pending.failures));
    try {
      if (stream.contention.contended || failures > 1) await this.committer.alone(changes);
      else await (failures > 0 ? this.committer.again(changes) : this.committer.inGroup(changes));
    } catch (error) {
      for (const { pending, entry } of changes) pending.writeFailed(error, entry.version);
      if (stream.head.version >= firstVersion) stream.contention.lost();
      stream.queue.unshift(...commands);
      if (!(error instanceof Conflict)) await sleep(retryMs);
      return true;
    }

    for (const { pending, head, event } of changes) {
      stream.advance(head, event);
      pending.succeed(outcome(head, event));
    }
    this.onCommit(stream);
    // The write began after these commands arrived, and proves that the round started from the newest state.
    for (const verdict of verdicts) void answerVerdict(this.reader, stream, verdict);

    const pause = stream.contention.won();
    if (pause > 0) await sleep(pause);
    return stream.contention.contended;
  }
}
