import { language } from '../../client/language.ts';
import { Refusal } from '../../client/operations.ts';
import { authorization } from '../../client/secret.ts';

const codes: Partial<Record<number, string>> = { 401: 'UNAUTHENTICATED', 403: 'FORBIDDEN' };

/** A plain link could not carry the secret, so the file is fetched and then saved. */
export async function downloadGames(name: string): Promise<void> {
  // Where the decimal mark is a comma, a spreadsheet expects semicolons.
  const parameters = new URLSearchParams({ name, ...(language === 'pt-BR' && { separator: 'semicolon' }) });
  const response = await fetch(`/bowling/games.csv?${parameters}`, { headers: authorization }).catch(
    () => null,
  );
  const file = response?.ok ? await response.blob().catch(() => null) : null;
  if (!file) throw new Refusal('The download failed.', codes[response?.status ?? 0] ?? 'UNAVAILABLE', {});
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: `${name}.csv` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
