import { sharedWording } from '../words.ts';
import type { Refusal } from '#client/index.ts';

/** Words for refusals, by `details.reason` where there is one, and else by code. */
export type Wording = Partial<Record<string, (details: Record<string, string>) => string>>;

/** A refusal in the reader's language. The server's own message is in English, and for developers. */
export function explain({ code, details }: Pick<Refusal, 'code' | 'details'>, own: Wording = {}): string {
  const reason = typeof details.reason === 'string' ? details.reason : code;
  const word =
    own[reason] ?? sharedWording[reason] ?? own[code] ?? sharedWording[code] ?? sharedWording.other;
  return (
    word?.(
      Object.fromEntries(
        Object.entries(details).map(([key, value]) => [
          key,
          Array.isArray(value) ? value.join(', ') : String(value),
        ]),
      ),
    ) ?? code
  );
}
