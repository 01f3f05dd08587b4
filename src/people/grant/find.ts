import type { Caller } from '#api/caller.ts';
import { isUuid } from '#api/derived-id.ts';
import { everyPage, largestPage, pageOf, pageSize, type Paging } from '#database/row-pages.ts';
import type { RowReader } from '#database/row-reader.ts';
import { Refused } from '#contract/refusal.ts';
import { refuse } from '../refusals.ts';
import {
  grantKind,
  grantKinds,
  grantOfRow,
  grantTable,
  isStaffLink,
  shownKind,
  type StoredGrant,
} from './kind.ts';

export async function storedGrant(caller: Caller, id: string): Promise<StoredGrant | null> {
  return (await caller.trusted.read(grantKind, id)).state.grant;
}

/** The grant with this id, or of this token. `field` is the argument that gave it. */
export async function knownGrant(caller: Caller, given: string, field: string): Promise<StoredGrant> {
  const text = given.trim();
  const id = caller.trusted.secrets.grantIn(text)?.id ?? text.toLowerCase();
  if (!isUuid(id)) throw new Refused(refuse.notALink(field));
  const grant = await storedGrant(caller, id);
  if (grant) return grant;
  throw new Refused(refuse.noGrant(field, id));
}

/** When each grant was made that has not expired, by its id. */
export async function grantTimes(reader: RowReader, now: number): Promise<Map<string, number>> {
  const where = { kind: { $in: grantKinds }, expiresAt: { $gt: new Date(now) } };
  const rows = await grantTable.find({ index: 'byKind', where })(reader);
  return new Map(rows.map(({ id, sortKey }) => [id, parseInt(sortKey, 10)]));
}

interface GrantFilter {
  readonly kind?: string | null | undefined;
  /** The ids of one person. */
  readonly people?: readonly string[] | undefined;
  /** A `shareKey`. */
  readonly shares?: string;
  /** The ids of the grants that made them, or were shown them. */
  readonly makers?: readonly string[] | undefined;
  /** Also staff links that have ended, while one that they made is in force. */
  readonly withEnded?: boolean;
}

/** A grant's id, and those of the grants that it made and that can make others, however far down. */
export async function makersUnder(caller: Caller, ids: readonly string[]): Promise<string[]> {
  if (ids.length === 0) return [];
  const made = await caller.query(
    grantTable.find({ index: 'byMaker', where: { by: { $in: ids }, grants: true } }),
  );
  const makers = made.map(grantOfRow);
  return [...ids, ...(await makersUnder(caller, makers))];
}

async function leftLinks(caller: Caller, id: string): Promise<boolean> {
  const makers = await makersUnder(caller, [id]);
  if ((await grantsInForce(caller, { makers }, 1)).length === 0) return false;
  const grant = await storedGrant(caller, id);
  return grant !== null && isStaffLink(grant.claims);
}

/** The `most` newest beyond the cursor `from`. A row does not say that it was revoked, so this may read many pages. */
export async function grantsInForce(
  caller: Caller,
  filter: GrantFilter,
  most: number,
  from?: Paging['after'],
) {
  const { kind, people, shares, makers, withEnded } = filter;
  const unexpired = { expiresAt: { $gt: new Date(caller.node.now()) } };
  const where = {
    kind: { $in: kind ? [kind] : makers ? [...grantKinds, shownKind] : grantKinds },
    shares,
    person: people && { $in: people },
    by: makers && { $in: makers },
    signer: { $in: caller.permit.terms.open ? [] : [caller.trusted.secrets.mark] },
    ...(withEnded ? { $or: [unexpired, { grants: true }] } : unexpired),
  };
  const index = shares ? 'byShare' : people ? 'byPerson' : makers ? 'byMaker' : 'byKind';
  const read = (after: Paging['after']) =>
    caller.query(
      grantTable.page({ index, where, after, first: largestPage, select: ['person', 'grants', 'expiresAt'] }),
    );
  const kept: { id: string; sortKey: string }[] = [];
  for await (const rows of everyPage(read, from))
    for (const { sortKey, person, grants, expiresAt } of rows) {
      const id = grantOfRow({ sortKey });
      if (id === kept.at(-1)?.id) continue;
      const inForce = caller.permit.inForce({ id, person, expiresAt: expiresAt.getTime() });
      if (inForce || (withEnded && grants && (await leftLinks(caller, id)))) kept.push({ id, sortKey });
      if (kept.length === most) return kept;
    }
  return kept;
}

export async function grantPage(caller: Caller, filter: GrantFilter, { first, after }: Paging) {
  return pageOf(await grantsInForce(caller, filter, pageSize(first) + 1, after), first);
}
