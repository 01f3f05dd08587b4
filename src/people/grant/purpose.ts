import { outdated } from '#api/access/guards.ts';
import type { Caller } from '#api/caller.ts';
import type { StoredGrant } from './kind.ts';
import type { GrantPurpose } from './types.ts';

/** What a game's grant is for by now. Undefined where it is for no place, or for a game that is not served. */
export async function purposeOf(
  caller: Caller,
  grant: StoredGrant,
): Promise<Readonly<GrantPurpose> | undefined> {
  const { game = '', place, occupant, seat, spelling } = grant.claims;
  const served = caller.node.kinds.get(game);
  if (!served) return undefined;
  const { kind, policy = {}, whereIs } = served;
  const party = occupant !== undefined;
  const gone = { party, gone: true, place: undefined, seat: undefined };
  const id = party ? await whereIs?.(caller, occupant) : place;
  if (id === undefined) return gone;
  const { state } = await caller.trusted.read(kind, id);
  const names = policy.names ? policy.names(state, seat) : {};
  if (!names || (!party && outdated(policy, state, id, seat, grant.createdAt))) return gone;
  return { party, gone: false, place: names.place ?? id, seat: names.seat ?? spelling ?? seat };
}
