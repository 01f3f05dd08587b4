import { useAction, useServer } from '#web/browser/hooks.ts';
import { linkTo } from '#web/browser/language.ts';
import { isFull } from '#web/browser/rights.ts';
import { RegisterDocument } from '#web/generated/graphql.ts';
import { Field, Form } from '#web/ui/form.tsx';
import { Page } from '#web/ui/page.tsx';
import { useJoining } from './joining.ts';
import { personPath } from './paths.ts';
import './people.css';
import { common } from '#web/words.ts';
import { p, wording } from './words.ts';

export default function JoinPage() {
  const { server, ...source } = useServer();
  const action = useAction();
  const invited = server?.grant?.role === 'INVITATION';
  const join = useJoining(action, 'placar.joining', invited, async (intention, entry: { name: string }) => {
    const { person, grant } = (await intention.mutate(RegisterDocument, entry)).register;
    return `${linkTo(personPath(person.id))}#token=${grant.token}`;
  });

  const full = isFull(server) && !action.busy;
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
            <Form onSend={(value) => join({ name: value('name') })}>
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
