import type { Details, Known } from './refusal.ts';

/** The refusals that the rows of a table give. */
export type RowsOf<Table> =
  Table extends Record<string, (...values: never) => unknown> ? Given<Table[keyof Table]> : never;
type Given<Row> = Row extends (...values: never) => infer Refusal ? Refusal : never;

/** What a row's words are found by: its reason, or else its code. */
export type KeyOf<Row, ByCode = never> =
  Row extends Known<infer Code, infer Reason, unknown>
    ? Reason extends ByCode | null
      ? Code
      : Reason
    : never;

type DetailsOf<Row, Key, ByCode> =
  Row extends Known<string, string | null, infer Own>
    ? Key extends KeyOf<Row, ByCode>
      ? Own
      : never
    : never;

type Words<Own> = string | ((details: [Own] extends [never] ? object : Own) => string);

/**
 * Words for these rows, and for no others. The reasons in `ByCode` have none of their own, and go by those of their code.
 * The keys in `Spare` have words elsewhere, so here they may or may not.
 */
export type WordsFor<Row, ByCode extends KeyOf<Row> = never, Spare extends string = never> = {
  readonly [Key in Exclude<KeyOf<Row, ByCode>, Spare> & string]: Words<DetailsOf<Row, Key, ByCode>>;
} & { readonly [Key in Spare]?: Words<DetailsOf<Row, Key, ByCode>> };

/** The words of any table. */
export type Wording = Readonly<Partial<Record<string, string | ((details: never) => string)>>>;

/** The first words for a refusal's reason among these, or else the first for its code. */
export function worded({ code, details }: { code: string; details: Details }, ...wordings: Wording[]) {
  const [words] = [String(details.reason), code].flatMap((key) =>
    wordings.flatMap((each) => each[key] ?? []),
  );
  return typeof words === 'function' ? words(details as never) : words;
}
