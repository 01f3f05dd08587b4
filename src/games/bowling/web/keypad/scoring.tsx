import { useState } from 'preact/hooks';
import type { Action } from '#web/browser/hooks.ts';
import { dateFormat } from '#web/browser/dates.ts';
import { isMe, runs, type Server } from '#web/browser/rights.ts';
import type { LaneBoardFragment, SheetFragment } from '#web/generated/graphql.ts';
import { DeskNotices, type Notices } from '../lane-notices.tsx';
import { turnOn, useVenue } from '../live-lanes.ts';
import { isLimited, LimitWarning, PlayLeft } from '../play-limit.tsx';
import { usePractice } from '../practice.tsx';
import { MeetingSheets } from '../scoreboard/meeting-sheets.tsx';
import { Sheet, Teams, type SheetsProps } from '../scoreboard/sheet.tsx';
import { CallState } from './call-desk.tsx';
import { useCalls } from './calls.ts';
import { asksNames, unnamedOn } from './names-dialog.tsx';
import { OpenDialog, type Open } from './open-dialog.tsx';
import { Pad } from './pad.tsx';
import { PracticePad } from './practice.tsx';
import { takesBack, type Rights } from './rights.ts';
import { common } from '#web/words.ts';
import { k, t } from '../words.ts';

const dayAndTime = dateFormat({
  year: 'numeric',
  month: 'long',
  day: 'numeric',
  hour: 'numeric',
  minute: '2-digit',
});

/** A bowler who is chosen has the pad for one frame. */
const turnOf = ({ id, nextBall }: SheetFragment, frame = nextBall?.frame) => `${id} ${frame ?? ''}`;

/** Whose ball comes next, where nobody is chosen: whoever is halfway through a frame, even out of turn, or else whoever is up. */
function dueOn(board: LaneBoardFragment, alley: string): SheetFragment | undefined {
  const { players, lastBall, up, meeting } = board;
  // On a pair, the last ball may have been the other lane's.
  if (meeting)
    return (
      players.find(({ id }) => id === (turnOn(board, alley)?.up ?? up)?.id) ??
      players.find(({ finished }) => !finished)
    );
  const last = players.find(({ id }) => id === lastBall?.bowler.id);
  const halfway = last?.mayBowl && last.nextBall && last.nextBall.ball > 1 && !last.skipped;
  return halfway ? last : players.find(({ id }) => id === up?.id);
}

interface Props {
  readonly alley: string;
  readonly board: LaneBoardFragment;
  readonly action: Action;
  readonly server: Server;
  readonly rights: Rights;
  readonly notices: Notices | undefined;
}

