import type { Refusal } from '#client/index.ts';
import type { SharedCode } from '#contract/refusal.ts';
import type { SharedRow } from '#contract/shared-refusals.ts';
import { worded, type KeyOf, type RowsOf, type Wording, type WordsFor } from '#contract/wording.ts';
import { common, sharedWording } from '../words.ts';

export type { Wording };

/** What any page may meet. `cut-off` is the client's, for a call that it does not send twice. */
type Shared = SharedCode | KeyOf<SharedRow> | keyof typeof sharedWording | 'cut-off';

/** A page's words for a module's table. They may also replace the shell's. */
export type PageWords<
  Table,
  ByCode extends KeyOf<RowsOf<Table>> = never,
  Elsewhere extends string = never,
> = WordsFor<RowsOf<Table>, ByCode, Shared | Elsewhere>;

/** A refusal in the reader's language. The server's own message is in English, and for developers. */
export const explain = (
  refusal: Pick<Refusal, 'code' | 'details'> & { message?: string },
  own: Wording = {},
) => (refusal.code === 'NOT_SENT' ? refusal.message : worded(refusal, own, sharedWording)) ?? common.failed;
