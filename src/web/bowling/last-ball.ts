import { useRef } from 'preact/hooks';
import type { LaneBoardFragment, SheetFragment } from '../generated/graphql.ts';

export const marksOf = (bowler: SheetFragment) => bowler.frames.flatMap(({ marks }) => marks);

export interface LastBall {
  readonly bowler: string;
  readonly name: string;
  readonly mark: string;
  readonly version: number;
}

/** The latest ball that this page saw arrive. */
export function useLastBall(board: LaneBoardFragment | null | undefined): LastBall | undefined {
  const seen = useRef<{ board: typeof board; ball?: LastBall }>({ board });
  const before = seen.current.board;
  if (board === before) return seen.current.ball;
  const thrower = board?.players.find((bowler) => {
    const was = before?.players.find(({ id }) => id === bowler.id);
    return before?.id === board.id && marksOf(bowler).length === (was ? marksOf(was).length : 0) + 1;
  });
  const ball = board &&
    thrower && {
      bowler: thrower.id,
      name: thrower.name,
      mark: marksOf(thrower).at(-1) ?? '',
      version: board.version,
    };
  seen.current = { board, ball: ball ?? seen.current.ball };
  return seen.current.ball;
}
