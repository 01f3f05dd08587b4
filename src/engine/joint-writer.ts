import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { answerIfStored, answerVerdict, outcome } from './answers.ts';
import type { Committer } from './committer.ts';
import { Conflict } from './journal.ts';
import type { Pending } from './pending.ts';
import type { Reader } from './reader.ts';
import { Refusal, Refused } from './refusal.ts';
import { momentAfter, stage } from './round.ts';
import type { Stream } from './stream.ts';

const retryMs = 100;

/**
 * Runs a command that changes several streams in one transaction. It takes no lock: it races each stream's
 * own writer as another node would, and the journal's unique versions settle it. The first stream
 * remembers the request.
 */
export class JointWriter {
  constructor(
    private readonly reader: Reader,
    private readonly committer: Committer,
    private readonly onCommit: (stream: Stream) => void,
  ) {}

  async run(streams: readonly [Stream, ...Stream[]], pending: Pending): Promise<void> {
    while (!pending.answered) {
      try {
        await this.attempt(streams, pending);
      } catch (error) {
        if (error instanceof Conflict) for (const stream of streams) stream.contention.lost();
        else if (error instanceof Refused) await sleep(retryMs);
        else pending.fail(error);
      }
    }
  }

  private async attempt(streams: readonly [Stream, ...Stream[]], pending: Pending): Promise<void> {
    const [first] = streams;
    const { game } = first;
    if (pending.failures > 0 && (await answerIfStored(this.reader, first, pending))) return;
    await Promise.all(streams.map((stream) => this.reader.catchUp(stream)));
    if (pending.answered) return;
    pending.fresh = true;

    const heads = streams.map((stream) => stream.head);
    const decision =
      pending.options.guard?.(first.head.state) ?? game.decideTogether?.(heads, pending.command);
    if (decision instanceof Refusal)
      return answerVerdict(this.reader, first, { pending, refusal: decision, head: first.head });

    const at = Math.max(...heads.map((head) => momentAfter(head).at));
    const changes = streams.map((stream, index) => {
      const event = decision?.[index];
      if (!event) throw new Error(`${game.name} decided no event for ${stream.name}.`);
      const request = index === 0 ? pending : { requestId: randomUUID(), fingerprint: undefined };
      return { stream, ...stage(game, stream.head, event, at, request) };
    });
    const version = first.head.version + 1;
    try {
      await this.committer.alone(changes);
    } catch (error) {
      pending.writeFailed(error, version);
      throw error;
    }
    for (const { stream, head, event } of changes) {
      stream.advance(head, event);
      this.onCommit(stream);
      if (stream === first) pending.succeed(outcome(head, event));
    }
  }
}
