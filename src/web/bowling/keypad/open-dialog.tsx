import { mutate } from '../../client/operations.ts';
import { ClearLaneDocument, NextGameDocument } from '../../generated/graphql.ts';
import { Confirm } from '../../ui/dialog.tsx';
import { AddBowler, CorrectFrame, EditBowler, MoveLane, WrongBowler, type Desk } from './dialogs.tsx';
import { k } from './words.ts';

export type Open =
  | { readonly dialog: 'add' | 'move' }
  /** `version` is what the user saw on being asked. */
  | { readonly dialog: 'next' | 'clear'; readonly version: number }
  | { readonly dialog: 'edit' | 'wrong'; readonly bowler: string }
  | { readonly dialog: 'correct'; readonly bowler: string; readonly frame: number };

export function OpenDialog({ open, diagram, ...desk }: Desk & { open: Open; diagram: boolean }) {
  const { board, action, close } = desk;
  if ('version' in open) {
    const guarded = { alley: board.alley, ifVersion: open.version };
    return open.dialog === 'next' ? (
      <Confirm
        title={k.next}
        text={board.finished ? k.nextFinal : k.nextSure}
        onClose={close}
        onYes={() => void action.act(() => mutate(NextGameDocument, guarded))}
      />
    ) : (
      <Confirm
        title={k.clear}
        text={k.clearSure}
        onClose={close}
        onYes={() => void action.act(() => mutate(ClearLaneDocument, guarded))}
      />
    );
  }
  if (!('bowler' in open)) return open.dialog === 'add' ? <AddBowler {...desk} /> : <MoveLane {...desk} />;
  const bowler = board.players.find(({ id }) => id === open.bowler);
  if (!bowler) return null;
  if (open.dialog === 'correct')
    return <CorrectFrame {...desk} bowler={bowler} frame={open.frame} diagram={diagram} />;
  return open.dialog === 'edit' ? (
    <EditBowler {...desk} bowler={bowler} />
  ) : (
    <WrongBowler {...desk} bowler={bowler} />
  );
}
