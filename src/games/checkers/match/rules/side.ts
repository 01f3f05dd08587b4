export const sides = ['BLACK', 'WHITE'] as const;

export type Side = (typeof sides)[number];

export function opponent(side: Side): Side {
  return side === 'BLACK' ? 'WHITE' : 'BLACK';
}

/** Of anything that has a `black` and a `white`, such as a match or a tournament's board. */
export const playerOf = <T>({ black, white }: { black: T; white: T }, side: Side) =>
  side === 'BLACK' ? black : white;

/** Whether the server plays a side or an entrant: with its own search at a level, or with an engine. */
export const isComputer = ({
  bot,
  engine,
}: {
  bot?: number | null | undefined;
  engine?: string | null | undefined;
}) => (bot ?? engine) != null;

/** Such as "Ana × Rui", in no language. */
export const pairingOf = ({
  black,
  white,
}: Record<'black' | 'white', { readonly name?: string | undefined }>) =>
  `${black.name ?? '?'} × ${white.name ?? '?'}`;
