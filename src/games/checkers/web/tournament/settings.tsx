import { useState } from 'preact/hooks';
import { mutate } from '#web/browser/placar.ts';
import {
  ChangesIfUpdatedDocument,
  DeleteTournamentDocument,
  UpdateTournamentDocument,
} from '#web/generated/graphql.ts';
import { onlyEdited } from '#web/ui/edits.ts';
import { CallDialog, closingAfter, dismissing, FormDialog, type Calling } from '#web/ui/form-dialog.tsx';
import { Field, Form } from '#web/ui/form.tsx';
import { Changes } from './changes.tsx';
import { TermFields, termFields, termsIn } from './terms.tsx';
import type { Tournament } from './view.ts';
import { common } from '#web/words.ts';
import { n, w } from '../words.ts';

type Props = Calling & { readonly tournament: Tournament };
type Edits = Partial<ReturnType<typeof termsIn>>;

function Delete({ tournament: { id, name, latest, rated, overTheBoard }, ...calling }: Props) {
  const inPlay =
    latest?.boards.filter(({ matchId, result }) => !overTheBoard && matchId && !result).length ?? 0;
  return (
    <FormDialog
      {...calling}
      title={n.delete}
      button={n.delete}
      call={() => mutate(DeleteTournamentDocument, { tournament: id })}
      saved={{ text: n.deleted }}
    >
      <p class="wrap">{n.deleteSure(name)}</p>
      {inPlay > 0 && <p class="hint">{n.deleteAborts(inPlay)}</p>}
      {rated && overTheBoard && latest?.ratedAt === null && <p class="hint">{w.awaitsRating}</p>}
    </FormDialog>
  );
}

/** A change that can move the table is saved by a second press, once the first has shown what it does. */
export function Settings({ tournament, ...calling }: Props) {
  const { id, latest, roundCount } = tournament;
  const [deleting, setDeleting] = useState(false);
  const [shown, show] = useState<Pick<Edits, 'tieBreaks' | 'dropEarlyLeavers'>>();
  if (deleting) return <Delete {...calling} tournament={tournament} />;

  const update = (edits: Edits) => () => mutate(UpdateTournamentDocument, { tournament: id, ...edits });
  function send(value: (name: string) => string, form: HTMLFormElement): void {
    const edits = onlyEdited(form, termsIn(value), termFields);
    const { tieBreaks, dropEarlyLeavers } = edits;
    if (latest && !shown && (tieBreaks ?? dropEarlyLeavers) !== undefined) {
      show({ tieBreaks, dropEarlyLeavers });
      return;
    }
    const { name, clock, waitSeconds, correctionSeconds } = tournament;
    const was = {
      name,
      clock,
      waitSeconds,
      correctionSeconds,
      rounds: roundCount,
      tieBreaks: tournament.tieBreaks,
      dropEarlyLeavers: tournament.dropEarlyLeavers,
    };
    const undo = update(onlyEdited(form, was, termFields));
    closingAfter(calling.action, dismissing(calling))(update(edits), { undo })();
  }
  return (
    <CallDialog {...calling} title={n.settings}>
      <Form onSend={send}>
        <Field label={common.name} name="name" required maxLength={60} defaultValue={tournament.name} />
        <div class="form" onInput={() => show(undefined)}>
          <TermFields {...tournament} />
        </div>
        {shown && (
          <Changes
            of={ChangesIfUpdatedDocument}
            variables={{ tournament: id, ...shown }}
            tournament={tournament}
          />
        )}
        <button class="primary">{shown ? n.confirm : common.save}</button>
      </Form>
      <button class="danger" onClick={() => setDeleting(true)}>
        {n.delete}
      </button>
    </CallDialog>
  );
}
