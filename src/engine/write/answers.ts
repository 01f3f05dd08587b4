import type { Outcome, Typed, Versioned } from '#contract/kind.ts';
import type { Past } from '../read/past.ts';
import type { Pending } from './pending.ts';
import type { Reader } from '../read/reader.ts';
import { Refusal, Refused } from '#contract/refusal.ts';
import type { Verdict } from './round.ts';
import type { Stream } from '../stream.ts';
import { unavailable } from '../unavailable.ts';

type Head = Versioned<unknown>;

export function outcome(
  head: Head,
  event: Typed | null,
  first?: { version: number; read(): Promise<Head> },
): Outcome<unknown, Typed> {
  return {
    id: head.id,
    version: head.version,
    at: head.at,
    state: head.state,
    event,
    firstVersion: (first ?? head).version,
    async pick(find) {
      const found = find(head) ?? (first && find(await first.read()));
      if (found == null)
        throw new Error(`Version ${head.version} of ${head.id} lacks what its command left there.`);
      return found;
    },
  };
}

export function reused(requestId: string): Refused {
  const message = 'This requestId was already used for a different call. Give each call its own.';
  return new Refused(new Refusal('REQUEST_ID_REUSED', message, { requestId }));
}

/** Answers the commands that write nothing: repeats, refusals and those that change nothing. */
export class Answers {
  constructor(
    private readonly reader: Reader,
    private readonly past: Past,
  ) {}

  /** Answers a command from the journal if its request is stored there, and says whether it was. */
  async ifStored(stream: Stream, pending: Pending): Promise<boolean> {
    const { reader, past } = this;
    const { options, requestId } = pending;
    const entry = stream.retries.mayBeStored(pending)
      ? await reader.lookUp(stream.name, requestId)
      : undefined;
    if (!entry) return false;
    if (!stream.retries.isFresh(pending) || stream.head.version < entry.version) await reader.catchUp(stream);
    const { head } = stream;
    const read = async () => {
      const first = await past.stateAt(stream, entry.version);
      // The id was an earlier occupant's, whose state this caller may not see.
      if (options.guard?.(first.state)) throw reused(requestId);
      return first;
    };
    try {
      // A caller who has been shut out since, as by its own clearing of a lane, may still repeat its call.
      const shutOut = options.guard?.(head.state);
      if (shutOut && options.guard?.((await past.stateAt(stream, entry.version - 1)).state))
        throw new Refused(shutOut);
      // An erasure drops fingerprints, and then the request id alone says that this is a repeat.
      if (entry.fingerprint !== undefined && entry.fingerprint !== pending.fingerprint)
        throw reused(requestId);
      pending.succeed(outcome(head, past.event(stream.kind, entry), { version: entry.version, read }));
    } catch (error) {
      pending.fail(error);
    }
    return true;
  }

  /** Gives a refusal or a "no change" whose state is known to be current, unless the request is a repeat. */
  async verdict(stream: Stream, { pending, refusal, head }: Verdict): Promise<void> {
    // Read before the look-up, which is then sure to see a doubtful write that has landed.
    const doubtful = stream.retries.mayStillLand(pending, stream.head.version);
    try {
      if (await this.ifStored(stream, pending)) return;
      if (doubtful) pending.fail(unavailable());
      else if (refusal) pending.fail(new Refused(refusal));
      else pending.succeed(outcome(head, null));
    } catch (error) {
      pending.fail(error);
    }
  }
}
