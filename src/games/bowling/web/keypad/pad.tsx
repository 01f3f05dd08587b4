import { ownRefusal } from '#web/browser/placar.ts';
import type { SheetFragment } from '#web/generated/graphql.ts';
import { BallPad } from './ball-pad.tsx';
import type { Desk } from './desk.ts';
import { useJustChanged } from './just-changed.ts';
import { ballText, k, t } from '../words.ts';

interface Props extends Pick<Desk, 'board' | 'calls' | 'action' | 'diagram'> {
  /** Whose ball it takes. */
  readonly bowler: SheetFragment | undefined;
  /** Whether the caller may undo and skip too. */
  readonly mends: boolean;
  readonly changedElsewhere: boolean;
  readonly onUndo: (bowler: SheetFragment) => unknown;
  readonly onSkip: (bowler: SheetFragment) => unknown;
  readonly onDiagram: (diagram: boolean) => void;
}

const ballsOf = ({ frames }: SheetFragment, frame: number) => {
  const { balls = [], deliveries = [] } = frames[frame - 1] ?? {};
  return balls.map((pins, index) => ({ pins, standing: deliveries[index]?.standing ?? undefined }));
};

/** The buttons that are used at every ball. */
export function Pad(props: Props) {
  const { board, bowler, mends, calls, action, changedElsewhere, diagram, onUndo, onSkip, onDiagram } = props;
  const { lastBall, version } = board;
  const next = bowler?.nextBall;
  const lane = board.meeting && board.lanes.find(({ up }) => up?.id === bowler?.id);
  const thrower = board.players.find(({ id }) => id === lastBall?.bowler.id);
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
          <strong class="clip">{next ? bowler.name : bowler ? k.done(bowler.name) : t.over}</strong>
          {next && (
            <span class="muted">
              {lane && `${t.lane(lane.alley)} · `}
              {k.ballOf(next.frame, next.ball)}
            </span>
          )}
        </p>
        {mends && next && board.players.length > 1 && (
          <button
            aria-label={(bowler.skipped ? k.unskipOf : k.skipOf)(bowler.name)}
            aria-disabled={turnChanged}
            onClick={() => unless(turnChanged, () => onSkip(bowler))}
          >
            {bowler.skipped ? k.unskip : k.skip}
          </button>
        )}
      </div>
      {next && (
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
        {mends && (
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
    </div>
  );
}
