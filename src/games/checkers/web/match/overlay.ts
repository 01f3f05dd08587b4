import type { ComponentChildren } from 'preact';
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
