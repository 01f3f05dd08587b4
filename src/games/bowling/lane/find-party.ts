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
