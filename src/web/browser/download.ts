import { Refusal } from '#client/index.ts';
import { placar } from './placar.ts';

/** The words for other refusals speak of taps and entries, and do not fit a file. */
function failed({ message, code }: Refusal): never {
  throw new Refusal(message, ['UNAUTHENTICATED', 'FORBIDDEN'].includes(code) ? code : 'UNAVAILABLE');
}

/** A plain link could not carry the secret, so the file is fetched and then saved. */
export async function download(path: string, name: string): Promise<void> {
  const href = URL.createObjectURL(await placar.download(path).catch(failed));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
