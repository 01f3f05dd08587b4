import { Refusal, Refused } from '#contract/refusal.ts';
import { shared } from '#contract/shared-refusals.ts';

/** How long a caller waits. No driver setting bounds a call through a failover, so the engine does. */
export const deadlineMs = 3000;

export function unavailable(cause?: unknown): Refused {
  const error = new Refused(
    new Refusal(
      'UNAVAILABLE',
      'The database did not answer in time. A change may or may not have been stored: repeat the call with the same requestId.',
    ),
  );
  error.cause = cause;
  return error;
}

/** The UNAVAILABLE of one stream, which has stopped at an event that cannot be read. */
export class Unreadable extends Refused {
  constructor(
    readonly stream: string,
    readonly version: number,
    /** For the operator alone, since it may quote the event. */
    readonly why: string,
  ) {
    super(shared.unreadable(stream, version));
  }
}

/** The storage call's result, or UNAVAILABLE when it fails or takes too long. */
export function bounded<T>(
  call: PromiseLike<T>,
  passes?: (error: unknown) => boolean,
  withinMs = deadlineMs,
): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(unavailable()), withinMs);
    call.then(
      (value) => {
        clearTimeout(timer);
        resolve(value);
      },
      (error: unknown) => {
        clearTimeout(timer);
        reject(
          error instanceof Refused || (error instanceof Error && passes?.(error))
            ? error
            : unavailable(error),
        );
      },
    );
  });
}
