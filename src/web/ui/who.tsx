import { useState } from 'preact/hooks';
import { operates, type Server } from '../browser/rights.ts';
import { hidesOwn, keepLink, leaveLink, secrets, signOut, visitingToken } from '../browser/secret.ts';
import { personPath } from '#people/web/paths.ts';
import { Confirm, Dialog } from './dialog.tsx';
import { KeyForm } from './key-form.tsx';
import { common } from '../words.ts';
import { LinkButton } from './links.tsx';

function holderOf({ caller, grant }: Server): keyof typeof common.holders {
  if (caller !== 'TOKEN') return caller;
  return grant?.role ?? (grant?.readOnly ? 'READER' : 'player');
}

interface Props {
  readonly server: Server;
  /** What the page calls the seat that the caller plays. */
  readonly seat: string | undefined;
}

/** Says who this page is to a server with a key, and leads to signing in and out. */
export function Who({ server, seat }: Props) {
  const [open, show] = useState<'about' | 'out'>();
  const close = () => show(undefined);
  const { person, grant } = server;
  const holder = holderOf(server);
  const playing = seat ?? person?.name;
  const name = playing ?? common.holders[holder];
  return (
    <>
      <button class="whoami" aria-label={common.youAre(name)} onClick={() => show('about')}>
        <svg viewBox="0 0 16 16" aria-hidden="true">
          <circle cx="8" cy="4.5" r="3.5" />
          <path d="M1 16a7 7 0 0 1 14 0z" />
        </svg>
        <span class="clip">{name}</span>
      </button>
      {open === 'about' && (
        <Dialog title={common.youAre(name)} onClose={close}>
          {grant?.label && <p class="muted wrap">{grant.label}</p>}
          <p class="wrap">
            {(!person || grant?.kind !== 'PERSON') && common.rights[holder]}{' '}
            {playing && common.playsAs(playing)}
          </p>
          {visitingToken && <p>{common.visiting}</p>}
          {secrets.length > 0 && (
            <div class="buttons">
              {person && <LinkButton to={personPath(person.id)}>{common.myPage}</LinkButton>}
              {hidesOwn && <button onClick={leaveLink}>{common.leaveLink}</button>}
              {visitingToken && <button onClick={keepLink}>{common.keepLink}</button>}
              <button class="danger" onClick={() => show('out')}>
                {common.signOut}
              </button>
            </div>
          )}
          {!operates(server) && <KeyForm />}
        </Dialog>
      )}
      {open === 'out' && (
        <Confirm title={common.signOut} text={common.signOutSure} onYes={signOut} onClose={close} />
      )}
    </>
  );
}
