import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { pages } from '../../pages.ts';
import type { Action } from '#web/browser/hooks.ts';
import { mutate } from '#web/browser/placar.ts';
import { PlayMoveDocument, type LiveMatchFragment, type Side } from '#web/generated/graphql.ts';
import { Board } from '../board/board.tsx';
import { About } from './about.tsx';
import { useCalls } from './calls.ts';
import { useCaptureChoice } from '../board/capture-choice.tsx';
import { Carrying } from './carrying.tsx';
import { Coaching } from './coaching.tsx';
import { MoveList } from './move-list.tsx';
import { useMoving } from '../board/moving.ts';
import { ObjectionAlert } from './objection.tsx';
import { Answer, Offers } from './offers.tsx';
import type { Overlay } from './overlay.ts';
import { Player } from './player.tsx';
import { useReview } from './review.ts';
import { useScreenHeight } from '../board/screen-height.ts';
import { Standing } from './standing.tsx';
import { t } from '../words.ts';
import { opponent } from '../../match/rules/side.ts';
import { variants } from '../../match/rules/variant.ts';

interface Props {
  readonly match: LiveMatchFragment;
  /** The sides that this page plays. */
  readonly own: readonly Side[];
  readonly action: Action;
  /** The buttons that take a side, for a page that may and has none. */
  readonly seats: ComponentChildren;
  /** More buttons, to go beside Flip. */
  readonly children: ComponentChildren;
}

/** The board, and all that lies around it. */
export function Table({ match, own, action, seats, children }: Props) {
  const { variant, moves } = match;
  const height = useScreenHeight();
  const { reviewing, ply, shown: reviewed, go } = useReview(match);
  const [overlay, setOverlay] = useState<Overlay>();
  const { arrows, line } = overlay?.ply === reviewed.ply ? overlay : { arrows: undefined, line: undefined };
  const shown = line ?? { ...reviewed, last: moves[reviewed.ply - 1] };
  const calls = useCalls(action, match.ply);
  const moving = useMoving(
    {
      ...match,
      send: (route, side) => mutate(PlayMoveDocument, { ...route, side, match: match.id, ifPly: match.ply }),
    },
    own,
    reviewing,
    calls,
  );
  const [flipped, setFlipped] = useState(false);
  const { board, preview, choice } = useCaptureChoice(moving, calls.busy);

  const home = (own.length === 1 ? own[0] : undefined) ?? variants[variant].bottom;
  const bottom = flipped ? opponent(home) : home;
  const { objection } = calls;
  const player = { match, pieces: shown.pieces };

  function onGo(to: number): void {
    calls.object();
    overlay?.leaveLine();
    go(to);
  }

  return (
    <div
      class="match-table"
      data-reviewing={reviewing || undefined}
      data-finished={!match.turn || undefined}
      data-coached={overlay && true}
      data-in-line={line && true}
      data-choosing={choice && true}
      data-playing={(own.length > 0 && match.turn !== null) || undefined}
      style={{ '--screen': `${height}px` }}
    >
      <Player {...player} side={opponent(bottom)} place="far" />
      <Board
        element={board}
        variant={variant}
        bottom={bottom}
        pieces={shown.pieces}
        last={shown.last}
        arrows={arrows}
        moving={moving}
        objection={objection}
        preview={preview}
      />
      <Player {...player} side={bottom} place="near" />
      <div class="card prompt">
        {choice ?? <Answer match={match} own={own} calls={calls} />}
        <Standing match={match} own={own} reviewing={reviewing} brief={objection !== undefined} />
        <ObjectionAlert objection={objection} />
      </div>
      <Coaching {...{ match, own, action, ply, onGo }} onShow={setOverlay} />
      <div class="tools">
        <div class="buttons">
          {seats}
          <Offers match={match} own={own} calls={calls} />
          <button onClick={() => setFlipped(!flipped)}>{t.flip}</button>
          {children}
          {(own.length === 0 || !match.turn) && (
            <Carrying path={pages.study} parameters={{ variant, fen: shown.fen }}>
              {t.study}
            </Carrying>
          )}
        </div>
        <About match={match} />
      </div>
      <MoveList variant={variant} moves={moves} ply={ply} onGo={onGo} markAt={overlay?.markAt} />
    </div>
  );
}
