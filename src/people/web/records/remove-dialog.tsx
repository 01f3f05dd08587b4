import { useQuery } from '#web/browser/hooks.ts';
import { mutate } from '#web/browser/placar.ts';
import { explain } from '#web/browser/refusals.ts';
import { PersonPlayedDocument, RemovePersonDocument, RestorePersonDocument } from '#web/generated/graphql.ts';
import type { SectionProps } from '#web/module.ts';
import { CallDialog, closingAfter } from '#web/ui/form-dialog.tsx';
import { common } from '#web/words.ts';
import { Latest } from './merge-dialog.tsx';
import { p, wording } from '../words.ts';

type Props = SectionProps & { readonly onMerge: () => void; readonly onClose: () => void };

/** Removes a person who was made by mistake. One who has played is shown with what holds them, and can be merged. */
export function RemoveDialog({ person: { id, name }, action, onMerge, onClose }: Props) {
  // They may have finished a game since the dialog opened.
  const { data, refusal } = useQuery(PersonPlayedDocument, { id }, action.refusal);
  const latest = data?.person?.latest;
  const remove = closingAfter(action, onClose)(() => mutate(RemovePersonDocument, { id }), {
    text: p.removedNow(name),
    undo: () => mutate(RestorePersonDocument, { id }),
  });
  const held = latest && latest.length > 0;
  return (
    <CallDialog title={common.remove} {...{ action, wording, onClose }}>
      {refusal && <p role="alert">{explain(refusal)}</p>}
      {latest && (
        <>
          <p class="wrap">{held ? p.cannotRemove(name) : p.removeSure(name)}</p>
          {held && <Latest latest={latest} />}
          <div class="buttons">
            <button onClick={onClose}>{common.cancel}</button>
            {held ? (
              <button class="primary" onClick={onMerge}>
                {p.merge}
              </button>
            ) : (
              <button class="danger" onClick={remove}>
                {common.remove}
              </button>
            )}
          </div>
        </>
      )}
    </CallDialog>
  );
}
