import type { ComponentChild } from 'preact';
import type { PairedRoundFragment, Side, Variant } from '#web/generated/graphql.ts';
import { Table, type Column, type Columns } from '#web/ui/table.tsx';
import { changeOf } from '../../rating-change.ts';
import { resultText } from '../points.ts';
import { called, isGuest, type Board } from '../view.ts';
import { n, t } from '../../words.ts';
import { playerOf } from '../../../match/rules/side.ts';
import { sidesOf } from '../../../match/rules/variant.ts';

export const isOverruled = ({ result, playedResult }: Board) =>
  playedResult !== null && playedResult !== result;

interface Props extends Pick<PairedRoundFragment, 'boards' | 'bye'> {
  readonly variant: Variant;
  readonly own?: number | undefined;
  /** Draws a result's text otherwise. */
  readonly result?: ((board: Board, text: string) => ComponentChild) | undefined;
  /** Fills one more column. */
  readonly link?: ((board: Board) => ComponentChild) | undefined;
}

const Seated = (entrant: Board['white']) => (
  <>
    <bdi>{called(entrant)}</bdi>{' '}
    {(!entrant.hasNamesake || isGuest(entrant)) && <small class="muted">{entrant.number}</small>}
  </>
);

export function PairingsTable({ variant, boards, bye, own, result = (_, text) => text, link }: Props) {
  const [first, second] = sidesOf(variant);

  const seat = (side: Side): Column<Board> => ({
    heading: t.sides[side],
    cell: (board) => (
      <>
        <Seated {...playerOf(board, side)} />
        {board.ratingChanges && (
          <small class="rating-change">{changeOf(playerOf(board.ratingChanges, side))}</small>
        )}
      </>
    ),
    class: 'name',
  });
  const textOf = (board: Board) =>
    board.result ? resultText(variant, board.result) + (isOverruled(board) ? '*' : '') : '–';
  const columns: Columns<Board> = [
    { heading: n.board, cell: ({ number }) => number, heads: true },
    seat(first),
    { heading: t.result, cell: (board) => result(board, textOf(board)), class: 'result', main: true },
    seat(second),
    link && { cell: link, class: 'off-paper' },
  ];
  const isOwn = ({ white, black }: Board) => white.number === own || black.number === own;
  return (
    <Table class="pairings" rows={boards} {...{ columns, isOwn }}>
      {bye && (
        <tr data-own={bye.number === own || undefined}>
          <td />
          <td class="name">
            <Seated {...bye} />
          </td>
          <td class="result">{n.bye}</td>
          <td colSpan={link ? 2 : 1} />
        </tr>
      )}
    </Table>
  );
}
