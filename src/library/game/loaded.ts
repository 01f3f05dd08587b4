import type { NodeFacts } from '#api/caller.ts';
import type { GameKind } from './kind.ts';

export const isGameKind = (kind: object): kind is GameKind => 'game' in kind;

/** The games that `defineGame` made, of those that a node serves. */
export const loadedKinds = ({ kinds }: NodeFacts): GameKind[] =>
  [...kinds.values()].flatMap(({ kind }) => (isGameKind(kind) ? [kind] : []));
