import { useRef } from 'preact/hooks';
import type { LaneBoardFragment, SheetFragment } from '#web/generated/graphql.ts';

type Board = LaneBoardFragment | null | undefined;

const marksOf = (bowler: SheetFragment | undefined) => bowler?.frames.flatMap(({ marks }) => marks) ?? [];

export interface LastBall {
  readonly bowler: string;
  readonly name: string;
  readonly mark: string;
  readonly version: number;
}

/** The ball that leads from one board to the next. A correction is none. */
function ballBetween(before: Board, board: Board): LastBall | undefined {
  if (!board || before === undefined || (before && before.id !== board.id)) return undefined;
  for (const bowler of board.players) {
    const was = marksOf(before?.players.find(({ id }) => id === bowler.id));
    const marks = marksOf(bowler);
    const mark = marks.pop();
    if (mark !== undefined && marks.join() === was.join())
      return { bowler: bowler.id, name: bowler.name, mark, version: board.version };
  }
  return undefined;
}

/** The latest ball that this page saw arrive. */
export function useLastBall(board: Board): LastBall | undefined {
  const seen = useRef<{ board: Board; ball?: LastBall }>({ board });
  if (board !== seen.current.board)
    seen.current = { board, ball: ballBetween(seen.current.board, board) ?? seen.current.ball };
  return seen.current.ball;
}
