import type { Action } from '#web/browser/hooks.ts';
import { mutate } from '#web/browser/placar.ts';
import { RemoveImportedMatchDocument, RestoreImportedMatchDocument } from '#web/generated/graphql.ts';
import { a } from '../words.ts';

/** Removes and restores one imported match, and says so. */
export function removing({ save }: Action, onChange: () => void) {
  const restore = (id: string) => mutate(RestoreImportedMatchDocument, { id }).then(onChange);
  return {
    remove: (id: string) =>
      void save(() => mutate(RemoveImportedMatchDocument, { id }).then(onChange), {
        text: a.wasRemoved,
        undo: () => restore(id),
      }),
    restore: (id: string) => void save(() => restore(id), { text: a.wasRestored }),
  };
}
