import type { ComponentChildren } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Action } from '../client/hooks.ts';
import { mutate } from '../client/operations.ts';
import {
  PlayMoveDocument,
  type BoardMoveFragment as Move,
  type LiveMatchFragment,
  type Side,
} from '../generated/graphql.ts';
import { Board } from './board.tsx';
import { CaptureChoice } from './capture-choice.tsx';
import { useServerLead } from './clock.tsx';
import { MoveList } from './move-list.tsx';
import { Offers } from './offers.tsx';
import type { Hand } from './picking.ts';
import { Player } from './player.tsx';
import { useReview } from './review.ts';
import { opponent } from './sides.ts';
import { usualBottom } from './squares.ts';
import { Standing } from './standing.tsx';
import { t } from './words.ts';

interface Props {
  readonly match: LiveMatchFragment;
  /** The sides that this page plays. */
  readonly own: readonly Side[];
  readonly stale: boolean;
  readonly action: Action;
  /** More buttons, to go beside Flip. */
  readonly children: ComponentChildren;
}

/** The board, and all that lies around it. */
export function Table({ match, own, stale, action, children }: Props) {
  const { variant, moves, turn } = match;
  const board = useRef<HTMLDivElement>(null);
  const lead = useServerLead(stale);
  const { reviewing, ply, shown, go } = useReview(match);
  const [flipped, setFlipped] = useState(false);
  const [picked, setPicked] = useState<{ hand?: Hand; ply: number }>();
  const [preview, setPreview] = useState<Move>();

  const home = (own.length === 1 ? own[0] : undefined) ?? usualBottom(variant);
  const bottom = flipped ? opponent(home) : home;
  const legal = turn && own.includes(turn) && !reviewing && !action.busy ? match.legalMoves : [];
  const hand = legal.length > 0 && picked?.ply === moves.length ? picked.hand : undefined;

  function onPoint({ hand, play }: { hand?: Hand; play?: Move }): void {
    setPicked({ hand, ply: moves.length });
    setPreview(undefined);
    if (!play) return;
    const { side, from, via, to } = play;
    void action.act(() =>
      mutate(PlayMoveDocument, { match: match.id, side, from, via, to, ifVersion: match.version }),
    );
  }

  function onChoose(play?: Move): void {
    board.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
    onPoint({ play });
  }

  return (
    <div class="match-table" data-reviewing={reviewing || undefined}>
      <Player match={match} side={opponent(bottom)} place="far" lead={lead} />
      <Board
        element={board}
        variant={variant}
        bottom={bottom}
        pieces={shown.pieces}
        last={moves[shown.ply - 1]}
        legal={legal}
        hand={hand}
        preview={hand && preview}
        onPoint={onPoint}
      />
      <Player match={match} side={bottom} place="near" lead={lead} />
      <div class="card prompt">
        {hand?.asking && <CaptureChoice moves={hand.moves} onPreview={setPreview} onChoose={onChoose} />}
        <Standing match={match} own={own} />
        {reviewing && (
          <p class="looking-back" role="status">
            {t.reviewing(ply, moves.length)}
          </p>
        )}
        <div class="buttons">
          <Offers match={match} own={own} action={action} />
          <div class="buttons">
            <button onClick={() => setFlipped(!flipped)}>{t.flip}</button>
            {children}
          </div>
        </div>
      </div>
      <MoveList variant={variant} moves={moves} ply={ply} onGo={go} />
    </div>
  );
}
