import { useState } from 'preact/hooks';
import { useQuery, type Action } from '../client/hooks.ts';
import { mutate } from '../client/operations.ts';
import { explain } from '../client/refusals.ts';
import { operates, runs, type Server } from '../client/rights.ts';
import {
  GrantsDocument,
  RevokeDocument,
  type GrantKind,
  type InForceFragment,
} from '../generated/graphql.ts';
import { Confirm } from '../ui/dialog.tsx';
import { usePaging } from '../ui/paging.tsx';
import { common } from '../ui/words.ts';
import './grant-list.css';
import { moment, p } from './words.ts';

interface Props {
  readonly server: Server;
  readonly action: Action;
  readonly again: unknown;
  readonly kind?: GrantKind;
  readonly person?: string;
  /** Leaves out the grants for any other. */
  readonly place?: string;
}

const nameOf = ({ label, person, role, place }: InForceFragment) =>
  label ?? person?.name ?? (role ? p.roles[role] : (place ?? ''));

function detailsOf(grant: InForceFragment): string {
  const { role, person, seat, readOnly, cap, registered, createdAt, expiresAt } = grant;
  const what = role
    ? p.roles[role]
    : person
      ? person.note
      : readOnly
        ? common.holders.READER
        : (seat ?? p.wholeGame);
  const times = p.fromUntil(moment.format(new Date(createdAt)), moment.format(new Date(expiresAt)));
  const count = cap && (grant.kind === 'ENTRY' ? p.entered : p.registered)(registered ?? 0, cap);
  return [grant.kind !== 'ENTRY' && what, count, times].filter(Boolean).join(' · ');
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
            <p>
              <strong class="clip">{nameOf(grant)}</strong>
              <small class="muted wrap">{detailsOf(grant)}</small>
            </p>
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
      {revoking && (
        <Confirm
          title={p.revoke}
          text={p.revokeSure(nameOf(revoking))}
          onYes={() => void action.act(() => mutate(RevokeDocument, { grant: revoking.id }))}
          onClose={() => setRevoking(undefined)}
        />
      )}
    </>
  );
}
