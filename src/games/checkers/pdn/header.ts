import { Refusal } from '#contract/refusal.ts';
import { name as playerName, parse } from '#contract/fields.ts';
import { variantNames, type VariantName } from '../match/rules/variant.ts';
import { gameTypes } from './game-types.ts';

/** The first tag of this name, in any case. */
export function tagNamed<T extends { readonly name: string }>(
  tags: readonly T[],
  name: string,
): T | undefined {
  return tags.find((tag) => tag.name.toLowerCase() === name.toLowerCase());
}

export const isUnknown = (value: string) => ['', '?', '-'].includes(value.trim());

/** Only the number counts, in the long form `21,B,8,8,N1,0` too. */
export function variantOfGameType(value: string): VariantName | undefined {
  const number = value.split(',', 1)[0]?.trim();
  return variantNames.find((name) => gameTypes[name] === number);
}

const americanNames = ['AMERICAN', 'AMERICAN/ENGLISH', 'ANGLO AMERICAN'];

/** Takes any case, and forms such as `Russian draughts` and `American checkers`. */
export function variantCalled(value: string): VariantName | undefined {
  const called = value
    .trim()
    .toUpperCase()
    .replace(/ (DRAUGHTS|CHECKERS|10X10)$/, '');
  return americanNames.includes(called) ? 'ENGLISH' : variantNames.find((name) => name === called);
}

/** Sites call their own main game `Standard`, whichever that is. */
export const namesNoVariant = (value: string) =>
  isUnknown(value) || /^(standard|normal|from position|draughts|checkers)$/i.test(value.trim());

export const plainName = (value: string) =>
  value
    .normalize('NFC')
    .replace(/[\p{Cc}\p{Z}]+/gu, ' ')
    .trim();

/** As much of a player's tag as the rule for names allows. */
export function nameIn(value: string): string | undefined {
  const name = parse(playerName, Array.from(plainName(value)).slice(0, 60).join(''));
  return name instanceof Refusal ? undefined : name;
}
