import { useState } from 'preact/hooks';
import { useQuery, type Action } from '#web/browser/hooks.ts';
import { explain } from '#web/browser/refusals.ts';
import { operates, runs, type Server } from '#web/browser/rights.ts';
import { GrantsDocument, type GrantKind, type InForceFragment } from '#web/generated/graphql.ts';
import { usePaging } from '#web/ui/paging.tsx';
import { GrantText, nameOf } from './grant-text.tsx';
import { RevokeDialog } from './revoke-dialog.tsx';
import { p } from './words.ts';

interface Props {
  readonly server: Server;
  readonly action: Action;
  readonly again: unknown;
  readonly kind?: GrantKind;
  readonly person?: string;
  /** Leaves out the grants for any other. */
  readonly place?: string;
}

/** The links in force, each with its way to be taken back. */
export function GrantList({ server, action, again, kind, person, place }: Props) {
  const { after, buttons } = usePaging(kind);
  const { data, refusal } = useQuery(GrantsDocument, { kind, person, first: place ? 200 : 20, after }, again);
  const [revoking, setRevoking] = useState<InForceFragment>();
  const grants = data?.grants.nodes.filter((grant) => !place || grant.place === place);
  return (
    <>
      {refusal && <p role="alert">{explain(refusal)}</p>}
      {grants?.length === 0 && <p class="muted">{p.noLinks}</p>}
      <ul class="grants">
        {grants?.map((grant) => (
          <li key={grant.id}>
            <GrantText grant={grant} />
            {(grant.role ? operates(server) : runs(server)) && (
              <button
                class="danger"
                aria-label={p.revokeOf(nameOf(grant))}
                onClick={() => setRevoking(grant)}
              >
                {p.revoke}
              </button>
            )}
          </li>
        ))}
      </ul>
      {buttons(data?.grants.pageInfo)}
      {revoking && <RevokeDialog grant={revoking} action={action} onClose={() => setRevoking(undefined)} />}
    </>
  );
}
