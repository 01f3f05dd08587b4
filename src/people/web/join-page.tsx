import { useEffect } from 'preact/hooks';
import { useAction, useServer } from '#web/browser/hooks.ts';
import { linkTo } from '#web/browser/language.ts';
import { newRequestId, query } from '#web/browser/placar.ts';
import { stored } from '#web/browser/storage.ts';
import { RegisterDocument } from '#web/generated/graphql.ts';
import { Field, Form } from '#web/ui/form.tsx';
import { Page } from '#web/ui/page.tsx';
import { personPath } from './paths.ts';
import './people.css';
import { common } from '#web/words.ts';
import { p, wording } from './words.ts';

interface Joining {
  readonly name: string;
  readonly requestId: string;
}

/** The tab keeps a call until its answer, so that a reload gets the same link and makes no second person. */
const pending = (value?: string | null) => stored('sessionStorage', 'placar.joining', value);

export default function JoinPage() {
  const { server, ...source } = useServer();
  const action = useAction();
  const invited = server?.grant?.role === 'INVITATION';

  const join = (call: Joining) =>
    action.act(async () => {
      pending(JSON.stringify(call));
      const { register } = await query(RegisterDocument, call).finally(() => pending(null));
      // The form leaves the history, so that the back button does not offer it again.
      location.replace(`${linkTo(personPath(register.person.id))}#token=${register.grant.token}`);
      await new Promise(() => undefined);
    });

  useEffect(() => {
    const call = pending();
    if (invited && call) void join(JSON.parse(call) as Joining);
  }, [invited]);

  const { cap, registered } = server?.grant ?? {};
  const full = cap != null && (registered ?? 0) >= cap && !action.busy;
  return (
    <Page title={p.join} class="join" {...{ source, action, wording }}>
      {server && (
        <section class="card">
          {server.grant?.label && <h2 class="wrap">{server.grant.label}</h2>}
          {server.person ? (
            <>
              <p class="wrap">{p.alreadyJoined(server.person.name)}</p>
              <a class="button primary" href={linkTo(personPath(server.person.id))}>
                {common.myPage}
              </a>
            </>
          ) : !invited || full ? (
            <p>{full ? p.invitationFull : server.open ? p.openServer : p.needsInvitation}</p>
          ) : (
            <Form onSend={(value) => join({ name: value('name'), requestId: newRequestId() })}>
              <p>{p.joinHint}</p>
              <Field label={common.yourName} name="name" required pattern=".*\S.*" autocomplete="name" />
              <button class="primary">{p.join}</button>
            </Form>
          )}
        </section>
      )}
    </Page>
  );
}
