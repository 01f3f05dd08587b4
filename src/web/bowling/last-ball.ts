import { useRef } from 'preact/hooks';
import type { LaneBoardFragment, SheetFragment } from '../generated/graphql.ts';

type Board = LaneBoardFragment | null | undefined;

const marksOf = (bowler: SheetFragment | undefined) => bowler?.frames.flatMap(({ marks }) => marks) ?? [];

export interface LastBall {
  readonly bowler: string;
  readonly name: string;
  readonly mark: string;
  /** Its place among that bowler's balls, from 1. */
  readonly count: number;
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
      return { bowler: bowler.id, name: bowler.name, mark, count: was.length + 1, version: board.version };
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

/** Who threw last: as this page saw it, while that ball stands, and otherwise by the order of play. */
export function lastThrower(
  { players }: LaneBoardFragment,
  ball: LastBall | undefined,
): SheetFragment | undefined {
  const seen = players.find((each) => each.id === ball?.bowler && marksOf(each).length === ball.count);
  const furthest = Math.max(1, ...players.map(({ frames }) => frames.length));
  return seen ?? players.filter(({ frames }) => frames.length === furthest).pop();
}
