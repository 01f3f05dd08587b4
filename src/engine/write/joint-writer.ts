import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { outcome } from './answers.ts';
import { Conflict } from '../journal.ts';
import type { Pending } from './pending.ts';
import { Refusal, Refused } from '#contract/refusal.ts';
import type { Stream } from '../stream.ts';
import { Unreadable } from '../unavailable.ts';
import { retryMs, type WriterParts } from './writer.ts';

type Streams = readonly [Stream, ...Stream[]];

/**
 * Runs a command that changes several streams in one transaction. It takes no lock: it races each stream's
 * own writer as another node would, and the journal's unique versions settle it. The first stream
 * remembers the request.
 */
export class JointWriter {
  constructor(private readonly parts: WriterParts) {}

  async run(streams: Streams, pending: Pending): Promise<void> {
    let unproven: string | undefined;
    while (!pending.answered) {
      try {
        unproven = await this.attempt(streams, pending, unproven);
      } catch (error) {
        if (error instanceof Conflict) this.askForTurn(streams);
        else if (error instanceof Refused && !(error instanceof Unreadable)) await sleep(retryMs);
        else pending.fail(error);
      }
    }
  }

  private askForTurn(streams: Streams): void {
    for (const { retries } of streams) retries.rivalWaits();
    if (streams[0].retries.shouldAnnounce())
      for (const { name } of streams) this.parts.rivals.announceWait(name);
  }

  /**
   * The streams are read one by one, so a rival's transaction may show in only some of them. A write finds that out by
   * its conflict. A refusal or a "no change" is returned as `unproven`, and stands once the next read gives it again.
   */
  private async attempt(streams: Streams, pending: Pending, unproven?: string): Promise<string | undefined> {
    const { reader, decider, committer, answers, onCommit } = this.parts;
    const [first] = streams;
    const { kind, retries } = first;
    if (retries.hasFailed(pending) && (await answers.ifStored(first, pending))) return undefined;
    await Promise.all(streams.map((stream) => reader.catchUp(stream)));
    if (pending.answered) return undefined;
    retries.read([pending]);

    const heads = streams.map((stream) => stream.head);
    const at = Math.max(...streams.map((stream) => decider.momentAfter(stream, stream.head).at));
    const moment = { ...decider.momentAfter(first, first.head, pending.repeatable), at };
    const decision =
      pending.options.guard?.(first.head.state) ?? kind.decideTogether?.(heads, pending.command, moment);
    if (decision instanceof Refusal || decision?.[0] === null) {
      const refusal = decision instanceof Refusal ? decision : null;
      const verdict = JSON.stringify([refusal?.code, refusal?.details.reason]);
      if (verdict !== unproven) return verdict;
      await answers.verdict(first, { pending, refusal, head: first.head });
      return undefined;
    }

    const changes = streams.flatMap((stream, index) => {
      const event = decision?.[index];
      if (event === null) return [];
      if (!event) throw new Error(`${kind.name} decided no event for ${stream.name}.`);
      const request = index === 0 ? pending : { requestId: randomUUID(), fingerprint: undefined };
      return { stream, ...decider.stage(stream, stream.head, event, at, request) };
    });
    const version = first.head.version + 1;
    try {
      await committer.alone(changes);
    } catch (error) {
      retries.writeFailed(error, [{ pending, version }]);
      throw error;
    }
    retries.committed();
    for (const change of changes) {
      const { stream, head, event } = change;
      stream.advance(head, event);
      onCommit(stream, [change]);
      if (stream === first) pending.succeed(outcome(head, event));
    }
    return undefined;
  }
}
