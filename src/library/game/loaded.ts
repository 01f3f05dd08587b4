import type { NodeFacts } from '#api/caller.ts';
import type { GameKind } from './kind.ts';

/** The games that `defineGame` made, of those that a node serves. */
export const loadedKinds = ({ kinds }: NodeFacts): GameKind[] =>
  [...kinds.values()].flatMap(({ kind }) => ('game' in kind ? [kind as GameKind] : []));
