import { useState } from 'preact/hooks';
import { useQuery, type Action } from '#web/browser/hooks.ts';
import { mutate } from '#web/browser/placar.ts';
import { operates, runs, type Server } from '#web/browser/rights.ts';
import {
  RemovedPeopleDocument,
  RestorePersonDocument,
  type SomeoneFragment,
} from '#web/generated/graphql.ts';
import { usePaging } from '#web/ui/paging.tsx';
import { common } from '#web/words.ts';
import { EraseDialog } from './erase-dialog.tsx';
import '../grant-list.css';
import { about, p } from '../words.ts';

/** Those who were removed and can be restored, where there are any. It is for staff. */
export function RemovedPeople({ server, action, again }: { server: Server; action: Action; again: unknown }) {
  const { after, buttons } = usePaging();
  const list = useQuery(RemovedPeopleDocument, { after }, again).data?.removedPeople;
  const [erasing, setErasing] = useState<SomeoneFragment>();
  const restore = ({ id, name }: SomeoneFragment) =>
    action.save(() => mutate(RestorePersonDocument, { id }), { text: p.restoredNow(name) });
  return (
    <>
      {list && (list.nodes.length > 0 || after) && (
        <section class="card">
          <h2>{p.removed}</h2>
          <ul class="grants removed">
            {list.nodes.map((person) => (
              <li key={person.id}>
                <p>
                  <strong class="wrap">{person.name}</strong>
                  <small class="muted wrap">{about(person)}</small>
                </p>
                <div class="buttons">
                  {runs(server) && (
                    <button
                      aria-label={`${common.restore}: ${person.name}`}
                      onClick={() => void restore(person)}
                    >
                      {common.restore}
                    </button>
                  )}
                  {operates(server) && (
                    <button
                      class="danger"
                      aria-label={p.eraseOf(person.name)}
                      onClick={() => setErasing(person)}
                    >
                      {p.erase}
                    </button>
                  )}
                </div>
              </li>
            ))}
          </ul>
          {buttons(list.pageInfo)}
        </section>
      )}
      {erasing && (
        <EraseDialog
          name={erasing.name}
          person={erasing.id}
          action={action}
          onClose={() => setErasing(undefined)}
        />
      )}
    </>
  );
}
