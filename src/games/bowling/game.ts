import { deleteRow, putRow } from '../../database/rows.ts';
import type { Game, Outcome, PublicEvent, Versioned } from '../../engine/game.ts';
import { naturalKey } from '../../input/natural-order.ts';
import { identity } from './rules/commands.ts';
import {
  check,
  decide,
  evolve,
  initial,
  laneId,
  type Command,
  type Event,
  type Lane,
  type Party,
} from './rules/index.ts';

export const game: Game<Lane, Command, Event> = {
  name: 'bowling',
  snapshotFormat: 1,
  eventTypes: { BallRolled: true, LaneCleared: true },
  streamId: laneId,
  initial,
  check,
  identity,
  decide,
  evolve,
  publish,
  rows({ id, before, after }) {
    if (!before.party === !after.party) return [];
    return [
      after.party
        ? putRow('Lane', { id, sortKey: naturalKey(id), party: after.party.id })
        : deleteRow('Lane', id),
    ];
  },
};

function publish(event: Event): PublicEvent {
  switch (event.type) {
    case 'BallRolled': {
      const { type, bowler, name, frame, ball, opens } = event;
      return { type, data: { bowler, name, frame, pins: ball.pins, opened: opens?.party ?? null } };
    }
    case 'LaneCleared':
      return { type: event.type, data: { scoreboard: event.party } };
  }
}

export interface PartyAt {
  readonly alley: string;
  readonly party: Party;
  readonly version: number;
}

export function partyOn({ state: { alley, party }, version }: Versioned<Lane>): PartyAt | null {
  return party && { alley, party, version };
}

/** The party that a command was for: as it is now or, where it has left the lane, as the command left it. */
export function partyAfter(outcome: Outcome<Lane, Event>): Promise<PartyAt> {
  return outcome.pick((lane) =>
    (lane.state.party?.since ?? Infinity) <= outcome.firstVersion ? partyOn(lane) : null,
  );
}
