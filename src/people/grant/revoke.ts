import { needs } from '#api/access/needs.ts';
import type { Caller } from '#api/caller.ts';
import { checkRequestId } from '#api/trusted.ts';
import { derivedId } from '#api/derived-id.ts';
import { allNotices, announce, noticeKind } from '../notices/kind.ts';
import { checkOwn } from './authority.ts';
import { hearOfRevocations } from './calls.ts';
import { grantsInForce, knownGrant, makersUnder } from './find.ts';
import { isStaffLink, signed } from './kind.ts';

const mostInNotice = 500;

/**
 * Says whether the call ended anything. The link itself ends first, and `issue` gives no token once its maker has ended,
 * so none slips past. A call that was cut off is finished by its repeat.
 */
export async function revoke(
  caller: Caller,
  given: string,
  keepGranted: boolean,
  requestId: string | null | undefined,
): Promise<boolean> {
  const { permit } = caller;
  const grant = await knownGrant(caller, given, 'grant');
  if (grant.claims.role) needs.operator(permit);
  await checkOwn(caller, grant);
  const request = checkRequestId(requestId) && derivedId('revocation', requestId);
  const ends =
    permit.inForce(signed(grant)) ||
    Boolean(request && (await caller.trusted.remembers(noticeKind, allNotices, request)));
  if (ends) await announce(caller.trusted, { type: 'GrantRevoked', grant: grant.id }, request);
  const others = !keepGranted && isStaffLink(grant.claims) && (await revokeGranted(caller, grant.id));
  return ends || others;
}

/** Says whether any was in force. Those that it ends may have made more meanwhile, so it looks until it finds none. */
async function revokeGranted(caller: Caller, grant: string): Promise<boolean> {
  const makers = await makersUnder(caller, [grant]);
  const ids = (await grantsInForce(caller, { makers }, Infinity)).map(({ id }) => id);
  if (ids.length === 0) return false;
  while (ids.length > 0)
    await announce(caller.trusted, { type: 'GrantRevoked', grant, granted: ids.splice(0, mostInNotice) });
  await hearOfRevocations(caller);
  await revokeGranted(caller, grant);
  return true;
}
