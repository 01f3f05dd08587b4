import { createContext, type ComponentChild } from 'preact';
import { useContext } from 'preact/hooks';
import type { Action } from '#web/browser/hooks.ts';
import type { Server } from '#web/browser/rights.ts';
import type { DeskSubscription } from '#web/generated/graphql.ts';
import type { Calling } from '#web/ui/form-dialog.tsx';

/** What every part of the desk's page works with. A dialog reads it too, and so follows other desks. */
export interface Shift {
  readonly desk: DeskSubscription['desk'];
  /** `PLACAR_LANES`. Where it is empty, a lane is typed. */
  readonly venue: readonly string[];
  readonly server: Server;
  /** False for a reader, who gets no buttons. */
  readonly works: boolean;
  /** The server's time. */
  readonly now: number;
  readonly action: Action;
  /** Opens a dialog, in place of any that is open. */
  readonly open: (draw: (calling: Calling) => ComponentChild) => void;
  /** The business day of the timeline. */
  readonly day: string;
  readonly showDay: (day: string) => void;
}

export const ShiftContext = createContext<Shift | undefined>(undefined);

export function useShift(): Shift {
  const shift = useContext(ShiftContext);
  if (!shift) throw new Error("A part of the desk's page was drawn outside it.");
  return shift;
}
