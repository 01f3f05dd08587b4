import type { Outcome, StreamKind, Versioned } from '#contract/kind.ts';
import { erase } from './erase.ts';
import { gameTable } from './history/game-table.ts';
import { publish } from './public-events.ts';
import { laneTable, noticeTable } from './lane-table.ts';
import { results } from './results.ts';
import { check, commands, type Command } from './rules/commands.ts';
import { decide } from './rules/decide.ts';
import { events, type Event } from './rules/events.ts';
import { evolve, initial } from './rules/evolve.ts';
import { laneId, type Bowler, type Lane, type Party, type Play, type WayBack } from './rules/lane.ts';
import { decideTogether } from './rules/pair/together.ts';
import { tasks } from './tasks.ts';
import { stayTable } from './visits/stay-table.ts';

const weightOf = (party: Party | null | undefined) =>
  (party?.bowlers.length ?? 0) * (2 + (party?.gameNumber ?? 0) / 20);

export const laneKind: StreamKind<Lane, Command, Event> = {
  name: 'bowling',
  snapshotFormat: 9,
  events,
  streamId: laneId,
  initial,
  check,
  commands,
  decide,
  decideTogether,
  evolve,
  publish,
  erase,
  tables: [laneTable, noticeTable, gameTable, stayTable],
  tasks,
  results,
  weigh: ({ party, wayBack }) => weightOf(party) + weightOf(wayBack?.party),
};

export interface PartyAt extends Play {
  readonly alley: string;
  readonly version: number;
  readonly wayBack?: WayBack | undefined;
}

export function partyOn({
  state: { alley, party, visit, wayBack },
  version,
}: Versioned<Lane>): PartyAt | null {
  return party && visit ? { alley, party, visit, version, wayBack } : null;
}

/** The party that a command was for: as it is now or, where it has left the lane, as the command left it. */
export function partyAfter(outcome: Outcome<Lane, Event>): Promise<PartyAt> {
  return outcome.pick((lane) =>
    (lane.state.party?.since ?? Infinity) <= outcome.firstVersion ? partyOn(lane) : null,
  );
}

/** The lane's party after a sensor's ball, and whose ball it was. A repeat may come when that game is long over. */
export async function afterPinfall(
  outcome: Outcome<Lane, Event>,
): Promise<{ at: PartyAt | null; bowler?: Bowler }> {
  const { event } = outcome;
  if (event?.type !== 'BallRolled') return { at: partyOn(outcome) };
  const bowler = await outcome.pick(({ state }) =>
    state.party?.bowlers.find(({ id }) => id === event.bowler),
  );
  return { at: await partyAfter(outcome), bowler };
}
