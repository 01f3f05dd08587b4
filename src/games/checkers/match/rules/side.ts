export const sides = ['BLACK', 'WHITE'] as const;

export type Side = (typeof sides)[number];

export function opponent(side: Side): Side {
  return side === 'BLACK' ? 'WHITE' : 'BLACK';
}

/** Of anything that has a `black` and a `white`, such as a match or a tournament's board. */
export const playerOf = <T>({ black, white }: { black: T; white: T }, side: Side) =>
  side === 'BLACK' ? black : white;
