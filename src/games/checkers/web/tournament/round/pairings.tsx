import type { ComponentChild } from 'preact';
import type { PairedRoundFragment, Side, Variant } from '#web/generated/graphql.ts';
import { sidesOf } from '../../variants.ts';
import { resultText } from '../points.ts';
import { seatOf, type Board } from '../view.ts';
import { n, t } from '../../words.ts';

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

export function PairingsTable({ variant, boards, bye, own, result = (_, text) => text, link }: Props) {
  const [first, second] = sidesOf(variant);
  const seat = (board: Board, side: Side) => (
    <td class="name">
      <bdi>{seatOf(board, side).name}</bdi> <small class="muted">{seatOf(board, side).number}</small>
    </td>
  );
  return (
    <table class="figures pairings">
      <thead>
        <tr>
          <th>{n.board}</th>
          <th class="name">{t.sides[first]}</th>
          <th class="result">{t.result}</th>
          <th class="name">{t.sides[second]}</th>
          {link && <td class="off-paper" />}
        </tr>
      </thead>
      <tbody>
        {boards.map((board) => (
          <tr
            key={board.number}
            data-own={board.white.number === own || board.black.number === own || undefined}
          >
            <th scope="row">{board.number}</th>
            {seat(board, first)}
            <td class="main result">
              {result(
                board,
                board.result ? resultText(variant, board.result) + (isOverruled(board) ? '*' : '') : '–',
              )}
            </td>
            {seat(board, second)}
            {link && <td class="off-paper">{link(board)}</td>}
          </tr>
        ))}
        {bye && (
          <tr data-own={bye.number === own || undefined}>
            <td />
            <td class="name">
              <bdi>{bye.name}</bdi> <small class="muted">{bye.number}</small>
            </td>
            <td class="result">{n.bye}</td>
            <td colSpan={link ? 2 : 1} />
          </tr>
        )}
      </tbody>
    </table>
  );
}
