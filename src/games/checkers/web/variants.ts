import type { Side, Variant } from '#web/generated/graphql.ts';

export const sizeOf = (variant: Variant) => (variant === 'INTERNATIONAL' ? 10 : 8);

/** The side at the bottom of the variant's own diagram. */
export const usualBottom = (variant: Variant): Side => (variant === 'HOUSE' ? 'BLACK' : 'WHITE');

/** The side that opens, then the other. */
export const sidesOf = (variant: Variant): readonly [Side, Side] =>
  variant === 'HOUSE' || variant === 'ENGLISH' ? ['BLACK', 'WHITE'] : ['WHITE', 'BLACK'];

export const mustCapture = (variant: Variant) => variant !== 'HOUSE';

export const mustTakeMost = (variant: Variant) => variant === 'BRAZILIAN' || variant === 'INTERNATIONAL';