/** A game in progress: its sheets, and as much of the pad and the ways to mend it as the caller may use. */
export function Scoring({ alley, board: live, action, server, notices, rights: { whole, bowlsAs } }: Props) {
  const { board, calls, changedElsewhere } = useCalls(alley, live, action);
  const { version, players, lastBall, meeting, removedBowler } = board;
  const venue = useVenue(server);
  const practice = usePractice(meeting);
  const [chosen, choose] = useState<{ turn: string; byUndo?: true }>();
  const [diagram, setDiagram] = useState(false);
  const [open, show] = useState<Open | undefined>(() =>
    whole && asksNames(board, server) ? { dialog: 'names' } : undefined,
  );
  const setOpen = (dialog: Open | undefined) => {
    action.dismiss();
    choose(undefined);
    show(dialog);
  };
  const picked = players.find((each) => turnOf(each) === chosen?.turn);
  if (chosen && !picked) choose(undefined);
  const bowler = whole ? (picked ?? dueOn(board, alley)) : players.find(bowlsAs);
  // An undo gives the pad to the bowler whose ball is gone, which says nothing about their earlier ones.
  const thrower = picked?.frames.length && !chosen?.byUndo ? picked : lastBall?.bowler;
  const asksWho =
    whole &&
    !meeting &&
    players.some(({ person }) => !person) &&
    !players.some(({ person }) => isMe(server, person));
  async function undo(whose: SheetFragment): Promise<void> {
    // The pad goes back to where it was before that ball, so that the right count is entered for the same bowler.
    if (await calls.undo(whose)) choose({ turn: turnOf(whose, whose.frames.length), byUndo: true });
  }
  async function skip(whom: SheetFragment): Promise<void> {
    if (await calls.skip(whom, !whom.skipped)) choose(undefined);
  }
  const plays = whole || bowler !== undefined;
  const desk = { board, server, calls, action, diagram };
  const keys: SheetsProps['keys'] = whole
    ? {
        chosen: bowler,
        onName: (each) => choose({ turn: turnOf(each) }),
        onFrame: ({ id }, frame) => setOpen({ dialog: 'correct', bowler: id, frame }),
      }
    : undefined;

  return (
    <>
      <div class="sheets">
        <p class="dated">{dayAndTime.format(new Date(board.startedAt))}</p>
        {(isLimited(board) || plays) && (
          <p class="service">
            {!board.limitReached && <PlayLeft board={board} />}
            {plays && <button onClick={() => setOpen({ dialog: 'call' })}>{k.callDesk}</button>}
          </p>
        )}
        <div class="lane-notices" role="status">
          <CallState notices={notices} onWithdraw={plays ? calls.cancelCall : undefined} />
          <LimitWarning board={board} />
          <DeskNotices notices={notices} inUse />
        </div>
        {whole && unnamedOn(board, server).length > 0 && (
          <p class="card offer">
            <span class="wrap">{k.who}</span>
            <button class="primary" onClick={() => setOpen({ dialog: 'names' })}>
              {k.typeNames}
            </button>
          </p>
        )}
        {asksWho && server.person && (
          <p class="card offer">
            <span class="wrap">{k.areYouBowling(server.person.name)}</span>
            <button class="primary" onClick={() => setOpen({ dialog: 'me' })}>
              {k.thisIsMe}
            </button>
          </p>
        )}
        {meeting ? (
          <MeetingSheets board={board} keys={keys} />
        ) : (
          <>
            {players.map((each) => (
              <Sheet key={each.id} bowler={each} {...{ board, keys }} />
            ))}
            <Teams board={board} />
          </>
        )}
      </div>
      {practice > 0 ? (
        <PracticePad
          seconds={practice}
          mends={whole}
          onEnd={() => calls.endPractice(practice)}
          onExtend={() => setOpen({ dialog: 'practice' })}
        />
      ) : plays ? (
        <Pad
          mends={whole}
          {...desk}
          bowler={bowler}
          changedElsewhere={changedElsewhere}
          onDiagram={setDiagram}
          onUndo={undo}
          onSkip={skip}
          onCall={notices?.call ? undefined : () => calls.callDesk('HELP')}
        />
      ) : (
        <p class="card pad">{k.watching}</p>
      )}
      {whole && (
        <div class="buttons desk">
          {board.mayUndoNextGame && (
            <button onClick={() => void calls.undoNextGame()}>{k.backTo(board.gameNumber - 1)}</button>
          )}
          {removedBowler && (
            <button onClick={() => void calls.restore(removedBowler)}>
              <span class="clip">{k.bringBack(removedBowler)}</span>
            </button>
          )}
          {meeting?.mayPractise && practice === 0 && (
            <button onClick={() => setOpen({ dialog: 'practice' })}>{k.startPractice}</button>
          )}
          {takesBack(server, board) && (
            <button
              disabled={!thrower || players.length < 2}
              onClick={() => setOpen(thrower && { dialog: 'wrong', bowler: thrower.id })}
            >
              {k.wrongBowler}
            </button>
          )}
          {!meeting && (
            <>
              {(!isLimited(board) || runs(server)) && (
                <button onClick={() => setOpen({ dialog: 'add' })}>{t.addBowler}</button>
              )}
              <button
                disabled={!bowler}
                onClick={() => setOpen(bowler && { dialog: 'edit', bowler: bowler.id })}
              >
                {k.edit}
              </button>
            </>
          )}
          {board.mayStartNextGame && board.gameNumber !== meeting?.games && practice === 0 && (
            <button
              class={board.finished ? 'primary' : ''}
              onClick={() => setOpen({ dialog: 'next', version })}
            >
              {k.next}
            </button>
          )}
          {runs(server) && <button onClick={() => setOpen({ dialog: 'move' })}>{k.move}</button>}
          <button onClick={() => print()}>{common.print}</button>
          <button class="danger" onClick={() => setOpen({ dialog: 'clear', version })}>
            {k.clear}
          </button>
        </div>
      )}
      {open && (!('bowler' in open) || players.some(({ id }) => id === open.bowler)) && (
        <OpenDialog {...desk} {...{ open, venue }} onClose={() => show(undefined)} />
      )}
    </>
  );
}
