import { isForWholePlace } from '#api/access/grant.ts';
import type { Permit } from '#api/access/permit.ts';
import type { Scope } from '#api/access/policy.ts';
import { notServed, servedKind, type Caller } from '#api/caller.ts';
import { checkRequestId, type Trusted } from '#api/trusted.ts';
import { derivedId } from '#api/derived-id.ts';
import { orThrow, Refused } from '#contract/refusal.ts';
import { shared } from '#contract/shared-refusals.ts';
import * as fields from '#contract/fields.ts';
import { knownPerson } from '../person/find.ts';
import { personKind } from '../person/kind.ts';
import { PersonView } from '../person/types.ts';
import { refuse } from '../refusals.ts';
import { checkDelegates, whileHolding } from './authority.ts';
import { grantKind, signed, type Claims, type StoredGrant } from './kind.ts';
import { showAgain } from './show-again.ts';
import type { Grant, Registration } from './types.ts';

export const yearInSeconds = 365 * 24 * 3600;
/** So many random letters and digits cannot be guessed. */
const shortestSecret = 16;

export interface Terms {
  readonly expiresInSeconds: number;
  readonly label?: string | null | undefined;
  readonly cap?: number | null | undefined;
  readonly share?: 'AGAIN' | 'ANEW' | null | undefined;
  readonly codeSeed?: string;
  readonly requestId?: string | null | undefined;
}

export const grantId = ({ secrets }: Trusted, requestId: string | undefined) =>
  derivedId(`grant ${secrets.mark}`, requestId);

/** What a token for this place, and for a seat in it, would be good for. */
export function scopeOf(caller: Caller, game: string, id: string, seat?: string): Promise<Scope> {
  const { scope } = servedKind(caller.node, game);
  if (!scope) throw new Refused(notServed(game));
  return scope(caller, id, seat);
}

/** Waits until this node knows of every revocation that has been stored. */
export const hearOfRevocations = ({ permit, trusted }: Caller) =>
  trusted.deadline.wait(permit.terms.standing.catchUp());

/** The token of a caller who grants as the holder of a place. Nothing that it makes outlasts it. */
const delegateOf = ({ grants: [own] }: Permit) => (own && isForWholePlace(own) ? own : undefined);

/** The request id gives the token again, so only its hash is stored. */
async function store({ permit, trusted }: Caller, claims: Claims, terms: Terms): Promise<StoredGrant> {
  const { expiresInSeconds, label, cap, share, codeSeed } = terms;
  const request = checkRequestId(terms.requestId);
  const id = grantId(trusted, request);
  const origin = { signer: trusted.secrets.mark, by: permit.grants[0]?.id };
  const sharing = share ? ({ shared: true, codeSeed } as const) : {};
  const command = {
    type: 'grant',
    claims,
    expiresInSeconds,
    notAfter: delegateOf(permit)?.expiresAt,
    label,
    cap,
    ...origin,
    ...sharing,
  } as const;
  const outcome = await trusted.give(grantKind, id, command, request && id);
  return outcome.pick(({ state }) => state.grant);
}

/** Stores a grant, or finds the one to show again, and signs its token. */
export async function issue(caller: Caller, claims: Claims, terms: Terms): Promise<Readonly<Grant>> {
  const { permit, trusted } = caller;
  const by = permit.grants[0]?.id;
  const again = terms.share === 'AGAIN' ? await showAgain(caller, claims) : undefined;
  const grant = again ?? (await store(caller, claims, terms));
  if (by !== undefined) {
    // A revocation of its maker may have looked for this grant before it was stored.
    await hearOfRevocations(caller);
    if (!permit.inForce({ id: by, expiresAt: Infinity }))
      throw new Refused(shared.unauthenticated('revoked'));
  }
  return {
    id: grant.id,
    token: trusted.secrets.tokenOf(signed(grant)),
    expiresAt: new Date(grant.expiresAt),
  };
}

interface GameTerms extends Terms {
  readonly game: string;
  readonly id: string;
  readonly seat?: string | null | undefined;
  readonly readOnly: boolean;
}

/** The request ids of a secretary or an organiser meet nobody else's. */
export function grantGame(caller: Caller, terms: GameTerms): Promise<Readonly<Grant>> {
  const { game, id, seat, readOnly, requestId } = terms;
  checkDelegates(caller, game);
  const own = delegateOf(caller.permit);
  const delegated = own && { requestId: derivedId(`delegate ${own.id}`, checkRequestId(requestId)) };
  return whileHolding(caller, terms, async () => {
    const scope = await scopeOf(caller, game, id, seat ?? undefined);
    return issue(caller, { game, ...scope, readOnly: readOnly || undefined }, { ...terms, ...delegated });
  });
}

/** The request id of a call whose repeat gives a `link` to whoever knows it. */
export function secretIn(requestId: string | null | undefined, link: string): string {
  const secret = checkRequestId(requestId) ?? derivedId('secret', undefined);
  if (secret.length >= shortestSecret) return secret;
  throw new Refused(refuse.shortSecret(link, shortestSecret));
}

/** Counts one more against an entry token's cap. */
export async function admit(trusted: Trusted, grant: string, requestId: string): Promise<void> {
  await trusted.execute(grantKind, grant, { type: 'admit' }, { requestId });
}

/** Each step applies once for one secret, so a call that was cut off is finished by its repeat. */
export async function register(
  caller: Caller,
  given: string,
  requestId: string | null | undefined,
): Promise<Readonly<Registration>> {
  const { trusted, permit } = caller;
  const invitation = permit.grants[0]?.id ?? '';
  const name = orThrow(fields.parse(fields.name, given, 'name'));
  const secret = secretIn(requestId, 'the personal link');
  const id = derivedId(`newcomer ${invitation}`, secret);
  await trusted.execute(grantKind, invitation, { type: 'register', person: id }, { requestId: id });
  await trusted.give(personKind, id, { type: 'create', name, invitation }, id);
  const person = new PersonView(await knownPerson(caller, id));
  const terms = { expiresInSeconds: yearInSeconds, requestId: derivedId(`link ${invitation}`, secret) };
  return { person, grant: await issue(caller, { person: id }, terms) };
}
