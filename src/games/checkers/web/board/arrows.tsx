import type { BoardMoveFragment as Move } from '#web/generated/graphql.ts';
import type { Square } from '../../match/rules/board.ts';
import { landings } from './picking.ts';

/** A move that is drawn over the pieces. One that was played is dashed, so that colour is not the only difference. */
export interface Arrow {
  readonly move: Move;
  readonly kind: 'better' | 'played';
}

/** In squares. */
const head = 0.42;

interface Props {
  readonly arrows: readonly Arrow[];
  /** As the viewer sees them. */
  readonly squares: readonly Square[];
  readonly size: number;
}

export function Arrows({ arrows, squares, size }: Props) {
  return (
    <svg class="routes arrows" viewBox={`-0.5 -0.5 ${size} ${size}`} aria-hidden="true">
      {arrows.map(({ move, kind }) => {
        const way = [move.from, ...landings(move)].flatMap((name) =>
          squares.filter((each) => each.name === name),
        );
        const [end, before] = [way.pop(), way[way.length - 1]];
        if (!end || !before) return null;
        const angle = Math.atan2(end.row - before.row, end.column - before.column);
        const neck = { column: end.column - head * Math.cos(angle), row: end.row - head * Math.sin(angle) };
        return (
          <g key={kind} data-kind={kind} data-move={move.notation}>
            <polyline points={[...way, neck].map(({ column, row }) => `${column},${row}`).join(' ')} />
            <path
              d={`M0 0L${-head} -0.24v0.48z`}
              transform={`translate(${end.column} ${end.row}) rotate(${(angle * 180) / Math.PI})`}
            />
          </g>
        );
      })}
    </svg>
  );
}
