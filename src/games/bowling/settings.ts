import { identifier } from '#contract/fields.ts';
import { listOf, setting, type ValuesOf } from '#input/settings.ts';

function lanes(given: string): string[] | undefined {
  const [, from, to] = /^(\d{1,3})-(\d{1,3})$/.exec(given) ?? [];
  if (from === undefined) return identifier.safeParse(given).success ? [given] : undefined;
  const length = Number(to) - Number(from) + 1;
  return length > 0
    ? Array.from({ length }, (_, index) => String(Number(from) + index).padStart(from.length, '0'))
    : undefined;
}

export const settings = {
  /** The venue's lanes, such as "1-24". */
  lanes: setting({
    variable: 'PLACAR_LANES',
    flag: '--lanes <list>',
    about: "the venue's lanes, which the wall shows even when idle",
    schema: listOf('lane ids or ranges such as 1-24', lanes).transform((each): readonly string[] =>
      each.flat(),
    ),
    fallback: [],
  }),
};

export type BowlingSettings = ValuesOf<typeof settings>;

/** The package's public types reach this file, so it names none of the server's. */
export const venueOf = (node: { readonly settings: Readonly<Record<string, unknown>> }) =>
  (node.settings.bowling as BowlingSettings).lanes;
