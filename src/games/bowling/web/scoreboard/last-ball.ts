import { useRef } from 'preact/hooks';
import type { LaneBoardFragment, SheetFragment } from '#web/generated/graphql.ts';

type Board = LaneBoardFragment | null | undefined;

const marksOf = (bowler: SheetFragment | undefined) => bowler?.frames.flatMap(({ marks }) => marks) ?? [];

const sheetOn = (board: Board, bowler: string) => board?.players.find(({ id }) => id === bowler);

export interface LastBall {
  /** Its bowler, as the ball left them. */
  readonly bowler: SheetFragment;
  readonly mark: string;
  /** The lane's versions before and after it. */
  readonly since: number;
  readonly version: number;
  /** It was the game's last. */
  readonly finishes: boolean;
}

/** The ball that leads from one board to the next. One that only went from one sheet to another is none. */
function ballBetween(before: Board, board: Board): LastBall | undefined {
  if (!board || before === undefined || (before && before.id !== board.id)) return undefined;
  const sheets = board.players.map((bowler) => ({
    bowler,
    was: marksOf(sheetOn(before, bowler.id)),
    marks: marksOf(bowler),
  }));
  if (sheets.some(({ was, marks }) => marks.length < was.length)) return undefined;
  const { version, finished: finishes } = board;
  for (const { bowler, was, marks } of sheets) {
    const mark = marks.pop();
    if (mark !== undefined && marks.join() === was.join())
      return { bowler, mark, since: before?.version ?? version - 1, version, finishes };
  }
  return undefined;
}

/** The latest ball that this page saw arrive, until its sheet changes again. */
export function useLastBall(board: Board): LastBall | undefined {
  const seen = useRef<{ board: Board; ball?: LastBall }>({ board });
  if (board !== seen.current.board) {
    const ball = ballBetween(seen.current.board, board) ?? seen.current.ball;
    const stands = ball && sheetOn(board, ball.bowler.id)?.revision === ball.bowler.revision;
    seen.current = { board, ball: stands ? ball : undefined };
  }
  return seen.current.ball;
}
