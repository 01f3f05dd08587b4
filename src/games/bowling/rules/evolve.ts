import type { Stamp } from '../../../engine/game.ts';
import type { Event, EventOf } from './events.ts';
import type { Lane, Party } from './lane.ts';
import { withBall } from './sheet.ts';

export function initial(alley: string): Lane {
  return { alley, party: null, clearedAt: 0 };
}

export function evolve(lane: Lane, event: Event, { version, at }: Stamp): Lane {
  switch (event.type) {
    case 'BallRolled': {
      const { opens } = event;
      const party = opens ? { id: opens.party, startedAt: at, since: version, bowlers: [] } : lane.party;
      return { ...lane, alley: opens?.alley ?? lane.alley, party: party && rolled(party, event) };
    }
    case 'LaneCleared':
      return { ...lane, party: null, clearedAt: version };
  }
}

function rolled(party: Party, { bowler: id, name, frame, ball }: EventOf<'BallRolled'>): Party {
  const bowlers = party.bowlers.some((each) => each.id === id)
    ? party.bowlers
    : [...party.bowlers, { id, name, sheet: [] }];
  return {
    ...party,
    bowlers: bowlers.map((each) =>
      each.id === id ? { ...each, sheet: withBall(each.sheet, frame, ball) } : each,
    ),
  };
}
