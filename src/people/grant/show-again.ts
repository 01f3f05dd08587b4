import { isForWholePlace } from '#api/access/grant.ts';
import type { Caller } from '#api/caller.ts';
import { ownMakers } from './authority.ts';
import { grantsInForce, storedGrant } from './find.ts';
import { grantKind, shareKey, type Claims, type StoredGrant } from './kind.ts';
import { purposeOf } from './purpose.ts';

/** What `shareKey` leaves out. */
const agree = (one: Claims, other: Claims) =>
  (['seat', 'readOnly', 'entry', 'page'] as const).every((claim) => one[claim] === other[claim]);

/** Staff who replace a secretary's link must be shown that one, and not a deputy's, whose end would leave it in force. */
async function isDeputys(caller: Caller, { claims, by }: StoredGrant): Promise<boolean> {
  const maker = by !== undefined && isForWholePlace(claims) && (await storedGrant(caller, by));
  return maker ? isForWholePlace(maker.claims) : false;
}

/**
 * The newest shared grant in force with these claims, for a caller who could make one. A holder of a place gets only what came
 * of their own link. The desk gets any but a deputy's, and that is recorded, so that revoking its link can end every token that it has had.
 */
export async function showAgain(caller: Caller, claims: Claims): Promise<StoredGrant | undefined> {
  const filter = { shares: shareKey(claims), makers: await ownMakers(caller) };
  const [own] = caller.permit.grants;
  for (const { id } of await grantsInForce(caller, filter, Infinity)) {
    const grant = await storedGrant(caller, id);
    if (!grant || !agree(grant.claims, claims) || (await purposeOf(caller, grant))?.gone) continue;
    if (caller.permit.runs && (await isDeputys(caller, grant))) continue;
    if (own?.role === 'DESK') await caller.trusted.execute(grantKind, id, { type: 'show', to: own.id });
    return grant;
  }
  return undefined;
}
