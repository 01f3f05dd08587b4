import { useRef } from 'preact/hooks';
import { Confirm } from '#web/ui/dialog.tsx';
import { isLimited } from '../play-limit.tsx';
import { CallDesk } from './call-desk.tsx';
import { useWordIfCutShort } from './cut-short.ts';
import { CorrectFrame, WrongBowler } from './mend-dialogs.tsx';
import { MoveLane } from './move-lane.tsx';
import { NamesDialog } from './names-dialog.tsx';
import { AddBowler, EditBowler, ThisIsMe } from './party-dialogs.tsx';
import { PracticeDialog } from './practice.tsx';
import { isPartyLink } from './rights.ts';
import type { Desk } from './desk.ts';
import { k, wording } from '../words.ts';

export type Open =
  | { readonly dialog: 'add' | 'move' | 'me' | 'practice' | 'call' | 'names' }
  /** `version` is what the user saw on being asked. */
  | { readonly dialog: 'next' | 'clear'; readonly version: number }
  | { readonly dialog: 'edit' | 'wrong'; readonly bowler: string }
  | { readonly dialog: 'correct'; readonly bowler: string; readonly frame: number };

function beforeNext({ finished, gamesLeft, lastBall }: Desk['board']): string {
  if (finished) return k.nextFinal;
  return gamesLeft && lastBall ? k.nextCounts : k.nextSure;
}

function beforeClearing(board: Desk['board']): string {
  if (board.meeting) return k.clearPair;
  return isLimited(board) && !board.limitReached ? `${k.clearSure} ${k.clearLimit}` : k.clearSure;
}

export function OpenDialog({ open, onClose, ...rest }: Desk & { open: Open }) {
  const { board, calls, action, server } = rest;
  const closed = useRef(false);
  useWordIfCutShort(action, k.formOvertaken, () => !closed.current);
  const close = () => {
    // A late answer must not close the next dialog, or take away a notice about a later tap.
    if (closed.current) return;
    closed.current = true;
    action.dismiss();
    onClose();
  };
  const desk = { ...rest, wording, onClose: close };
  if ('version' in open) {
    const [title, text, call] =
      open.dialog === 'next'
        ? [k.next, beforeNext(board), calls.nextGame]
        : [k.clear, beforeClearing(board), calls.clear];
    return (
      <Confirm
        {...{ title, text }}
        onClose={close}
        onYes={() => void call(open.version, !isPartyLink(server))}
      />
    );
  }
  if (open.dialog === 'move') return <MoveLane {...desk} />;
  if (open.dialog === 'call') return <CallDesk {...desk} />;
  if (open.dialog === 'names') return <NamesDialog {...desk} />;
  if (open.dialog === 'me') return <ThisIsMe {...desk} />;
  if (open.dialog === 'practice') return <PracticeDialog {...desk} />;
  if (!('bowler' in open)) return <AddBowler {...desk} />;
  const bowler = board.players.find(({ id }) => id === open.bowler);
  if (!bowler) return null;
  if (open.dialog === 'correct') return <CorrectFrame {...desk} bowler={bowler} frame={open.frame} />;
  const Dialog = open.dialog === 'edit' ? EditBowler : WrongBowler;
  return <Dialog {...desk} bowler={bowler} />;
}
