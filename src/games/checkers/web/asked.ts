import { variantNames } from '../match/rules/variant.ts';

/** What the page's address says. */
export const asked = new URLSearchParams(location.search);

export const askedNumber = (name: string) =>
  /^[1-9]\d{0,5}$/.test(asked.get(name) ?? '') ? Number(asked.get(name)) : undefined;

export const askedVariant = variantNames.find((name) => name === asked.get('variant')?.toUpperCase());
