import type { ComponentChildren } from 'preact';
import type { Side, Variant } from '#web/generated/graphql.ts';
import { sidesOf } from '../../match/rules/variant.ts';
import { moveNumber } from '../board/numbers.ts';

interface Props<Item> {
  readonly variant: Variant;
  readonly line: readonly Item[];
  readonly cell: (item: Item) => ComponentChildren;
  /** What goes below a move's row. */
  readonly under?: (item: Item) => ComponentChildren;
}

/** A numbered row for each turn, with a column for each side. */
export function Turns<Item extends { readonly ply: number; readonly move: { readonly side: Side } }>({
  variant,
  line,
  cell,
  under,
}: Props<Item>) {
  const turns: Item[][] = [];
  for (const item of line) (turns[moveNumber(variant, item.ply, item.move.side) - 1] ??= []).push(item);
  return turns.map((items, turn) => (
    <li key={turn}>
      <span class="muted">{turn + 1}.</span>
      {sidesOf(variant).map((side) => {
        const item = items.find(({ move }) => move.side === side);
        return item ? cell(item) : <span key={side} />;
      })}
      {under && items.map(under)}
    </li>
  ));
}
