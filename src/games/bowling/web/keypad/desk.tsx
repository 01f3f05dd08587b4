import type { ComponentChildren } from 'preact';
import type { Action } from '#web/browser/hooks.ts';
import type { Server } from '#web/browser/rights.ts';
import type { LaneBoardFragment, SheetFragment } from '#web/generated/graphql.ts';
import { CallDialog } from '#web/ui/form-dialog.tsx';
import { wording } from '../words.ts';
import type { Calls } from './calls.ts';

/** What each of the keypad's dialogs works with. */
export interface Desk {
  readonly board: LaneBoardFragment;
  readonly server: Server;
  readonly venue: readonly string[];
  readonly calls: Calls;
  readonly action: Action;
  readonly diagram: boolean;
  readonly close: () => void;
}

export type ForBowler = Desk & { readonly bowler: SheetFragment };

/** A dialog stays open when its call is refused, with what was typed. */
export async function closeAfter({ close }: Desk, call: Promise<unknown>): Promise<void> {
  if (await call) close();
}

export function DeskDialog({
  title,
  desk,
  children,
}: {
  title: string;
  desk: Desk;
  children: ComponentChildren;
}) {
  return <CallDialog {...{ title, wording, children }} action={desk.action} onClose={desk.close} />;
}
