import { useState } from 'preact/hooks';
import { pages } from '../../pages.ts';
import { linkTo } from '#web/browser/language.ts';
import { watching } from '#web/browser/secret.ts';
import type { BoardMoveFragment as Move, StudiedFragment, Variant } from '#web/generated/graphql.ts';

/** The moves that have been tried, and how many of them are on show. */
export interface Line {
  readonly variant: Variant;
  readonly start: StudiedFragment;
  readonly steps: readonly { readonly move: Move; readonly position: StudiedFragment }[];
  readonly ply: number;
}

export const positionOf = ({ start, steps, ply }: Line) => steps[ply - 1]?.position ?? start;

/** The tab's history keeps the line through a reload, and the address has the position on show. */
export function useLine() {
  const [line, setLine] = useState((history.state as Line | null) ?? undefined);
  function change(next: Line): Line {
    setLine(next);
    history.replaceState(
      next,
      '',
      linkTo(pages.study, {
        variant: next.variant,
        fen: positionOf(next).fen,
        ...(watching && { watch: '' }),
      }),
    );
    return next;
  }
  return [line, change] as const;
}
