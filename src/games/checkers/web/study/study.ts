import type { BoardMoveFragment as Move, Variant } from '#web/generated/graphql.ts';
import type { Position } from '../../match/rules/position.ts';
import { pathsIn, positionAfter, positionFrom, type Diagram } from '../board/positions.ts';
import { pathTo, play, root, type Place } from './tree.ts';

/** All that is on the study board. */
export interface Study extends Place {
  readonly variant: Variant;
  readonly start: Position;
}

export const studyOf = (variant: Variant, diagram: Diagram): Study => ({
  variant,
  start: positionFrom(variant, diagram),
  tree: [],
  at: root,
});

export const positionOf = ({ variant, start, tree, at }: Study) =>
  positionAfter(
    variant,
    start,
    pathTo(tree, at).map(({ move }) => move),
  );

/** For a link's `lines`, as in `32-28,19-23;31-27`. The first is the main line. */
export const makeLines = (lines: readonly (readonly Move[])[]) =>
  lines.map((line) => line.map(({ notation }) => notation).join()).join(';');

/** Adds a link's lines from the start. Each ends before a move that cannot be played, and `unread` is the first such. */
export function withLines(study: Study, lines: string): { study: Study; unread?: string } {
  const { variant, start } = study;
  let { tree } = study;
  let unread: string | undefined;
  for (const line of lines.split(';')) {
    let [at, position] = [root, start];
    for (const text of line.match(/[^\s,]+/g) ?? []) {
      const move = pathsIn(variant, position).find(({ notation }) => notation === text.toLowerCase());
      const next = move && play({ tree, at }, move);
      if (!next) {
        unread ??= text;
        break;
      }
      ({ tree, at } = next);
      position = positionAfter(variant, position, [move]);
    }
  }
  return { study: { ...study, tree }, unread };
}
