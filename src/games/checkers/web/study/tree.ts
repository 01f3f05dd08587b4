import type { BoardMoveFragment as Move } from '#web/generated/graphql.ts';
import { sameMove } from '../../match/rules/moves/move.ts';

/** A move that was tried, and the id of the one before it. */
export interface Tried {
  readonly id: number;
  readonly parent: number;
  readonly move: Move;
}

/**
 * Each move comes after its parent. Of those with one parent, the first goes on with the line and the others are its
 * variations. It is flat, since a browser's history cannot store what is nested a thousand deep.
 */
export type Tree = readonly Tried[];

/** A tree, and the move after which the board stands. */
export interface Place {
  readonly tree: Tree;
  readonly at: number;
}

/** The id of the starting position. */
export const root = 0;

export const mostMoves = 1000;

export const repliesTo = (tree: Tree, id: number) => tree.filter(({ parent }) => parent === id);

/** From the first move to this one. */
export function pathTo(tree: Tree, id: number): Tried[] {
  const path: Tried[] = [];
  for (const tried of [...tree].reverse()) if (tried.id === (path[0]?.parent ?? id)) path.unshift(tried);
  return path;
}

/** The last move of the line that this one is in. */
export const endOf = (tree: Tree, id: number) =>
  tree.reduce((end, tried) => (tried.parent === end ? tried.id : end), id);

export const isOnMainLine = (tree: Tree, id: number) =>
  id === root || pathTo(tree, endOf(tree, root)).some((tried) => tried.id === id);

/** Follows a move that was tried before, or adds it. Undefined where the tree is full. */
export function play({ tree, at }: Place, move: Move): Place | undefined {
  const known = repliesTo(tree, at).find((tried) => sameMove(tried.move, move));
  if (known) return { tree, at: known.id };
  if (tree.length >= mostMoves) return undefined;
  const id = Math.max(root, ...tree.map((tried) => tried.id)) + 1;
  return { tree: [...tree, { id, parent: at, move }], at: id };
}

/** The main line then passes through the move on show. */
export function promote({ tree, at }: Place): Place {
  const path = new Set(pathTo(tree, at));
  return { tree: [...path, ...tree.filter((tried) => !path.has(tried))], at };
}

/** Deletes the move on show, with all that follows it. */
export function prune({ tree, at }: Place): Place {
  const gone = new Set([at]);
  for (const { id, parent } of tree) if (gone.has(parent)) gone.add(id);
  return {
    tree: tree.filter(({ id }) => !gone.has(id)),
    at: tree.find(({ id }) => id === at)?.parent ?? root,
  };
}

/** The move that was tried before (-1) or after (1) this line's, at the nearest fork that has one. */
export function alternative({ tree, at }: Place, step: -1 | 1): number | undefined {
  for (const tried of pathTo(tree, at).reverse()) {
    const fork = repliesTo(tree, tried.parent);
    const other = fork[fork.indexOf(tried) + step];
    if (other) return other.id;
  }
  return undefined;
}

/** A move as a record lists it, with the lines that were tried in its place. */
export interface Listed extends Tried {
  readonly ply: number;
  readonly variations: readonly (readonly Listed[])[];
}

/** The main line. */
export function listOf(tree: Tree): Listed[] {
  function lineFrom(fork: Tree, firstPly: number): Listed[] {
    const line: Listed[] = [];
    for (let [next, ...others] = fork; next; [next, ...others] = repliesTo(tree, next.id)) {
      const ply = firstPly + line.length;
      line.push({ ...next, ply, variations: others.map((other) => lineFrom([other], ply)) });
    }
    return line;
  }
  return lineFrom(repliesTo(tree, root), 1);
}
