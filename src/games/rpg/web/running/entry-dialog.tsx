import { useEffect, useState } from 'preact/hooks';
import { longestName } from '#contract/names.ts';
import { GrantList } from '#people/web/grant-list.tsx';
import { useQuery, type Action } from '#web/browser/hooks.ts';
import { linkTo } from '#web/browser/language.ts';
import { mutate } from '#web/browser/placar.ts';
import { explain } from '#web/browser/refusals.ts';
import type { Server } from '#web/browser/rights.ts';
import {
  EntryCodesDocument,
  GrantArenaTvDocument,
  GrantEntryDocument,
  SetArenaRulesDocument,
} from '#web/generated/graphql.ts';
import { CallDialog } from '#web/ui/form-dialog.tsx';
import { Field, Form, Toggles } from '#web/ui/form.tsx';
import { Handover, type Granted } from '#web/ui/share.tsx';
import { arenaPath } from '../entities.ts';
import { t } from '../words.ts';
import { usual, type RuledProps } from './rules-dialog.tsx';

interface Props {
  readonly arena: string;
  readonly server: Server;
  readonly action: Action;
}

const labelOf = (arena: string) => t.arena(arena).slice(0, longestName);

/** A TV only shows the code. Where reads are private it watches with a token of its own, which outlasts the code. */
function TvLink({ arena, server, action, entry }: Props & { entry: string | undefined }) {
  const path = arenaPath(arena, 'arenaTv');
  const [token, setToken] = useState<string>();
  useEffect(() => {
    if (!server.privateReads) return;
    mutate(GrantArenaTvDocument, { arena, page: path, label: labelOf(arena) }).then(
      ({ grantScreen }) => setToken(grantScreen.token),
      action.refuse,
    );
  }, []);
  if (server.privateReads && !token) return null;
  const fragment = { ...(entry && { entry }), ...(token && { token }) };
  return (
    <>
      <Handover link={{ label: t.tvLink, path, fragment }} server={server} granted={undefined} />
      <a class="button primary" href={linkTo(path) + (entry ? `#entry=${entry}` : '')}>
        {t.showOnTv}
      </a>
    </>
  );
}

function Links({ granted, ...props }: Props & { granted: Granted | undefined }) {
  const [chosen, choose] = useState(t.entryLink);
  const link = { label: t.entryLink, path: arenaPath(props.arena, 'enter') };
  return (
    <>
      <Toggles options={[t.entryLink, t.tvLink]} chosen={chosen} onChoose={choose} />
      {chosen === t.tvLink ? (
        <TvLink {...props} entry={granted?.token} />
      ) : (
        <Handover {...{ link, granted }} server={props.server} />
      )}
    </>
  );
}

function CodeInForce({ cap, ...props }: Props & { cap: number | null | undefined }) {
  const { arena, action } = props;
  const [granted, setGranted] = useState<Granted>();
  useEffect(() => {
    mutate(GrantEntryDocument, { arena, cap, label: labelOf(arena), share: 'AGAIN' }).then(
      ({ grantEntry }) => setGranted(grantEntry),
      action.refuse,
    );
  }, []);
  return granted ? <Links {...props} granted={granted} /> : null;
}

const count = { type: 'number', required: true, min: 1 } as const;

function Codes({ ruled, ...props }: Props & { ruled: boolean }) {
  const { arena, action } = props;
  const { data, refusal } = useQuery(EntryCodesDocument, {}, action.busy);
  const newest = data?.grants.nodes.find(({ place, shared }) => place === arena && shared);
  const [another, askAnother] = useState(false);
  useEffect(() => askAnother(false), [newest?.id]);
  const make = (value: (name: string) => string) =>
    action.act(async () => {
      // With no rules, a visitor could do any damage and go anywhere.
      if (!ruled) await mutate(SetArenaRulesDocument, { arena, rules: usual, ifRules: null });
      const terms = { cap: Number(value('cap')), expiresInSeconds: 3600 * Number(value('hours')) };
      await mutate(GrantEntryDocument, { arena, label: labelOf(arena), share: 'ANEW', ...terms });
    });
  if (!data) return refusal ? <p role="alert">{explain(refusal)}</p> : null;
  return (
    <>
      {newest && !another ? (
        <>
          {!ruled && <p>{t.entryWithoutRules}</p>}
          <CodeInForce key={newest.id} {...props} cap={newest.cap} />
          <button onClick={() => askAnother(true)}>{t.anotherCode}</button>
        </>
      ) : (
        <Form onSend={make}>
          {!ruled && <p>{t.entrySetsRules}</p>}
          <div class="fields">
            <Field label={t.cap} name="cap" {...count} max={100_000} defaultValue="200" />
            <Field label={t.hours} name="hours" {...count} max={87_600} defaultValue="12" />
          </div>
          <button class="primary">{t.makeCode}</button>
        </Form>
      )}
      <GrantList server={props.server} action={action} again={action.busy} kind="ENTRY" place={arena} />
    </>
  );
}

/** The way in for visitors: on a server with a key, a code that has a cap and can be revoked. */
export function EntryDialog({ arena, rules, server, ...calling }: RuledProps & { server: Server }) {
  const props = { arena, server, action: calling.action };
  return (
    <CallDialog {...calling} title={t.entryCode}>
      {server.open && !rules && <p>{t.entryWithoutRules}</p>}
      {server.open ? <Links {...props} granted={undefined} /> : <Codes {...props} ruled={Boolean(rules)} />}
    </CallDialog>
  );
}
