import type { Server } from '#web/browser/rights.ts';
import type { LaneBoardFragment, SheetFragment } from '#web/generated/graphql.ts';
import type { Calling } from '#web/ui/form-dialog.tsx';
import type { Calls } from './calls.ts';

/** What each of the keypad's dialogs works with. */
export interface Desk extends Calling {
  readonly board: LaneBoardFragment;
  readonly server: Server;
  readonly venue: readonly string[];
  readonly calls: Calls;
  readonly diagram: boolean;
}

export type ForBowler = Desk & { readonly bowler: SheetFragment };

/** A dialog stays open when its call is refused, with what was typed. */
export async function closeAfter({ onClose }: Desk, call: Promise<unknown>): Promise<void> {
  if (await call) onClose();
}
