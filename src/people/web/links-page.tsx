import { useState } from 'preact/hooks';
import { moment } from '#web/browser/dates.ts';
import { useAction, useQuery, useServer, useTick, type Action } from '#web/browser/hooks.ts';
import { mutate, query } from '#web/browser/placar.ts';
import { operates, runs, type Server } from '#web/browser/rights.ts';
import {
  GrantOfDocument,
  GrantRoleDocument,
  GrantsDocument,
  ScreenDocument,
  type GrantKind,
  type GrantRole,
  type InForceFragment,
} from '#web/generated/graphql.ts';
import { Dialog } from '#web/ui/dialog.tsx';
import { Choice, Field, Form, Toggles } from '#web/ui/form.tsx';
import { Page } from '#web/ui/page.tsx';
import { QrCode } from '#web/ui/qr-code.tsx';
import { Handover, urlOf, type Granted } from '#web/ui/share.tsx';
import { GrantList } from './grant-list.tsx';
import { nameOf } from './grant-text.tsx';
import { pages } from '../pages.ts';
import './people.css';
import { RevokeDialog } from './revoke-dialog.tsx';
import { p, wording } from './words.ts';

const kinds: readonly GrantKind[] = ['ROLE', 'PERSON', 'GAME', 'ENTRY'];
const roles: readonly GrantRole[] = ['DESK', 'READER', 'INVITATION'];
const hours = [12, 7 * 24, 30 * 24, 365 * 24] as const;
/** A poster stays on the wall, and its cap limits what a stray one can do. */
const usualHours = (role: GrantRole) => hours[role === 'INVITATION' ? 2 : 0];

interface Made {
  readonly role: GrantRole;
  readonly label: string;
  readonly granted: Granted & { readonly expiresAt: string };
}

const linkOf = ({ role }: Made) => ({ label: p.roles[role], path: role === 'INVITATION' ? pages.join : '/' });

export default function LinksPage() {
  const action = useAction();
  const again = `${useTick(10_000)} ${String(action.busy)}`;
  const { data, ...source } = useQuery(GrantsDocument, { first: 1 }, again);
  const { server } = useServer(source.stale);
  const [kind, setKind] = useState<GrantKind>('ROLE');
  const [made, setMade] = useState<Made>();
  function show(link: Made): void {
    setKind('ROLE');
    setMade(link);
  }
  const shown = made && server && { link: linkOf(made), server, granted: made.granted };
  return (
    <Page title={p.links} class="people" {...{ source, action, wording }}>
      {server?.open && <p class="card">{p.openServer}</p>}
      {data && server?.open === false && (
        <>
          <section class="card">
            <h2>{p.inForce}</h2>
            <Toggles options={kinds} chosen={kind} textOf={(each) => p.kinds[each]} onChoose={setKind} />
            <GrantList {...{ server, action, again, kind }} />
          </section>
          <div class="aside">
            {operates(server) && <NewLink action={action} onMade={show} />}
            <RevokePasted server={server} action={action} />
          </div>
        </>
      )}
      {shown && (
        <Dialog title={made.label || shown.link.label} onClose={() => setMade(undefined)}>
          <p>{p.shownOnce}</p>
          <Handover {...shown} />
          {made.role === 'INVITATION' && <button onClick={() => print()}>{p.printPoster}</button>}
        </Dialog>
      )}
      {shown && made.role === 'INVITATION' && (
        <div class="poster">
          <h2 class="wrap">{made.label || p.join}</h2>
          <QrCode text={urlOf(shown)} />
          <p>{p.posterText}</p>
          <small>{p.posterUntil(moment.format(new Date(made.granted.expiresAt)))}</small>
        </div>
      )}
    </Page>
  );
}

function NewLink({ action, onMade }: { action: Action; onMade: (made: Made) => void }) {
  const [role, setRole] = useState<GrantRole>('DESK');
  async function make(value: (name: string) => string): Promise<void> {
    const label = value('label');
    const terms = { expiresInSeconds: 3600 * Number(value('hours')), cap: Number(value('cap')) || null };
    const result = await action.act(() =>
      mutate(GrantRoleDocument, { role, label: label || null, ...terms }),
    );
    if (result) onMade({ role, label, granted: result.grantRole });
  }
  return (
    <section class="card">
      <h2>{p.newLink}</h2>
      <Form onSend={make}>
        <Choice
          label={p.linkFor}
          name="role"
          options={roles.map((each) => [each, p.roles[each]])}
          onChange={(value) => setRole(value as GrantRole)}
        />
        <p class="muted">{p.roleHints[role]}</p>
        <Field label={p.label} name="label" />
        <div class="fields">
          <Choice
            label={p.lasts}
            name="hours"
            initial={usualHours(role)}
            options={hours.map((each, index) => [each, p.lifetimes[index] ?? ''])}
          />
          {role === 'INVITATION' && (
            <Field label={p.cap} name="cap" type="number" min={1} max={100_000} defaultValue="200" required />
          )}
        </div>
        <button class="primary">{p.makeLink}</button>
      </Form>
    </section>
  );
}

async function tokenIn(link: string): Promise<string> {
  const code = /\/tv\/(\w+)/i.exec(link)?.[1];
  const screen = code === undefined ? null : (await query(ScreenDocument, { code })).screen;
  return screen?.token ?? /placar1\.[\w-]+\.[\w-]+/.exec(link)?.[0] ?? link;
}

/** For a link that has leaked, which is easier to paste than to find in the list. */
function RevokePasted({ server, action }: { server: Server; action: Action }) {
  const [ended, setEnded] = useState<boolean>();
  const [revoking, setRevoking] = useState<InForceFragment>();
  async function revoke(value: (name: string) => string, form: HTMLFormElement): Promise<void> {
    setEnded(undefined);
    const found = await action.act(async () =>
      query(GrantOfDocument, { grant: await tokenIn(value('link')) }),
    );
    if (!found) return;
    form.reset();
    const grant = found.grantRecord;
    if (grant.inForce || grant.endsGranted) setRevoking(grant);
    else setEnded(false);
  }
  if (!runs(server)) return null;
  return (
    <section class="card">
      <h2>{p.revokePasted}</h2>
      <Form class="inline" onSend={revoke}>
        <Field label={p.pasteLink} name="link" required />
        <button class="danger">{p.revoke}</button>
      </Form>
      {ended !== undefined && <p role="status">{ended ? p.revoked : p.endedAlready}</p>}
      {revoking && (
        <RevokeDialog
          grant={revoking}
          name={nameOf(revoking)}
          action={action}
          onRevoked={setEnded}
          onClose={() => setRevoking(undefined)}
        />
      )}
    </section>
  );
}
