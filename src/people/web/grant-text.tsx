import { moment } from '#web/browser/dates.ts';
import { wordsOfAll } from '#web/browser/language.ts';
import type { InForceFragment } from '#web/generated/graphql.ts';
import { common } from '#web/words.ts';
import './grant-list.css';
import { p } from './words.ts';

/** What a game's links are called. Its module's words have this under `links`, by its value of `Game`. */
export interface LinkWords {
  readonly place?: (name: string) => string;
  /** In place of `place`, for a link that goes with a party. */
  readonly party?: (lane: string) => string;
  readonly whole?: string;
  readonly seat?: (name: string) => string;
}

const wordsFor = ({ game }: InForceFragment) => wordsOfAll<LinkWords>('links')[game ?? ''] ?? {};

function placeOf(grant: InForceFragment): string | undefined {
  const { party, place } = grant.purpose ?? {};
  const words = wordsFor(grant);
  return place ? ((party ? words.party : words.place)?.(place) ?? place) : undefined;
}

function holderOf(grant: InForceFragment): string | null | undefined {
  const { kind, role, person, readOnly, purpose, seat } = grant;
  if (role) return p.roles[role];
  if (person) return person.note;
  if (readOnly) return kind === 'ENTRY' ? undefined : common.holders.READER;
  const words = wordsFor(grant);
  if (purpose?.seat) return words.seat?.(purpose.seat) ?? purpose.seat;
  if (seat) return purpose ? undefined : seat;
  return purpose?.party ? p.wholeParty : (words.whole ?? p.wholeGame);
}

export function nameOf(grant: InForceFragment): string {
  const { label, person, role, place, purpose, shared, readOnly } = grant;
  const now = placeOf(grant);
  // Share's label says only where a link was made. Since then a party may have moved, or a team been renamed.
  if (now && purpose?.party && !readOnly) return [now, purpose.seat].filter(Boolean).join(' · ');
  if (now && shared && !readOnly) return `${now} · ${holderOf(grant) ?? ''}`;
  return (
    label ?? now ?? person?.name ?? (role ? p.roles[role] : purpose?.party ? p.wholeParty : (place ?? ''))
  );
}

function detailsOf(grant: InForceFragment): string {
  const { cap, registered, createdAt, expiresAt } = grant;
  const unsaid = [placeOf(grant), holderOf(grant)].filter(
    (part) => part && !nameOf(grant).endsWith(part) && !nameOf(grant).startsWith(`${part} · `),
  );
  const times = p.fromUntil(moment.format(new Date(createdAt)), moment.format(new Date(expiresAt)));
  const count = cap && (grant.kind === 'ENTRY' ? p.entered : p.registered)(registered ?? 0, cap);
  return [...unsaid, count, times].filter(Boolean).join(' · ');
}

export const GrantText = ({ grant }: { grant: InForceFragment }) => (
  <p>
    <strong class="wrap">{nameOf(grant)}</strong>
    <small class="muted wrap">{detailsOf(grant)}</small>
    {!grant.inForce && <small class="wrap">{p.leftLinks}</small>}
    {grant.purpose?.gone && <small class="wrap">{grant.purpose.party ? p.partyGone : p.placeGone}</small>}
  </p>
);
