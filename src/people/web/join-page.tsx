import { useState } from 'preact/hooks';
import { useAction, useServer } from '#web/browser/hooks.ts';
import { linkTo } from '#web/browser/language.ts';
import { isFull } from '#web/browser/rights.ts';
import { tokenKeptFor } from '#web/browser/secret.ts';
import { dismissEnded, whyEnded } from '#web/browser/sign-in.ts';
import { RegisterDocument } from '#web/generated/graphql.ts';
import { Field, Form } from '#web/ui/form.tsx';
import { Page } from '#web/ui/page.tsx';
import { pages } from '../pages.ts';
import { useJoining } from './joining.ts';
import { personPath } from './paths.ts';
import './people.css';
import { common } from '#web/words.ts';
import { p, wording } from './words.ts';

/** Why this tab's invitation was forgotten. The page says so in place of the notice about any link, and through a reload. */
function takeEnd(): string | undefined {
  const ended = whyEnded();
  if (ended && !tokenKeptFor(pages.join)) {
    history.replaceState({ ended }, '');
    dismissEnded();
  }
  return (history.state as { ended?: string } | null)?.ended;
}

export default function JoinPage() {
  const [ended] = useState(takeEnd);
  const { server, stale, refusal } = useServer();
  const action = useAction();
  const invited = server?.grant?.role === 'INVITATION';
  const join = useJoining(action, 'placar.joining', invited, async (intention, entry: { name: string }) => {
    const { person, grant } = (await intention.mutate(RegisterDocument, entry)).register;
    return `${linkTo(personPath(person.id))}#token=${grant.token}`;
  });

  const full = isFull(server) && !action.busy;
  const why = ended === 'expired' || ended === 'revoked' ? p.invitationEnds[ended] : p.needsInvitation;
  // A private server tells a newcomer with no invitation nothing.
  const shut = refusal?.code === 'UNAUTHENTICATED';
  return (
    <Page
      title={p.join}
      class="join"
      source={{ stale, refusal: shut ? undefined : refusal }}
      {...{ action, wording }}
    >
      {(server ?? shut) && (
        <section class="card">
          {server?.grant?.label && <h2 class="wrap">{server.grant.label}</h2>}
          {server?.person ? (
            <>
              <p class="wrap">{p.alreadyJoined(server.person.name)}</p>
              <a class="button primary" href={linkTo(personPath(server.person.id))}>
                {common.myPage}
              </a>
            </>
          ) : !invited || full ? (
            <p>{full ? p.invitationFull : server?.open ? p.openServer : why}</p>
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
