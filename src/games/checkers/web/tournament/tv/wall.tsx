import { useLive } from '#web/browser/hooks.ts';
import {
  WatchBoardDocument,
  type BoardPieceFragment,
  type Side,
  type Variant,
} from '#web/generated/graphql.ts';
import { useSize } from '#web/ui/size.ts';
import { Clock } from '../../match/clock.tsx';
import { forfeitMark, resultText, scoreOf } from '../points.ts';
import { called, type Board } from '../view.ts';
import { n } from '../../words.ts';
import { opponent, playerOf } from '../../../match/rules/side.ts';
import { variants } from '../../../match/rules/variant.ts';

/** A tile is its board and a line for each player, as a multiple of its width. */
const tallness = 1.3;
const gap = 1.06;

function Diagram({
  variant,
  pieces,
  label,
}: {
  variant: Variant;
  pieces: readonly BoardPieceFragment[];
  label: string;
}) {
  const { size, squares } = variants[variant].board;
  return (
    <svg viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <path class="dark" d={squares.map(({ row, column }) => `M${column} ${row}h1v1h-1z`).join('')} />
      {squares.map(({ name, row, column }) => {
        const piece = pieces.find(({ square }) => square === name);
        return (
          piece && (
            <g key={name} data-side={piece.side} transform={`translate(${column + 0.5} ${row + 0.5})`}>
              <circle r="0.4" />
              {piece.king && <path d="M-.21.17-.26-.14-.11-.02 0-.22.11-.02.26-.14.21.17z" />}
            </g>
          )
        );
      })}
    </svg>
  );
}

function Tile({ board, id, variant }: { board: Board; id: string; variant: Variant }) {
  const match = useLive(WatchBoardDocument, { id }).data?.match;
  const { number, result } = board;
  const line = (side: Side) => (
    <p data-lit={(result ? result.startsWith(side) : match?.turn === side) || undefined}>
      <span class="clip">{called(playerOf(board, side))}</span>
      {result ? (
        <b>{scoreOf(result, side) + forfeitMark(result)}</b>
      ) : (
        match?.clock && <Clock clock={match.clock} side={side} toMove={match.turn === side} />
      )}
    </p>
  );
  return (
    <li class="tile" data-over={result ?? undefined}>
      {line(opponent(variants[variant].bottom))}
      <Diagram
        variant={variant}
        pieces={match?.pieces ?? []}
        label={`${n.board} ${number} ${result ? resultText(variant, result) : ''}`}
      />
      {line(variants[variant].bottom)}
      <span class="number">{number}</span>
    </li>
  );
}

/** Boards in play, as large as the screen has room for. */
export function Wall({ boards, variant }: { boards: readonly Board[]; variant: Variant }) {
  const [frame, { width, height }] = useSize<HTMLUListElement>();
  const sizeWith = (columns: number) =>
    Math.floor(
      Math.min(width / columns / gap, height / Math.ceil(boards.length / columns) / (tallness + gap - 1)),
    );
  const columns = boards
    .map((_, index) => index + 1)
    .reduce((best, each) => (sizeWith(each) > sizeWith(best) ? each : best), 1);
  const size = sizeWith(columns);
  return (
    <ul
      ref={frame}
      class="boards"
      style={{
        // Beside a small board, the names get what room is left.
        gridTemplateColumns: `repeat(${columns}, ${Math.min(width / columns / 1.03, size * (size < 300 ? 1.4 : 1))}px)`,
        '--board': `${size}px`,
        fontSize: `${Math.min(size / 8, 16 + size / 18)}px`,
      }}
    >
      {boards.map(
        (board) =>
          board.matchId && <Tile key={board.matchId} id={board.matchId} board={board} variant={variant} />,
      )}
    </ul>
  );
}
