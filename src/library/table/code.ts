import { hash } from 'node:crypto';
import { identifier } from '#contract/fields.ts';
import type { Refusal } from '#contract/refusal.ts';
import { refuse } from './refusals.ts';

/** None can be taken for another on a screen. With no vowels, no code spells a word. */
const letters = 'BCDFGHJKMNPQRSTVWXYZ23456789';
const length = 6;
const codes = new RegExp(`^[${letters}]{${length}}$`);

/** The same seed gives the same code on every node. */
export function codeFrom(...seed: (string | number)[]): string {
  const bytes = hash('sha256', JSON.stringify(seed), 'buffer').subarray(0, length);
  return Array.from(bytes, (byte) => letters[byte % letters.length]).join('');
}

/** A code as someone has typed it, in its one spelling. A game from before its rules had a table keeps its id. */
export function tableId(typed: string): string | Refusal {
  if (codes.test(typed)) return typed;
  const code = typed
    .normalize('NFKC')
    .replace(/[\s\p{Pd}\p{Cf}]/gu, '')
    .toUpperCase();
  return codes.test(code) ? code : (identifier.safeParse(typed).data ?? refuse.noTable());
}
