import { forbidden } from '../../api/access/refusals.ts';
import { checkRequestId, type Caller } from '../../api/caller.ts';
import { derivedId, isUuid } from '../../api/derived-id.ts';
import { orThrow, Refusal, Refused } from '../../engine/refusal.ts';
import * as fields from '../../input/fields.ts';
import { allNotices, noticeKind } from '../notices/kind.ts';
import { knownPerson, type Found } from '../person/find.ts';
import { personKind } from '../person/kind.ts';
import { byKind, byPerson, grantKind, grantKinds, signed, type Claims, type StoredGrant } from './kind.ts';

export const personalLinkSeconds = 365 * 24 * 3600;
/** So many random letters and digits cannot be guessed. */
const shortestSecret = 16;

export interface Terms {
  readonly expiresInSeconds: number;
  readonly label?: string | null | undefined;
  readonly cap?: number | null | undefined;
  readonly requestId?: string | null | undefined;
}

export interface Issued {
  readonly id: string;
  readonly token: string;
  readonly expiresAt: Date;
}

/** Stores a grant and signs its token. The request id gives the token again, so only its hash is stored. */
export async function issue(
  caller: Caller,
  claims: Claims,
  { expiresInSeconds, label, cap, requestId }: Terms,
  by = caller.permit.grants[0]?.id,
): Promise<Issued> {
  const { secrets } = caller;
  const request = checkRequestId(requestId);
  const id = derivedId(`grant ${secrets.mark}`, request);
  const command = { type: 'grant', claims, expiresInSeconds, label, cap, signer: secrets.mark, by } as const;
  const outcome = await caller.execute(grantKind, id, command, request && id);
  const grant = await outcome.pick(({ state }) => state.grant);
  return { id, token: secrets.tokenOf(signed(grant)), expiresAt: new Date(grant.expiresAt) };
}

export function toGrant(caller: Caller): void {
  caller.permit.toRun();
  if (caller.onOpenServer) throw new Refused(forbidden('open'));
}

/** The request id of a call whose repeat gives a `link` to whoever knows it. */
export function secretIn(requestId: string | null | undefined, link: string): string {
  const secret = checkRequestId(requestId) ?? derivedId('secret', undefined);
  if (secret.length >= shortestSecret) return secret;
  const message = `This requestId gives ${link} again, so it needs ${shortestSecret} random characters or more. Use a UUID.`;
  throw new Refused(new Refusal('BAD_USER_INPUT', message, { field: 'requestId', min: shortestSecret }));
}

/** Counts one more against an entry token's cap. */
export async function admit(server: Caller, grant: string, requestId: string): Promise<void> {
  await server.execute(grantKind, grant, { type: 'admit' }, requestId);
}

/** Each step applies once for one secret, so a call that was cut off is finished by its repeat. */
export async function register(
  caller: Caller,
  given: string,
  requestId: string | null | undefined,
): Promise<{ person: Found; grant: Issued }> {
  if (caller.onOpenServer) throw new Refused(forbidden('open'));
  const { id: invitation } = caller.permit.toRegister();
  const name = orThrow(fields.parse(fields.name, given, 'name'));
  const secret = secretIn(requestId, 'the personal link');
  const server = caller.vouched();
  const id = derivedId(`newcomer ${invitation}`, secret);
  await server.execute(grantKind, invitation, { type: 'register', person: id }, id);
  await server.execute(personKind, id, { type: 'create', name, invitation }, id);
  const person = await knownPerson(server, id);
  const terms = { expiresInSeconds: personalLinkSeconds, requestId: derivedId(`link ${invitation}`, secret) };
  return { person, grant: await issue(server, { person: id }, terms, invitation) };
}

/** Says whether the grant was in force until this call. One that was never stored is taken to have been. */
export async function revoke(
  caller: Caller,
  given: string,
  requestId: string | null | undefined,
): Promise<boolean> {
  const { permit } = caller;
  permit.toRun();
  const text = given.trim();
  const token = caller.secrets.grantIn(text);
  const id = token?.id ?? text.toLowerCase();
  if (!isUuid(id)) {
    const message = "grant must be a grant's id, or a token that this server's key signed.";
    throw new Refused(new Refusal('BAD_USER_INPUT', message, { field: 'grant', reason: 'not-a-link' }));
  }
  const stored = (await caller.read(grantKind, id)).state.grant;
  const grant = token ?? (stored ? signed(stored) : { id, expiresAt: Infinity });
  if (grant.role) permit.toOperate();
  const request = checkRequestId(requestId) && derivedId('revocation', requestId);
  if (!permit.inForce(grant) && !(request && (await caller.remembers(noticeKind, allNotices, request))))
    return false;
  await caller.execute(
    noticeKind,
    allNotices,
    { type: 'announce', notice: { type: 'GrantRevoked', grant: id } },
    request,
  );
  return true;
}

export interface GrantFilter {
  readonly kind?: string | null | undefined;
  /** The ids of one person. */
  readonly people?: readonly string[] | undefined;
}

interface GrantRow {
  readonly _id: string;
  readonly sortKey: string;
  readonly person?: string;
}

/** The grants in force, newest first, from beyond the sort key `after`. */
export async function findGrantRows(
  caller: Caller,
  { kind, people }: GrantFilter,
  after: string | undefined,
  limit: number,
): Promise<GrantRow[]> {
  const filter = {
    kind: { $in: kind ? [kind] : [...grantKinds] },
    ...(people && { person: { $in: [...people] } }),
    signer: caller.secrets.mark,
    expiresAt: { $gt: { $date: new Date(caller.now()).toISOString() } },
    ...(after !== undefined && { sortKey: { $lt: after } }),
  };
  const options = { hint: people ? byPerson : byKind, sort: { sortKey: -1 }, limit: Math.max(limit, 100) };
  const found = await caller.rows('staff', (prisma) => prisma.grant.findRaw({ filter, options }));
  const rows = found as unknown as GrantRow[];
  const kept = rows.filter(({ _id: id, person }) =>
    caller.permit.inForce({ id, person, expiresAt: Infinity }),
  );
  if (kept.length >= limit || rows.length < options.limit) return kept.slice(0, limit);
  return [
    ...kept,
    ...(await findGrantRows(caller, { kind, people }, rows.at(-1)?.sortKey, limit - kept.length)),
  ];
}

/** Null for a token of a release that stored no grants. */
export async function storedGrant(caller: Caller, id: string): Promise<StoredGrant | null> {
  return (await caller.vouched().read(grantKind, id)).state.grant;
}
