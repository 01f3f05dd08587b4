import type { Outcome } from '#contract/kind.ts';
import { subjectOf } from '../rules/subjects.ts';
import type * as rules from '../rules/index.ts';
import { Arena } from './views.ts';

export type ArenaOutcome = Outcome<rules.Arena, rules.Event>;

/** Finds what a command acted on. `named` is how the call named it, for a command that changed nothing. */
function finder<T>(find: (arena: Arena, idOrKey: string) => T | null) {
  return (outcome: ArenaOutcome, named = ''): Promise<T> => {
    // By the time of a repeat the key may belong to a newcomer, so the event's id comes first.
    const idOrKey = (outcome.event && subjectOf(outcome.event)) ?? named;
    return outcome.pick((from) => find(new Arena(from), idOrKey));
  };
}

export const targetOf = finder((arena, idOrKey) => arena.target(idOrKey));
export const characterOf = finder((arena, idOrKey) => arena.character(idOrKey));
