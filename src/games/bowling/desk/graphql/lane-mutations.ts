import type { Caller } from '#api/caller.ts';
import { mutationsOf } from '#api/graphql/mutations.ts';
import type { Unchecked } from '#contract/kind.ts';
import { orThrow } from '#contract/refusal.ts';
import { laneKind } from '../../lane/kind.ts';
import { hostOf } from '../../lane/pair-source.ts';
import { alley, check, commands, type Command } from '../../lane/rules/commands.ts';
import { hasNotice, isInUse } from '../../lane/rules/lane.ts';
import { checkVenue } from '../../lane/rules/venue.ts';
import { venueOf } from '../../settings.ts';
import { readFloorLane } from '../floor.ts';
import { LaneStatus, viewStatus } from './lane-status.ts';

const { setOutOfOrder, callDesk, cancelCall, answerCall } = commands;

/** A lane that the venue lacks is still the desk's concern while it has a game or a notice. */
export async function refuseStrangeLanes(
  caller: Caller,
  lanes: readonly string[],
  field: string,
): Promise<void> {
  for (const lane of lanes) {
    const lacking = checkVenue(venueOf(caller.node), [lane], field);
    const state = lacking && (await caller.trusted.read(laneKind, lane)).state;
    if (state && !isInUse(state) && !hasNotice(state)) orThrow(lacking);
  }
}

type Call = Unchecked<Command> & { alley: string; requestId?: string | null };

/** These go to that very lane, and never to the pair that it is in. */
async function send(caller: Caller, call: Call): Promise<LaneStatus> {
  const { alley: lane, requestId } = call;
  if (call.type === 'callDesk' || call.outOfOrder === true) await refuseStrangeLanes(caller, [lane], 'alley');
  const before = await caller.trusted.read(laneKind, lane);
  const hostId = hostOf(before.state);
  const host = hostId === undefined ? undefined : await caller.trusted.read(laneKind, hostId);
  // A personal link has its seat on the pair's first lane.
  const own =
    host && caller.permit.person && caller.may(laneKind, host, orThrow(check(call)))
      ? await caller.trusted.give(laneKind, before.id, call, requestId)
      : await caller.execute(laneKind, lane, call, requestId);
  // A repeat may come from a party that has left, which is shown no later party's game.
  const keeper = host ?? own;
  const shown = caller.follow(laneKind, lane).guard?.(keeper.state)
    ? { ...own, state: laneKind.initial(own.id) }
    : keeper;
  return viewStatus(...(await readFloorLane(caller, lane, shown)), caller.permit.readsAll);
}

export const noticeMutations = mutationsOf(
  { setOutOfOrder, callDesk, cancelCall, answerCall },
  { place: { alley }, send, usual: () => ({ gives: LaneStatus, run: (sending) => sending() }) },
);
