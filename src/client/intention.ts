import type { Connection } from './connection.ts';
import { request, type Site } from './http.ts';
import type { Operation } from './operation.ts';

/** One thing that the user has asked for. All that it sends has the same request id, so it counts once. */
export interface Intention {
  readonly requestId: string;
  /** Sends a mutation until it is answered, and fills in `$requestId`. After a refusal, it may be given other variables. */
  readonly mutate: <Result, Variables>(
    operation: Operation<Result, Variables>,
    variables?: Omit<Variables, 'requestId'>,
  ) => Promise<Result>;
  /** Posts a file to a REST path, and gives the JSON answer. Where none comes, it is safe to call again. */
  readonly upload: <Answer>(path: string, bytes: ArrayBuffer | Blob) => Promise<Answer>;
  /** Sends nothing more, and rejects what is waiting. What has reached the server may still count. */
  readonly withdraw: () => void;
}

export interface IntentionOptions {
  /** For a call that would mean something else later. Where it gets no answer, it is not sent again. */
  readonly once?: boolean;
  /**
   * The item of storage that holds a mutation until its answer, for `recall` after a reload. It holds only the latest.
   */
  readonly keepAs?: string;
}

/** The part of the Web Storage interface that keeps intentions. */
export interface IntentionStorage {
  getItem(item: string): string | null;
  setItem(item: string, value: string): void;
  removeItem(item: string): void;
}

/** crypto.randomUUID is missing on plain HTTP, which is how a venue's phones come. */
export const newRequestId = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join('-');

export function intentionsOn(connection: Connection, site: Site, given: IntentionStorage | undefined) {
  /** Where storage is missing, switched off or full, nothing is kept, and calls go all the same. */
  function withStorage<T>(use: (storage: IntentionStorage) => T): T | undefined {
    try {
      return use(given ?? (globalThis as unknown as { sessionStorage: IntentionStorage }).sessionStorage);
    } catch {
      return undefined;
    }
  }
  const keptAs = (item: string) =>
    withStorage((storage) => JSON.parse(storage.getItem(item) ?? '') as { requestId?: string } | null);

  function intend({ once, keepAs }: IntentionOptions = {}, requestId = newRequestId()): Intention {
    const withdrawal = new AbortController();
    const { signal } = withdrawal;
    function forget(): void {
      // A later intention may have taken the item.
      if (keepAs && keptAs(keepAs)?.requestId === requestId)
        withStorage((storage) => storage.removeItem(keepAs));
    }
    return {
      requestId,
      async mutate<Result, Variables>(operation: Operation<Result, Variables>, variables?: object) {
        const sent = { ...variables, requestId };
        if (keepAs && !signal.aborted)
          withStorage((storage) => storage.setItem(keepAs, JSON.stringify(sent)));
        try {
          return await connection.ask(operation, sent as Variables, { signal, once });
        } finally {
          if (!connection.closed) forget();
        }
      },
      upload<Answer>(path: string, body: ArrayBuffer | Blob) {
        const headers = { 'content-type': 'application/octet-stream', 'idempotency-key': requestId };
        const init = { method: 'POST', headers, body, signal };
        return request(site, path, (response) => response.json() as Promise<Answer>, init);
      },
      withdraw() {
        withdrawal.abort();
        forget();
      },
    };
  }

  function recall(keepAs: string) {
    const { requestId, ...variables } = keptAs(keepAs) ?? {};
    return requestId ? { ...intend({ keepAs }, requestId), variables } : undefined;
  }

  return { intend, recall };
}
