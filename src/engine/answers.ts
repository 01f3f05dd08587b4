import type { Outcome, Typed, Versioned } from './game.ts';
import { decodeEvent } from './journal.ts';
import type { Pending } from './pending.ts';
import type { Reader } from './reader.ts';
import { Refusal, Refused } from './refusal.ts';
import type { Verdict } from './round.ts';
import type { Stream } from './stream.ts';
import { unavailable } from './unavailable.ts';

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

/** Answers a command from the journal if its request is stored there, and says whether it was. */
export async function answerIfStored(reader: Reader, stream: Stream, pending: Pending): Promise<boolean> {
  const entry = pending.mayBeStored ? await reader.lookUp(stream, pending.requestId) : undefined;
  if (!entry) return false;
  if (entry.fingerprint !== pending.fingerprint) {
    const message = 'This requestId was already used for a different call. Give each call its own.';
    pending.fail(new Refused(new Refusal('REQUEST_ID_REUSED', message, { requestId: pending.requestId })));
    return true;
  }
  if (!pending.fresh || stream.head.version < entry.version) await reader.catchUp(stream);
  const first = { version: entry.version, read: () => reader.stateAt(stream, entry.version) };
  pending.succeed(outcome(stream.head, decodeEvent(entry), first));
  return true;
}

/** Gives a refusal or a "no change" whose state is known to be current, unless the request is a repeat. */
export async function answerVerdict(
  reader: Reader,
  stream: Stream,
  { pending, refusal, head }: Verdict,
): Promise<void> {
  // Read before the look-up, which is then sure to see a doubtful write that has landed.
  const doubtful = stream.head.version < pending.doubtfulUntil;
  try {
    if (await answerIfStored(reader, stream, pending)) return;
    if (doubtful) pending.fail(unavailable());
    else if (refusal) pending.fail(new Refused(refusal));
    else pending.succeed(outcome(head, null));
  } catch (error) {
    pending.fail(error);
  }
}
