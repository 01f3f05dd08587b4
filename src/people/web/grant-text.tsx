import type { InForceFragment } from '#web/generated/graphql.ts';
import { common } from '#web/words.ts';
import './grant-list.css';
import { p } from './words.ts';
import { moment } from '#web/browser/dates.ts';

export const nameOf = ({ label, person, role, place }: InForceFragment) =>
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

export const GrantText = ({ grant }: { grant: InForceFragment }) => (
  <p>
    <strong class="clip">{nameOf(grant)}</strong>
    <small class="muted wrap">{detailsOf(grant)}</small>
    {!grant.inForce && <small class="wrap">{p.leftLinks}</small>}
  </p>
);
