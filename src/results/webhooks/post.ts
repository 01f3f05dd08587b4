import type { Webhook } from 'standardwebhooks';
import type { ResultEvent } from '../feed/read.ts';

export const answerWithinMs = 10_000;

/** Posts one result, signed by the Standard Webhooks scheme. Gives why it was not taken, if it was not. */
export async function post(
  address: string,
  signer: Webhook,
  { number, at, type, data }: ResultEvent,
  stopping: AbortSignal,
): Promise<string | undefined> {
  const body = JSON.stringify({ type, timestamp: at, number, data });
  // The time sets it apart from the same number on a database that was restored or begun again.
  const id = `result_${number}_${at.getTime().toString(36)}`;
  const now = new Date();
  const cut = new AbortController();
  const abort = () => cut.abort();
  const timer = setTimeout(abort, answerWithinMs);
  stopping.addEventListener('abort', abort);
  try {
    const response = await fetch(address, {
      method: 'POST',
      headers: {
        'content-type': 'application/json',
        'webhook-id': id,
        'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
        'webhook-signature': signer.sign(id, now, body),
      },
      body,
      redirect: 'manual',
      signal: cut.signal,
    });
    await response.body?.cancel();
    return response.ok ? undefined : `it answered ${response.status}`;
  } catch (error) {
    if (cut.signal.aborted) return `it did not answer in ${answerWithinMs / 1000} s`;
    const { code, message } = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
    return `it could not be reached (${code ?? message})`;
  } finally {
    clearTimeout(timer);
    stopping.removeEventListener('abort', abort);
  }
}
