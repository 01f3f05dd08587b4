import type { Caller } from '#api/caller.ts';
import { laneKind, partyOn, type PartyAt } from './kind.ts';
import { laneTable } from './lane-table.ts';
import { isPartyId } from './rules/lane.ts';

export async function laneOfParty(caller: Caller, party: string): Promise<string | undefined> {
  const [row] = await caller.query(laneTable.find({ index: 'byParty', where: { party }, limit: 1 }), {
    step: true,
  });
  return row?.id;
}

/** A party on whichever lane it is, or null once it has been cleared. */
export async function findParty(caller: Caller, id: string): Promise<PartyAt | null> {
  if (!isPartyId(id)) return null;
  const lane = await laneOfParty(caller, id);
  if (lane === undefined) return null;
  const found = partyOn(await caller.read(laneKind, lane));
  // It has left that lane since the row was read, and the row now says where to.
  return found?.party.id === id ? found : findParty(caller, id);
}

/** The party that a lane had at a version: as it is now or, for a call that is repeated after its clearing, as it was then. */
export async function partyAt(caller: Caller, alley: string, version: number): Promise<PartyAt> {
  const now = await caller.trusted.read(laneKind, alley);
  const isStill = now.state.party?.since === version;
  const then = partyOn(isStill ? now : await caller.trusted.stateAt(laneKind, now.id, version));
  if (!then) throw new Error(`Version ${version} of lane ${alley} has no party.`);
  return isStill ? then : ((await findParty(caller, then.party.id)) ?? then);
}
