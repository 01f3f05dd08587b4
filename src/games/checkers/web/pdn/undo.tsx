import { useState } from 'preact/hooks';
import type { Action } from '#web/browser/hooks.ts';
import { mutate } from '#web/browser/placar.ts';
import {
  RestoreImportDocument,
  UndoImportDocument,
  type ImportCountsFragment,
} from '#web/generated/graphql.ts';
import { p } from '../words.ts';

interface Props {
  readonly counts: ImportCountsFragment;
  readonly action: Action;
  /** Called after each call that changes the counts. */
  readonly onChange: () => void;
}

/** Undo and Restore for a whole import. One that was cut off half-way has both. */
export function ImportButtons({ counts: { id, stored, undone }, action, onChange }: Props) {
  const [working, setWorking] = useState(false);
  /** A call does only so many games, and gives how many are left. */
  const untilDone = (step: () => Promise<number>) => async () => {
    setWorking(true);
    try {
      while ((await step()) > 0) onChange();
    } finally {
      setWorking(false);
      onChange();
    }
  };
  const undo = untilDone(async () => (await mutate(UndoImportDocument, { id })).undoImport.stored);
  const restore = untilDone(async () => (await mutate(RestoreImportDocument, { id })).restoreImport.undone);
  return (
    <>
      {stored > 0 && (
        <button
          class="danger"
          aria-disabled={working}
          onClick={() => void action.save(undo, { text: p.wasUndone })}
        >
          {p.undo}
        </button>
      )}
      {undone > 0 && (
        <button aria-disabled={working} onClick={() => void action.save(restore, { text: p.wasRestored })}>
          {p.restore}
        </button>
      )}
    </>
  );
}

export const countsText = ({ stored, undone }: ImportCountsFragment) =>
  undone === 0 ? p.inArchive(stored) : stored === 0 ? p.undoneGames(undone) : p.partlyUndone(undone, stored);
