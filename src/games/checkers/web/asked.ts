import { asked } from '#web/browser/asked.ts';
import { variantNames } from '../match/rules/variant.ts';

export const askedVariant = variantNames.find((name) => name === asked.get('variant')?.toUpperCase());
