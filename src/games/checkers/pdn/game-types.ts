import type { VariantName } from '../match/rules/variant.ts';

/** PDN's numbers for the variants. House rules have none. */
export const gameTypes: Readonly<Partial<Record<VariantName, string>>> = {
  INTERNATIONAL: '20',
  ENGLISH: '21',
  RUSSIAN: '25',
  BRAZILIAN: '26',
};
