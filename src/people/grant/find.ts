import type { PrismaClient } from '#prisma';
import type { Caller } from '#api/caller.ts';
import { isUuid } from '#api/derived-id.ts';
import { rawDate } from '#database/journal/raw-command.ts';
import { Refusal, Refused } from '#contract/refusal.ts';
import { byKind, byMaker, byPerson, grantKind, grantKinds, isStaffLink, type StoredGrant } from './kind.ts';

export async function storedGrant(caller: Caller, id: string): Promise<StoredGrant | null> {
  return (await caller.vouched().read(grantKind, id)).state.grant;
}

/** The grant with this id, or of this token. `field` is the argument that gave it. */
export async function knownGrant(caller: Caller, given: string, field: string): Promise<StoredGrant> {
  const text = given.trim();
  const id = caller.secrets.grantIn(text)?.id ?? text.toLowerCase();
  if (!isUuid(id)) {
    const message = `${field} must be a grant's id, or a token that this server's key signed.`;
    throw new Refused(new Refusal('BAD_USER_INPUT', message, { field, reason: 'not-a-link' }));
  }
  const grant = await storedGrant(caller, id);
  if (grant) return grant;
  throw new Refused(new Refusal('NOT_FOUND', `No grant has the id ${id}.`, { field, reason: 'no-grant' }));
}

/** When each grant was made that has not expired, by its id. */
export async function grantTimes(prisma: PrismaClient, now: number): Promise<Map<string, number>> {
  const filter = { kind: { $in: [...grantKinds] }, expiresAt: { $gt: rawDate(now) } };
  const found = await prisma.grant.findRaw({ filter, options: { hint: byKind, projection: { sortKey: 1 } } });
  return new Map((found as unknown as GrantRow[]).map(({ _id, sortKey }) => [_id, parseInt(sortKey, 10)]));
}

export interface GrantFilter {
  readonly kind?: string | null | undefined;
  /** The ids of one person. */
  readonly people?: readonly string[] | undefined;
  /** The ids of the grants that made them. */
  readonly makers?: readonly string[] | undefined;
  /** Also staff links that have ended, while one that they made is in force. */
  readonly withEnded?: boolean;
}

interface GrantRow {
  readonly _id: string;
  readonly sortKey: string;
  readonly person?: string;
  readonly grants: boolean;
  readonly expiresAt: { readonly $date: string };
}

/** A grant's id, and those of the grants that it made and that can make others, however far down. */
export async function makersUnder(caller: Caller, ids: readonly string[]): Promise<string[]> {
  if (ids.length === 0) return [];
  const query = {
    filter: { by: { $in: [...ids] }, grants: true },
    options: { hint: byMaker, projection: { _id: 1 } },
  };
  const made = (await caller.rows('staff', (prisma) => prisma.grant.findRaw(query))) as unknown as GrantRow[];
  return [
    ...ids,
    ...(await makersUnder(
      caller,
      made.map(({ _id }) => _id),
    )),
  ];
}

async function leftLinks(caller: Caller, id: string): Promise<boolean> {
  const makers = await makersUnder(caller, [id]);
  if ((await findGrantRows(caller, { makers }, undefined, 1)).length === 0) return false;
  const grant = await storedGrant(caller, id);
  return grant !== null && isStaffLink(grant.claims);
}

/** The grants in force, newest first, from beyond the sort key `after`. */
export async function findGrantRows(
  caller: Caller,
  wanted: GrantFilter,
  after: string | undefined,
  limit: number,
): Promise<GrantRow[]> {
  const { kind, people, makers, withEnded } = wanted;
  const unexpired = { expiresAt: { $gt: rawDate(caller.now()) } };
  const filter = {
    kind: { $in: kind ? [kind] : [...grantKinds] },
    ...(people && { person: { $in: [...people] } }),
    ...(makers && { by: { $in: [...makers] } }),
    signer: caller.secrets.mark,
    ...(withEnded ? { $or: [unexpired, { grants: true }] } : unexpired),
    ...(after !== undefined && { sortKey: { $lt: after } }),
  };
  const hint = people ? byPerson : makers ? byMaker : byKind;
  const options = { hint, sort: { sortKey: -1 }, limit: Math.max(limit, 100) };
  const found = await caller.rows('staff', (prisma) => prisma.grant.findRaw({ filter, options }));
  const rows = found as unknown as GrantRow[];
  const kept = [];
  for (const row of rows) {
    const { _id: id, person, grants, expiresAt } = row;
    const inForce = caller.permit.inForce({ id, person, expiresAt: Date.parse(expiresAt.$date) });
    if (inForce || (withEnded && grants && (await leftLinks(caller, id)))) kept.push(row);
    if (kept.length === limit) return kept;
  }
  if (rows.length < options.limit) return kept;
  return [...kept, ...(await findGrantRows(caller, wanted, rows.at(-1)?.sortKey, limit - kept.length))];
}
