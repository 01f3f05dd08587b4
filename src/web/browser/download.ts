import { Refusal } from '#client/index.ts';
import { authorization } from './secret.ts';

const codes: Partial<Record<number, string>> = { 401: 'UNAUTHENTICATED', 403: 'FORBIDDEN' };

/** A plain link could not carry the secret, so the file is fetched and then saved. */
export async function download(path: string, name: string): Promise<void> {
  const response = await fetch(path, { headers: authorization }).catch(() => null);
  const file = response?.ok ? await response.blob().catch(() => null) : null;
  if (!file) throw new Refusal('The download failed.', codes[response?.status ?? 0] ?? 'UNAVAILABLE', {});
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
