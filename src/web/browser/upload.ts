import { Refusal } from '#client/index.ts';
import { newRequestId, ownRefusal } from './placar.ts';
import { authorization } from './secret.ts';

/** Sends a file's bytes as they are, and gives the answer. It rejects only with a `Refusal`. */
export async function upload<Answer>(
  path: string,
  bytes: ArrayBuffer,
  requestId = newRequestId(),
): Promise<Answer> {
  const headers = {
    ...authorization,
    'content-type': 'application/octet-stream',
    'idempotency-key': requestId,
  };
  const response = await fetch(path, { method: 'POST', headers, body: bytes }).catch(() => null);
  const answer: unknown = await response?.json().catch(() => null);
  if (!response || !answer) throw ownRefusal('no-answer');
  if (response.ok) return answer as Answer;
  const { detail, code, details } = answer as { detail: string; code: string; details: Refusal['details'] };
  throw new Refusal(detail, code, details);
}
