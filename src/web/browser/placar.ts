import { Refusal } from '#client/index.ts';
import type { TypedDocumentString } from '../generated/graphql.ts';
import { socket } from './socket.ts';
import { awaitingAnswer } from './unanswered.ts';

/** A refusal of the page's own, which `explain` words by its reason as it does the server's. */
export const ownRefusal = (reason: string, details: Refusal['details'] = {}) =>
  new Refusal(reason, 'NOT_SENT', { reason, ...details });

interface Listener<Result> {
  next(result: Result): void;
  /** The connection is lost, or the server is busy. The operation will be started again. */
  lost?(): void;
  refused(refusal: Refusal): void;
}

interface ServerError {
  readonly message: string;
  readonly extensions?: { readonly code?: unknown; readonly details?: unknown };
}

/** Whether the same call may go through in a moment. A game that cannot be read waits for its operator. */
function isPassing({ extensions: { code, details } = {} }: ServerError): boolean {
  const { reason } = (details ?? {}) as Refusal['details'];
  return (code === 'UNAVAILABLE' || code === 'RATE_LIMITED') && reason !== 'unreadable';
}

/** Up to 5 s, with jitter so that a venue's screens do not all come back in the same instant. */
const backOff = (failures: number) => Math.min(5000, 250 * 2 ** failures) * (0.5 + Math.random() / 2);

/** Runs an operation, again and again through any loss of connection, until it ends or is stopped. */
export function run<Result, Variables>(
  document: TypedDocumentString<Result, Variables>,
  variables: Variables,
  listener: Listener<Result>,
): () => void {
  let failures = 0;
  let cancel: () => void;

  function start(): void {
    let over = false;
    const failed = (error?: ServerError) => {
      if (over) return;
      cancel();
      if (error && !isPassing(error)) {
        const { code, details = {} } = error.extensions ?? {};
        listener.refused(new Refusal(error.message, String(code), details as Refusal['details']));
        return;
      }
      const timer = setTimeout(start, backOff(failures++));
      cancel = () => clearTimeout(timer);
      listener.lost?.();
    };
    const unsubscribe = socket.subscribe<Result>(
      { query: document.toString(), variables: variables as Record<string, unknown> },
      {
        next({ data, errors }) {
          if (errors || !data) failed(errors?.[0]);
          else if (!over) {
            failures = 0;
            listener.next(data);
          }
        },
        error: (error) => failed(Array.isArray(error) ? (error[0] as ServerError) : undefined),
        // A caller stops a query at its result, and a subscription is never meant to end.
        complete: () => failed(),
      },
    );
    cancel = () => {
      over = true;
      unsubscribe();
    };
  }

  start();
  return () => cancel();
}

/** A query's result. It waits through any loss of connection, and rejects only with a `Refusal`. */
export function query<Result, Variables>(
  document: TypedDocumentString<Result, Variables>,
  variables: Variables,
  { retries = true } = {},
): Promise<Result> {
  return new Promise((resolve, reject) => {
    const stop = run(document, variables, {
      next(result) {
        stop();
        resolve(result);
      },
      lost() {
        if (retries) return;
        stop();
        reject(ownRefusal('cut-off'));
      },
      refused: reject,
    });
  });
}

/** As `query`, for a call that would mean something else later. Where it gets no answer, it is not sent again. */
export const tryOnce = <Result, Variables>(
  document: TypedDocumentString<Result, Variables>,
  variables: Variables,
) => query(document, variables, { retries: false });

/** crypto.randomUUID is missing on plain HTTP, which is how a venue's phones come. */
export const newRequestId = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join('-');

/** As `query`. Every attempt has the same `$requestId` and the same guards, so the call counts once. */
export function mutate<Result, Variables>(
  document: TypedDocumentString<Result, Variables>,
  variables: Omit<Variables, 'requestId'>,
  requestId = newRequestId(),
): Promise<Result> {
  return awaitingAnswer(query(document, { ...variables, requestId } as Variables));
}
