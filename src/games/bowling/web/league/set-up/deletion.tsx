import type { Action } from '#web/browser/hooks.ts';
import { linkTo } from '#web/browser/language.ts';
import { leaveTo } from '#web/browser/leave.ts';
import { mutate } from '#web/browser/placar.ts';
import { DeleteLeagueDocument, RestoreLeagueDocument } from '#web/generated/graphql.ts';
import { FormDialog, useDialog } from '#web/ui/form-dialog.tsx';
import { common } from '#web/words.ts';
import { leaguePath } from '../../paths.ts';
import { leagueWording as wording, s } from '../../words.ts';
import type { ViewProps } from '../view.ts';

/** Restores a league, and opens it. */
export const restore = (action: Action, league: string) =>
  void action.act(async () => {
    await mutate(RestoreLeagueDocument, { league });
    await leaveTo(linkTo(leaguePath(league)));
  });

export const Restore = ({ id, action }: { id: string; action: Action }) => (
  <button class="primary" onClick={() => restore(action, id)}>
    {common.restore}
  </button>
);

export function Delete({ league: { id, name }, action }: Pick<ViewProps, 'league' | 'action'>) {
  const [dialog, show] = useDialog(action, wording);
  const ask = () =>
    show((calling) => (
      <FormDialog
        title={s.deleteLeague}
        button={s.deleteLeague}
        saved={{ text: s.deleted(name) }}
        call={() => mutate(DeleteLeagueDocument, { league: id })}
        {...calling}
      >
        <p class="wrap">{s.deleteSure(name)}</p>
      </FormDialog>
    ));
  return (
    <div class="card">
      <div class="tools">
        <p>{s.deleteHint}</p>
        <button class="danger" onClick={ask}>
          {s.deleteLeague}
        </button>
      </div>
      {dialog}
    </div>
  );
}
