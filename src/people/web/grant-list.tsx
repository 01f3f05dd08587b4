import { useState } from 'preact/hooks';
import { useQuery, type Action } from '#web/browser/hooks.ts';
import { explain } from '#web/browser/refusals.ts';
import { operates, type Server } from '#web/browser/rights.ts';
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
  const gone = grants?.filter(({ purpose }) => purpose?.gone) ?? [];
  const working = grants?.filter((grant) => !gone.includes(grant));
  const listOf = (some: readonly InForceFragment[] = []) => (
    <ul class="grants">
      {some.map((grant) => (
        <li key={grant.id} class={grant.purpose?.gone ? 'gone' : undefined}>
          <GrantText grant={grant} />
          {(grant.role ? operates(server) : server.grant?.role !== 'READER') && (
            <button class="danger" aria-label={p.revokeOf(nameOf(grant))} onClick={() => setRevoking(grant)}>
              {p.revoke}
            </button>
          )}
        </li>
      ))}
    </ul>
  );
  return (
    <>
      {refusal && <p role="alert">{explain(refusal)}</p>}
      {working?.length === 0 && !after && !data?.grants.pageInfo.hasNextPage && (
        <p class="muted">{p.noLinks}</p>
      )}
      {listOf(working)}
      {gone.length > 0 && (
        <>
          <h3>{p.outOfUse}</h3>
          {listOf(gone)}
        </>
      )}
      {buttons(data?.grants.pageInfo)}
      {revoking && (
        <RevokeDialog
          grant={revoking}
          name={nameOf(revoking)}
          action={action}
          onClose={() => setRevoking(undefined)}
        />
      )}
    </>
  );
}
