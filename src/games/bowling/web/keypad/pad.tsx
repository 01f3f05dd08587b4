import { ownRefusal } from '#web/browser/placar.ts';
import type { SheetFragment } from '#web/generated/graphql.ts';
import { endOf } from '../play-limit.tsx';
import { BallPad } from './ball-pad.tsx';
import type { Desk } from './desk.ts';
import { useJustChanged } from './just-changed.ts';
import { takesBack } from './rights.ts';
import { ballText, k, t, wording } from '../words.ts';

interface Props extends Pick<Desk, 'board' | 'server' | 'calls' | 'action' | 'diagram'> {
  /** Whose ball it takes. */
  readonly bowler: SheetFragment | undefined;
  /** Whether the caller may undo and skip too. */
  readonly mends: boolean;
  readonly changedElsewhere: boolean;
  readonly onUndo: (bowler: SheetFragment) => unknown;
  readonly onSkip: (bowler: SheetFragment) => unknown;
  /** Asks the desk for more. Left out while the lane is calling. */
  readonly onCall: (() => unknown) | undefined;
  readonly onDiagram: (diagram: boolean) => void;
}

const ballsOf = ({ frames }: SheetFragment, frame: number) => {
  const { balls = [], deliveries = [] } = frames[frame - 1] ?? {};
  return balls.map((pins, index) => ({ pins, standing: deliveries[index]?.standing ?? undefined }));
};

function promptFor(board: Props['board'], bowler: SheetFragment | undefined): string {
  if (board.limitReached) return endOf(board);
  if (!bowler) return t.over;
  return bowler.mayBowl ? bowler.name : k.done(bowler.name);
}

/** The buttons that are used at every ball. */
export function Pad(props: Props) {
  const { board, server, bowler, mends, calls, action, changedElsewhere, diagram } = props;
  const { onUndo, onSkip, onCall, onDiagram } = props;
  const { lastBall, version } = board;
  const next = bowler?.mayBowl ? bowler.nextBall : undefined;
  const lane = board.meeting && board.lanes.find(({ up }) => up?.id === bowler?.id);
  const thrower = board.players.find(({ id }) => id === lastBall?.bowler.id);
  const undoes = takesBack(server, board);
  const turn = JSON.stringify([bowler?.id, next]);
  const turnChanged = useJustChanged(turn, version, changedElsewhere);
  const undoChanged = useJustChanged(JSON.stringify(lastBall), version, changedElsewhere);
  function unless(justChanged: boolean, call: () => unknown): void {
    if (justChanged) action.refuse(ownRefusal(k.justChanged));
    else call();
  }

  return (
    <div class="card pad" aria-busy={action.busy}>
      <div class="prompt">
        <p role="status">
          <strong class="clip">{promptFor(board, bowler)}</strong>
          {board.limitReached && <span class="muted">{k.toBowlOn}</span>}
          {next && (
            <span class="muted">
              {lane && `${t.lane(lane.alley)} · `}
              {k.ballOf(next.frame, next.ball)}
            </span>
          )}
        </p>
        {mends && bowler?.nextBall && (bowler.mayBowl || bowler.skipped) && board.players.length > 1 && (
          <button
            aria-label={(bowler.skipped ? k.unskipOf : k.skipOf)(bowler.name)}
            aria-disabled={turnChanged}
            onClick={() => unless(turnChanged, () => onSkip(bowler))}
          >
            {bowler.skipped ? k.unskip : k.skip}
          </button>
        )}
      </div>
      {board.limitReached && onCall && (
        <button class="primary" onClick={onCall}>
          {k.askForMore}
        </button>
      )}
      {bowler && next && (
        <div role="group" aria-label={k.ballOf(next.frame, next.ball)} aria-disabled={turnChanged}>
          <BallPad
            turn={turn}
            frame={ballsOf(bowler, next.frame)}
            diagram={diagram}
            onBall={(ball) => unless(turnChanged, () => calls.roll(bowler, next, ball))}
          />
        </div>
      )}
      <div class="buttons">
        {mends && undoes && (
          <button
            class="undo"
            disabled={!thrower}
            aria-disabled={undoChanged}
            onClick={() => unless(undoChanged, () => thrower && onUndo(thrower))}
          >
            <span class="clip">{thrower ? k.undoOf(thrower.name) : k.undo}</span>{' '}
            {lastBall && <small class="clip">{ballText(lastBall)}</small>}
          </button>
        )}
        <button aria-pressed={diagram} onClick={() => onDiagram(!diagram)}>
          {k.diagram}
        </button>
      </div>
      {mends && !undoes && <p class="muted">{wording['undone-enough']}</p>}
    </div>
  );
}
