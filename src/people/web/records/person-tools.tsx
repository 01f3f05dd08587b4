import { useState } from 'preact/hooks';
import { download } from '#web/browser/download.ts';
import { mutate } from '#web/browser/placar.ts';
import { isMe, operates, readsAll, runs } from '#web/browser/rights.ts';
import { personalToken } from '#web/browser/secret.ts';
import {
  GiveGamesDocument,
  GrantPersonDocument,
  UpdatePersonDocument,
  type LinkSharing,
} from '#web/generated/graphql.ts';
import type { SectionProps } from '#web/module.ts';
import { Dialog } from '#web/ui/dialog.tsx';
import { onlyEdited } from '#web/ui/edits.ts';
import { CallDialog, dismissing, FormDialog } from '#web/ui/form-dialog.tsx';
import { Field, Form } from '#web/ui/form.tsx';
import { LinkButton } from '#web/ui/links.tsx';
import { Handover, LinkInForce } from '#web/ui/share.tsx';
import { pages } from '../../pages.ts';
import { MergeDialog } from './merge-dialog.tsx';
import { personPath } from '../paths.ts';
import { PersonName } from './person-name.tsx';
import { RemoveDialog } from './remove-dialog.tsx';
import { common } from '#web/words.ts';
import { about, p, wording } from '../words.ts';

type DialogProps = SectionProps & { readonly onClose: () => void };

/** Who the person is, and what this caller may do about them. */
export function PersonTools(props: SectionProps & { onErase: () => void }) {
  const { person, server, action, onErase } = props;
  const [open, show] = useState<'edit' | 'give' | 'merge' | 'mergeAway' | 'remove' | 'link' | 'device'>();
  const onClose = dismissing({ action, onClose: () => show(undefined) });
  const own = isMe(server, person.id);
  const path = personPath(person.id);
  const link = { label: p.personalLink, path };
  const obtain = async (share: LinkSharing) =>
    (await mutate(GrantPersonDocument, { person: person.id, share })).grantPerson;
  return (
    <section class="card">
      <p class="muted wrap">{about(person)}</p>
      <div class="buttons">
        {runs(server) && (
          <>
            {!server.open && (
              <button class="primary" onClick={() => show('link')}>
                {p.personalLink}
              </button>
            )}
            <button onClick={() => show('edit')}>{common.edit}</button>
            <button onClick={() => show('give')}>{p.giveGames}</button>
            <button onClick={() => show('merge')}>{p.merge}</button>
            <button onClick={() => show('remove')}>{common.remove}</button>
          </>
        )}
        {own && personalToken && <button onClick={() => show('device')}>{p.otherDevice}</button>}
        {(own || readsAll(server)) && (
          <button onClick={() => void action.act(() => download(`${path}/data`, `${person.name}.json`))}>
            {own ? p.downloadMine : p.download}
          </button>
        )}
        {readsAll(server) && <LinkButton to={pages.people}>{p.allPeople}</LinkButton>}
        {operates(server) && (
          <button class="danger" onClick={onErase}>
            {p.erase}
          </button>
        )}
      </div>
      {open === 'edit' && <Edit {...props} onClose={onClose} />}
      {open === 'give' && <GiveGames {...props} onClose={onClose} />}
      {(open === 'merge' || open === 'mergeAway') && (
        <MergeDialog {...props} keepsOther={open === 'mergeAway'} onClose={onClose} />
      )}
      {open === 'remove' && <RemoveDialog {...props} onMerge={() => show('mergeAway')} onClose={onClose} />}
      {(open === 'link' || open === 'device') && (
        <Dialog title={p.personalLink} onClose={onClose}>
          <p class="wrap">{p.personalLinkHint(person.name)}</p>
          {open === 'link' ? (
            <LinkInForce {...{ link, server, obtain }} />
          ) : (
            <Handover {...{ link, server }} granted={{ token: personalToken ?? '' }} />
          )}
        </Dialog>
      )}
    </section>
  );
}

function Edit({ person, action, onClose }: DialogProps) {
  const { id, note } = person;
  const call = (value: (name: string) => string, form: HTMLFormElement) =>
    mutate(UpdatePersonDocument, {
      id,
      ...onlyEdited(form, { name: value('name'), note: value('note') || null }),
    });
  return (
    <FormDialog title={common.edit} {...{ call, action, wording, onClose }}>
      <PersonName person={person} />
      <Field label={p.note} name="note" defaultValue={note ?? ''} />
    </FormDialog>
  );
}

function GiveGames({ person, action, onClose }: DialogProps) {
  const [given, setGiven] = useState<number>();
  async function give(name: string): Promise<void> {
    const result = await action.act(() => mutate(GiveGamesDocument, { name, person: person.id }));
    if (result) setGiven(result.giveGames);
  }
  return (
    <CallDialog title={p.giveGames} {...{ action, wording, onClose }}>
      <p class="wrap">{p.giveGamesHint(person.name)}</p>
      <Form onSend={(value) => give(value('name'))}>
        <Field label={p.playedAs} name="name" required pattern=".*\S.*" defaultValue={person.name} />
        <button class="primary">{p.giveGames}</button>
      </Form>
      {given !== undefined && <p role="status">{p.given(given)}</p>}
    </CallDialog>
  );
}
