import { useState } from 'preact/hooks';
import { useAction, useQuery, useServer, useTick } from '#web/browser/hooks.ts';
import { readsAll, runs } from '#web/browser/rights.ts';
import { PersonDocument } from '#web/generated/graphql.ts';
import { GameParts } from '#web/ui/game-parts.tsx';
import { LinkButton } from '#web/ui/links.tsx';
import { Page } from '#web/ui/page.tsx';
import { EraseDialog } from './records/erase-dialog.tsx';
import { GrantList } from './grant-list.tsx';
import { pages } from '../pages.ts';
import './people.css';
import { MaybeTheSame, PersonChanges } from './records/person-changes.tsx';
import { PersonTools } from './records/person-tools.tsx';
import { RemovedPeople } from './records/removed-people.tsx';
import { p, wording } from './words.ts';

const refreshMs = 15_000;

export default function PersonPage({ id }: { id: string }) {
  const action = useAction();
  // A call of this page's may change anything that it shows.
  const again = `${useTick(refreshMs)} ${String(action.busy)}`;
  const { data, ...source } = useQuery(PersonDocument, { id }, again);
  const { server } = useServer(source.stale);
  const [erasing, setErasing] = useState<string>();
  const person = data?.person;
  const shown = person && server && { person, server, action, again };
  return (
    <Page title={person?.name ?? p.person} class="person" {...{ source, action, wording }}>
      {person === null && (
        <>
          <section class="card">
            <p>{p.noSuchPerson}</p>
            {readsAll(server) && <LinkButton to={pages.people}>{p.allPeople}</LinkButton>}
          </section>
          {server && readsAll(server) && <RemovedPeople {...{ server, action, again }} />}
        </>
      )}
      {shown && (
        <>
          <PersonTools {...shown} onErase={() => setErasing(person.name)} />
          {runs(server) && <MaybeTheSame {...shown} />}
          {runs(server) && <PersonChanges {...shown} />}
          <GameParts slot="person" props={shown} />
          {runs(server) && !server.open && (
            <section class="card">
              <h2>{p.theirLinks}</h2>
              <GrantList {...{ server, action, again }} person={person.id} />
            </section>
          )}
        </>
      )}
      {erasing && (
        <EraseDialog name={erasing} person={id} action={action} onClose={() => setErasing(undefined)} />
      )}
    </Page>
  );
}
