import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Action } from '#web/browser/hooks.ts';
import type {
  BoardMoveFragment as Move,
  BoardPieceFragment,
  LiveMatchFragment,
  Side,
} from '#web/generated/graphql.ts';
import type { Arrow } from '../board/arrows.tsx';

/** What an analysis adds to the board and the list of moves. */
export interface Overlay {
  /** The position that `arrows` and `line` belong to. */
  readonly ply: number;
  readonly arrows: readonly Arrow[];
  /** A position of the better line, in place of the match's. */
  readonly line?: {
    readonly pieces: readonly BoardPieceFragment[];
    readonly fen: string;
    readonly last?: Move;
  };
  readonly leaveLine: () => void;
  readonly markAt: (ply: number) => ComponentChildren;
}

export interface CoachProps {
  readonly match: LiveMatchFragment;
  readonly own: readonly Side[];
  readonly action: Action;
  readonly ply: number;
  readonly onGo: (ply: number) => void;
  readonly onShow: (overlay: Overlay | undefined) => void;
}

/** Loads the coach once the match is over, so that a board in play is no heavier for it. */
export function Coaching(props: CoachProps) {
  const [loaded, setLoaded] = useState<typeof import('../analysis/coach.tsx')>();
  const wanted = !props.match.turn && props.match.ply > 0;
  useEffect(() => {
    // Without it the match is still whole, and a reload tries again.
    if (wanted) import('../analysis/coach.tsx').then(setLoaded, () => undefined);
  }, [wanted]);
  return wanted && loaded ? <loaded.Coach {...props} /> : null;
}
